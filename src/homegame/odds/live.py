"""Odds from what one seat can see: during a hand, and card by card through a past one."""

from collections.abc import Sequence

from msgspec.structs import replace

from homegame.cards import pretty_cards
from homegame.engine import events as happenings
from homegame.engine.events import Event
from homegame.engine.view import SeatView, View
from homegame.engine.watcher import Watcher
from homegame.odds.equity import Run
from homegame.odds.results import HandOdds, Moment
from homegame.odds.spots import Spot, cards_wanted, spot_of
from homegame.rules.resolved import Rules

_PAUSES = (happenings.Reached, happenings.BettingBegan, happenings.Folded, happenings.Ended)
"""After these events no deal, draw or pass is half done."""


def live_odds(
    rules: Rules, view: View, *, trials: int = 20_000, seconds: float = 0.25, seed: int = 0
) -> HandOdds | None:
    """The viewer's chances against random cards wherever he cannot see. None if he has no hand to weigh."""
    seats = _contenders(view)
    if view.seat not in seats or (spot := _spot_in(rules, view)) is None:
        return None
    return _weigh(rules, spot, trials, seconds, seed)[seats.index(view.seat)]


def chances(
    rules: Rules, events: Sequence[Event], seat: int | None, *, trials: int = 4_000, seconds: float = 2.0
) -> list[Moment]:
    """Everyone's share of the pot whenever the cards or the players change, as `seat` could judge it."""
    watcher, label = Watcher(rules, seat), ""
    found: list[tuple[int, str, list[int], Spot]] = []
    for index, event in enumerate(events):
        if not event.reaches(seat):
            continue
        watcher.see(event)
        label = _label(event, watcher) or label
        if isinstance(event, _PAUSES):
            view = watcher.view()
            spot = _spot_in(rules, view)
            if spot is not None and (not found or spot != found[-1][3]):
                found.append((index, label, _contenders(view), spot))
    moments = []
    for index, label, seats, spot in found:
        hands = dict(zip(seats, _weigh(rules, spot, trials, seconds / len(found), 0), strict=True))
        shares = (hands[n].share.value if n in hands else 0.0 for n in range(len(watcher.view().seats)))
        moments.append(Moment(index, label, tuple(shares)))
    return moments


def _weigh(rules: Rules, spot: Spot, trials: int, seconds: float, seed: int) -> tuple[HandOdds, ...]:
    run = Run(rules, spot, 1, seconds)
    return (run.enumerate(most=trials) or run.sample(trials, seed)).hands


def _contenders(view: View) -> list[int]:
    return [seat for seat, player in enumerate(view.seats) if not (player.folded or player.mucked)]


def _spot_in(rules: Rules, view: View) -> Spot | None:
    """The spot among the players who are still in; None before the deal, or where odds mean nothing."""
    players = [view.seats[seat] for seat in _contenders(view)]
    if not rules.halves or not any(player.down or player.up for player in players):
        return None
    outline = rules.outline
    in_play = {card for player in players for card in player.down + player.up} | {*view.board, view.offer}
    gone = {card for player in view.seats for card in player.down + player.up} | {*view.gone}
    held = [(player.down, player.up) for player in players]
    thrown = [_thrown(rules, view, player) for player in players]
    mucked = (len(view.seats) - len(players)) * max(outline.given_down - 1, 0)
    for seen in (in_play | gone, in_play):  # when the deck runs out, the cards that are gone come back
        spot = spot_of(
            outline, held, thrown, view.board, tuple(c for c in rules.deck if c not in seen), mucked
        )
        if cards_wanted(outline, spot) <= len(spot.unseen):
            claims = tuple(player.claim for player in players if player.claim)
            claims = claims if len(claims) == len(players) else ()
            return replace(spot, following=view.following, claims=claims)
    return None


def _thrown(rules: Rules, view: View, player: SeatView) -> int:
    """How many cards he has had to throw away. A stack in play counts once he has made it."""
    stages = rules.outline.stages
    keeps = stages[view.step].effect.keeps
    done = view.step + (keeps is not None and len(player.down + player.up) <= keeps)
    return stages[done - 1].thrown if done else 0


def _label(event: Event, watcher: Watcher) -> str | None:
    """A word or two for the chart's axis, if the event bears on the odds."""
    match event:
        case happenings.Dealt(seat=seat):
            player = watcher.view().seats[seat]
            return f"Card {len(player.down + player.up)}"
        case happenings.Turned(cards=cards):
            return pretty_cards(cards)
        case happenings.Shared(card=card):
            return pretty_cards([card])
        case happenings.Folded(seat=seat):
            return f"{watcher.view().seats[seat].name} folds"
    return _LABELS.get(type(event))


_LABELS: dict[type, str] = {
    happenings.TurnedUp: "Turned up",
    happenings.Discarded: "Discard",
    happenings.Stacked: "Stack",
    happenings.Passed: "Pass",
    happenings.Sold: "Sale",
    happenings.Declared: "Declare",
    happenings.Revealed: "Showdown",
}
