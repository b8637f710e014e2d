"""A hand in plain words, made only from what the listener may see."""

from collections.abc import Sequence
from itertools import islice

from homegame.cards import plural_rank, pretty_cards
from homegame.engine import events as e
from homegame.engine.events import Event
from homegame.engine.text.deals import DealTeller
from homegame.engine.text.explanation import RUNS, headline
from homegame.engine.view import View
from homegame.money import format_money
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.text.extras import opening_line
from homegame.rules.text.words import capital
from homegame.rules.topics import TOPICS

_ACTIONS = {
    "blind": "posts a blind of {total}",
    "straddle": "straddles for {total}",
    "post": "must open for {total}",
    "bring-in": "brings in for {total}",
    "check": "checks",
    "call": "calls {amount}",
    "bet": "bets {total}",
    "complete": "completes to {total}",
    "raise": "raises to {total}",
}
_DECLINES = {topic: question.declined[1] for topic, question in TOPICS.items() if question.declined}
_WAGERS = {
    "between": ("Wins", "bets {amount}, lands between and wins"),
    "outside": ("Loses", "bets {amount}, lands outside and loses"),
    "post": ("The post", "bets {amount}, hits the post and loses double"),
    "missed": ("Out", "misses with no chips left, and is out"),
    "no room": ("No room", "has no room between the cards"),
}
_REDEALS = {
    "unopened": "Nobody opened. The pot stays, and there is a new deal.",
    "card": "That card brings a new deal. The pot stays.",
}


def status(view: View, rules: Rules) -> str:
    """What is happening, and what is wanted from the viewer."""
    if view.decision is not None:
        own = view.seats[view.decision.seat]
        flipped = view.chase and view.chase.flipper == view.seat and own.up
        return (f"You turned the {pretty_cards(own.up[-1:])}. " if flipped else "") + view.decision.prompt
    if view.settlement is not None:
        return headline(view.settlement, rules, [seat.name for seat in view.seats], view.seat)
    awaited = [(seat.name, seat.awaited) for seat in view.seats if seat.awaited]
    if not awaited:
        return _flipping(view) or "Dealing."
    who = listed([name for name, _ in awaited]) if len(awaited) <= 2 else f"{len(awaited)} players"
    return f"Waiting for {who} {TOPICS[awaited[0][1]].awaited}."


def _flipping(view: View) -> str | None:
    if view.chase is None:
        return None
    if (seat := view.chase.flipper) is None:
        return "The lead changes hands."
    own, flipper = seat == view.seat, view.seats[seat]
    if flipper.spent:
        return f"{'You have' if own else f'{flipper.name} has'} run out of cards, and can bet no more."
    turns = "You turn" if own else f"{flipper.name} turns"
    if view.chase.leader == seat:
        return f"Nobody else has a card left. {turns} the rest."
    if view.chase.leader is None:
        return f"{turns} the first card."
    return f"{turns} cards to beat {view.chase.best.name if view.chase.best else 'the leader'}."


def outcome(event: Event) -> tuple[int, str] | None:
    """For a turn played against the pot, the seat and a word or two on how it came out."""
    return (event.seat, _WAGERS[event.outcome][0]) if isinstance(event, e.Wagered) else None


def last_lines(
    events: Sequence[Event], rules: Rules, names: Sequence[str], count: int, seat: int | None = None
) -> list[str]:
    """The end of the hand's story, as a seat or an onlooker knows it."""
    told = (narrate(event, rules, names) for event in reversed(events) if event.reaches(seat))
    return list(islice(filter(None, told), count))[::-1]


def narrate(event: Event, rules: Rules, names: Sequence[str]) -> str | None:
    """A sentence for a public event, or None for one that is not worth telling."""
    if type(event) in e.TURN_TAKING or (type(event) is e.Dealt and event.card is None):
        return None
    if told := _by_a_player(event, rules, names):
        return f"{names[told[0]]} {told[1]}."
    match event:
        case e.Started() if rules.begins_with == "bomb pot":
            return opening_line(rules)
        case e.Turned() if event.run:
            return f"{RUNS[event.run - 1]}: {pretty_cards(event.cards)}."
        case e.Turned() if event.cards:
            return _turned(event, rules)
        case e.RunsAgreed():
            return "All agree to run it twice." if event.twice else "It is run once, as not everyone agreed."
        case e.Hunted():
            return f"The rabbit: {pretty_cards(event.cards)} would have come."
        case e.Shared():
            return f"The deck is short, so everyone shares the {pretty_cards([event.card])}."
        case e.RankWentWild(rank=None):
            return "The next card dealt up will be wild, in place of the last."
        case e.RankWentWild(rank=int() as rank):
            return f"{plural_rank(rank).capitalize()} are now wild."
        case e.Reshuffled():
            return f"The deck has run out, so {event.count} folded and discarded cards are reshuffled."
        case e.Redealt():
            return _REDEALS.get(event.why)
        case e.WentLow():
            return "Nobody opened, so the same cards are played for low."
        case e.WentIn() if len(event.seats) > 1:
            return f"{listed(names[seat] for seat in event.seats)} are in."
        case e.GhostDealt() if event.cards:
            return f"The ghost has {pretty_cards(event.cards)}."
        case e.Settled():
            return " ".join(line.text for line in DealTeller(event.result, rules, names).lines())
        case e.Offered() if event.card:
            return f"The {pretty_cards([event.card])} is on offer."
        case e.Stocked() if event.row:
            prices = (
                f"{pretty_cards([w.card])} at {format_money(w.price, rules.currency)}" for w in event.row
            )
            return f"For sale: {listed(prices)}."
        case e.Sold(lot=e.Lot(bidder=None)):
            return "Nobody bids."
        case e.Declared():
            claims = [
                f"{name} goes {'both' if claim == 'both' else rules.game.pot.label(claim)}"
                for name, claim in zip(names, event.claims, strict=True)
                if claim
            ]
            return f"{listed(claims)}."
        case e.Stopped():
            return "The hand is stopped."
        case e.Rewound():
            return _rewound(event, rules, names)
        case e.Ended():
            return headline(event.settlement, rules, names)
    return None


