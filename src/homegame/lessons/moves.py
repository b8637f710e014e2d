"""Answers in words: "raise to 50c", "replaced 7♣ 2♦"."""

from typing import Literal

from homegame.cards import pretty_cards
from homegame.engine.decisions import Answer, Choice
from homegame.engine.view import View
from homegame.lessons.stakes import choice_of, price_of
from homegame.money import format_money
from homegame.rules.topics import Topic

Form = Literal["do", "did", "done"]

_BETS = {
    "fold": "fold",
    "check": "check",
    "call": "call {price}",
    "bet": "bet {price}",
    "raise": "raise to {price}",
    "complete": "bet {price}",
    "bring-in": "bring it in for {price}",
}
PHRASES: dict[Topic, dict[str, str]] = {
    "bet": _BETS,
    "open": _BETS,
    "pay": {"fold": "fold", "pay": "pay {price} to stay in"},
    "facing": {"up": "take the card face up", "down": "take the card face down"},
    "show": {"show": "turn up {cards}"},
    "stack": {"stack": "stack {cards}", "fold": "fold"},
    "draw": {"stand": "keep every card", "draw": "replace {cards}"},
    "discard": {"discard": "discard {cards}"},
    "pass": {"pass": "pass {cards}"},
    "take": {"decline": "take no card", "take": "take another card"},
    "buy": {"decline": "let {card} go", "buy": "buy {card} for {price}"},
    "keep": {"keep": "keep {card}", "pass": "pass {card} on"},
    "shop": {"take": "take a free card", "buy": "buy {card} for {price}"},
    "hole": {"decline": "leave the card face down", "show": "turn up {cards}"},
    "auction": {
        "decline": "start no auction",
        "sell": "offer {cards} for sale from {price}",
        "ask": "ask for a card of {name}'s",
    },
    "name": {"name": "offer {price} for {card}"},
    "consent": {"refuse": "refuse to sell", "agree": "agree to sell"},
    "bid": {"pass": "let {card} go", "bid": "bid {price} for {card}"},
    "wager": {"pass": "pass", "wager": "bet {price}"},
    "declare": {"high": "declare {side}", "low": "declare {side}", "both": "declare both ways"},
    "guts": {"out": "stay out", "in": "go in"},
    "swap": {"keep": "keep the card", "swap": "swap the card"},
}
"""By topic and kind of choice, each beginning with its verb. A review leaves out any other topic."""

_IRREGULAR = {
    "bet": ("bet", "bet"),
    "bid": ("bid", "bid"),
    "bring": ("brought", "brought"),
    "buy": ("bought", "bought"),
    "choose": ("chose", "chosen"),
    "go": ("went", "gone"),
    "keep": ("kept", "kept"),
    "leave": ("left", "left"),
    "let": ("let", "let"),
    "pay": ("paid", "paid"),
    "swap": ("swapped", "swapped"),
    "take": ("took", "taken"),
}


def in_words(answer: Answer, view: View, currency: str, form: Form) -> str:
    """An answer to the view's decision."""
    assert view.decision is not None
    choice = choice_of(answer, view)
    phrase = PHRASES.get(view.decision.topic, {}).get(choice.kind, "choose “{label}”")
    if (price := price_of(answer, view)) and "{price}" not in phrase:
        phrase += " for {price}"
    verb, _, rest = phrase.partition(" ")
    rest = rest.format(
        price=format_money(price, currency),
        cards=pretty_cards(answer.cards),
        card=_card_at_stake(choice, view),
        name="" if choice.seat is None else view.seats[choice.seat].name,
        side=view.sides[choice.id == "low"],
        label=choice.label,
    )
    did, done = _IRREGULAR.get(verb) or (verb.removesuffix("e") + "ed",) * 2
    return " ".join(filter(None, [{"do": verb, "did": did, "done": done}[form], rest]))


def _card_at_stake(choice: Choice, view: View) -> str:
    card = choice.card or view.offer or (view.lot.card if view.lot else None)
    return "the hidden card" if card is None else f"the {pretty_cards([card])}"
