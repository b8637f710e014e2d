"""A game's steps and special cards, told to a player in order."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import assert_never

from homegame.money import format_money
from homegame.rules import steps as verbs
from homegame.rules.game import BestHand, LowHand, Special
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.resolver import THE_POT
from homegame.rules.shape import UP_OR_DOWN
from homegame.rules.steps import Step
from homegame.rules.text.words import (
    Line,
    a_rank,
    capital,
    cost,
    counted,
    number,
    ordinal,
    places,
    plural_ranks,
    times,
)

_TALK = {
    "any": "Say what you like about any card.",
    "none": "No talking.",
    "describe": "No talking, except that the owner may describe a down card on offer, truly or not.",
}


def play_lines(steps: Iterable[Step], rules: Rules, depth: int = 0) -> list[Line]:
    """A line for each step, with a bet joining the line before it. A verb is explained only once."""
    return _lines(steps, rules, depth, set())


def _lines(steps: Iterable[Step], rules: Rules, depth: int, explained: set[str]) -> list[Line]:
    lines: list[Line] = []
    joinable = False
    for step in steps:
        text = _step(step, rules)
        if isinstance(step, verbs.Repeat):
            inner = _lines(step.steps, rules, depth + 1, explained)
            lines += (
                [Line(f"{text} {inner[0].text}", depth)] if len(inner) == 1 else [Line(text, depth), *inner]
            )
        elif isinstance(step, verbs.Bet) and joinable:
            lines[-1] = Line(f"{lines[-1].text} {text}", depth)
        else:
            lines.append(Line(text, depth))
        how = [sentence for sentence in _how(step, rules) if sentence not in explained]
        explained.update(how)
        lines += [Line(sentence, depth + 1) for sentence in how]
        joinable = not how and not isinstance(step, verbs.Bet | verbs.Repeat)
    return lines


def _step(step: Step, rules: Rules) -> str:
    match step:
        case verbs.Deal():
            return _deal(step, rules)
        case verbs.Lay():
            size = rules.game.board.size if rules.game.board else 0
            return f"{capital(counted(size))} {'is' if size == 1 else 'are'} laid face down in the middle."
        case verbs.Turn():
            call = f' The dealer calls "{step.announce}"{"" if step.announce[-1:] in ".!?" else "."}'
            verb = "is" if len(step.turn) == 1 else "are"
            return f"Board {places(step.turn)} {verb} turned up.{call if step.announce else ''}"
        case verbs.Bet():
            return _bet(step, rules)
        case verbs.Show():
            return f"Everyone picks {counted(step.show, 'down card')}, and all are turned up together."
        case verbs.Stack():
            action = "folds, or stacks" if step.may_fold else "stacks"
            return f"Everyone picks up their cards and {action} {number(step.stack)} face down, in order."
        case verbs.Roll():
            return "Everyone turns up the top card of their stack."
        case verbs.Draw():
            who = "Each player" if step.who == "everyone" else "Each player who just replaced a card"
            return f"{who} in turn may {_replace(step, rules)}."
        case verbs.Discard():
            return f"Everyone throws away {counted(step.discard, 'down card')}."
        case verbs.Pass():
            return f"Everyone passes {counted(step.count)} to the left, all together."
        case verbs.Take():
            price = f" for {cost(step.price, rules)}" if step.price else ""
            then = f" If you do, {_personal(step.then, rules)}." if step.then else ""
            return f"Each player in turn may take one more card {step.take}{price}.{then}"
        case verbs.Offer(offer="to buy"):
            price = cost(step.price, rules)
            return f"Everyone gets one card up: buy the one on offer for {price}, or take an unseen one free."
        case verbs.Offer():
            return f"Everyone gets one card up, and may pass it on for {cost(step.price, rules)}."
        case verbs.Auction():
            return "A round of auctions."
        case verbs.Pay() | verbs.Limit():
            return f"Each player in turn: {_personal([step], rules)}."
        case verbs.Wager():
            return "Each player in turn gets two cards up, and may bet that a third will fall between them."
        case verbs.Declare():
            return "Everyone declares in secret with coins, and all fists open together."
        case verbs.Repeat(repeat=int(count)):
            return f"{capital(times(count))}:"
        case verbs.Repeat():
            return f"Again and again, {step.repeat}:"
        case _:
            assert_never(step)


def _deal(deal: verbs.Deal, rules: Rules) -> str:
    who = f"Everyone with fewer than {counted(deal.up_to)}" if deal.up_to else "Everyone"
    quiet = " Special cards do nothing here." if rules.game.specials and not deal.specials else ""
    if deal.deal == UP_OR_DOWN:
        return f"{who} takes the next card up, or turns up a hole card and takes it down, unseen.{quiet}"
    return f"{who} gets {_cards(deal)}.{quiet}"


def _cards(deal: verbs.Deal) -> str:
    if deal.deal == UP_OR_DOWN:
        return "one card, up or down as you choose"
    runs = [(len(list(run)), facing) for facing, run in groupby(deal.deal.split())]
    return listed(
        f"{number(count) if index else counted(count)} {way}" for index, (count, way) in enumerate(runs)
    )


def _replace(draw: verbs.Draw, rules: Rules) -> str:
    text = "replace one card" if draw.draw == 1 else f"replace up to {counted(draw.draw)}"
    if draw.price:
        text += f" for {cost(draw.price, rules)}{'' if draw.draw == 1 else ' each'}"
    if draw.all_for:
        text += f", or all {number(draw.draw)} for {cost(draw.all_for, rules)}"
    return text if draw.price or draw.all_for else f"{text}, free"


def _bet(bet: verbs.Bet, rules: Rules) -> str:
    stakes = rules.stakes
    text = "Bet"
    if stakes.limit == "fixed":
        early = bet.bet == "small" or (bet.bet == "fifth street" and rules.stud.big_bet_from == "sixth card")
        text += f" ({format_money(stakes.small if early else stakes.big, rules.currency)})"
    if bet.forced == "blinds":
        text += ", starting left of the blinds"
    elif bet.forced == "bring-in":
        pot = rules.game.pot
        worst = "highest" if pot.judges(LowHand) and not pot.judges(BestHand) else "lowest"
        text += f"; the {worst} up card brings it in for {format_money(stakes.bring_in, rules.currency)}"
    elif bet.post:
        poster = f"the {ordinal(bet.posted_by)} seat, or the next live one,"
        text += f"; {poster} must open for {cost(bet.post, rules)}"
    elif bet.opener == "last opener":
        text += ", starting with whoever opened before"
    elif bet.opener:
        text += f", starting with the {ordinal(bet.opener)} live seat"
    if bet.needs_pair:
        text += f"; only a pair of {plural_ranks([bet.needs_pair])} or better may open"
    if bet.fold == "only to a raise":
        text += ". Nobody may fold unless it is raised"
    return f"{text}."


def _how(step: Step, rules: Rules) -> Iterator[str]:
    """What a newcomer needs to be told about a verb."""
    match step:
        case verbs.Offer(offer="to buy"):
            yield "A card is turned up. Each player in turn, once a round, buys it or lets it go on."
            yield "After a sale the next player is shown a new card. Those who did not buy then get theirs."
            yield "The first offer moves on one seat each round."
        case verbs.Offer():
            yield "A passed card goes to the next player, who has the same choice."
            yield "Once it is kept or passed out, those who passed it get up cards that they must keep."
        case verbs.Auction():
            yield (
                "From the best hand showing, each player declines, offers a card at a minimum price, "
                "or names another player's card and a minimum price, which its owner may refuse."
            )
            yield (
                f"Players with fewer than {counted(step.auction)} bid in turn, and the highest bidder "
                "pays the owner and takes the card. A down card stays down."
            )
            yield _TALK[str(rules.options.get("talk", "any"))]
        case verbs.Take():
            yield "A player who declines may still take a card in a later round."
        case verbs.Wager():
            yield f"Bet up to {cost(step.at_most, rules)}, the pot or half your chips, whichever is least."
            yield "Between wins that much from the pot, outside loses it, and matching either loses double."
            yield "Aces are high, and a pair or neighbours skips the turn. An empty pot ends the game."
        case verbs.Bet(needs_pair=str()):
            if step.deals > 1:
                yield f"If nobody opens, all ante again for a new deal, up to {number(step.deals)} in all."
            yield "A last deal that nobody opens is played out with no betting."


def special_line(special: Special, rules: Rules) -> str:
    card, then = a_rank(special.rank), _personal(special.then, rules)
    match special.when:
        case "dealt up":
            return f"If you are dealt {card} up, {then}."
        case "rolled":
            return f"If you roll {card}, {then}."
        case "in the hole":
            return f"Before any bet you may turn up {card} that you hold down, and then {then}."
        case "pairs an up card":
            return f"If you are dealt {card} up that pairs one of your up cards, {then}."


def _personal(steps: Iterable[Step], rules: Rules) -> str:
    return "; then ".join(_personal_step(step, rules) for step in steps)


def _personal_step(step: Step, rules: Rules) -> str:
    match step:
        case verbs.Deal():
            return f"you get {_cards(step)}"
        case verbs.Show():
            return f"you turn up {number(step.show)} of your down cards"
        case verbs.Discard():
            return f"you throw away {counted(step.discard, 'down card')}"
        case verbs.Draw():
            return f"you may {_replace(step, rules)}"
        case verbs.Pay():
            price = "as much as the pot holds" if step.pay == THE_POT else cost(step.pay, rules)
            return (
                f"you pay {price}{f' ({cost(step.at_most, rules)} at most)' if step.at_most else ''} or fold"
            )
        case verbs.Limit():
            opening = (
                f", and open the next round for up to {cost(step.opening, rules)}" if step.opening else ""
            )
            return f"you may bet or raise up to {cost(step.limit, rules)} for the rest of the hand{opening}"
    raise ValueError(f"{step} cannot apply to one player")