def _rewound(event: e.Rewound, rules: Rules, names: Sequence[str]) -> str:
    undone = " ".join(filter(None, (narrate(each, rules, names) for each in event.undone)))
    if event.seat is None:
        return "The hand is wound back to the last card." + (f" Undone: {undone}" if undone else "")
    return f"Taken back: {undone}" if undone else f"{names[event.seat]} takes back a choice."


def _by_a_player(event: Event, rules: Rules, names: Sequence[str]) -> tuple[int, str] | None:
    def say(cents: int) -> str:
        return format_money(cents, rules.currency)

    def card_of(lot: e.Lot) -> str:
        return "a down card" if lot.card is None else f"the {pretty_cards([lot.card])}"

    match event:
        case e.Acted():
            return event.seat, _ACTIONS[event.action].format(amount=say(event.amount), total=say(event.total))
        case e.Paid(what="price" | "match"):
            return event.seat, f"pays {say(event.amount)}" + (" to stay in" if event.what == "match" else "")
        case e.Folded():
            return event.seat, "shows that rank, and must fold" if event.forced else "folds"
        case e.Dealt() if event.card:
            return event.seat, f"gets the {pretty_cards([event.card])}"
        case e.TurnedUp():
            verb = {"shown": "turns up", "rolled": "rolls", "dropped": "drops", "flipped": "turns"}[event.how]
            return event.seat, f"{verb} the {pretty_cards([event.card])}"
        case e.WentAhead():
            return event.seat, "takes the lead"
        case e.RanOut():
            return event.seat, "runs out of cards, and bets no more"
        case e.Discarded() if rules.halves:
            down = [_count(event.down, "down card")] if event.down else []
            return event.seat, f"discards {listed([*(pretty_cards([card]) for card in event.up), *down])}"
        case e.Flashed():
            return event.seat, f"shows the {pretty_cards([event.card])} to draw that many"
        case e.Stacked():
            return event.seat, f"stacks {_count(event.count, 'card')}"
        case e.Passed():
            return event.seat, f"passes {_count(event.count, 'card')} to {names[event.receiver]}"
        case e.Declined():
            return event.seat, _DECLINES[event.topic]
        case e.LimitSet():
            return event.seat, f"may open for up to {say(event.opening)} and raise up to {say(event.most)}"
        case e.Listed(lot=lot):
            verb = "offers" if lot.proposer == lot.owner else f"asks {names[lot.owner]} to auction"
            return lot.proposer, f"{verb} {card_of(lot)}, from {say(lot.least)}"
        case e.Bid():
            return event.seat, f"bids {say(event.amount)}"
        case e.Sold(lot=lot) if lot.bidder is not None:
            return lot.bidder, f"buys {card_of(lot)} from {names[lot.owner]} for {say(lot.bid)}"
        case e.Wagered():
            return event.seat, _WAGERS[event.outcome][1].format(amount=say(event.amount))
        case e.Swapped():
            other = "the deck" if event.other is None else names[event.other]
            return event.seat, f"{'cannot swap' if event.stopped else 'swaps'} with {other}"
        case e.ChipsCame():
            return event.seat, f"gets {say(event.amount)} more in chips"
        case e.Revealed() if event.down:
            return event.seat, f"shows {pretty_cards(event.down)}"
        case e.Mucked():
            return event.seat, "mucks"
    return None


def _count(count: int, thing: str) -> str:
    return f"a {thing}" if count == 1 else f"{count} {thing}s"


def _turned(event: e.Turned, rules: Rules) -> str:
    """Where each card belongs to one half's board, they are told board by board."""
    cards = dict(zip(event.places, event.cards, strict=True))
    boards = [(one.name, [cards[p] for p in one.places if p in cards]) for one in rules.game.pot.boards]
    if event.announce or sorted(card for _, own in boards for card in own) != sorted(event.cards):
        return f"{event.announce or 'The board'}: {pretty_cards(event.cards)}."
    return " ".join(f"{capital(name)}: {pretty_cards(own)}." for name, own in boards if own)
