"""Odds from what one seat can see: during a hand, and card by card through a past one."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from homegame.cards import pretty_cards
from homegame.engine import events as happenings
from homegame.engine.events import Event
from homegame.engine.pots import OpenPot
from homegame.engine.view import SeatView, View
from homegame.engine.watcher import Watcher
from homegame.odds.equity import Run
from homegame.odds.results import Declaring, Estimate, HandOdds, Moment
from homegame.odds.spots import Spot, cards_wanted, spot_of
from homegame.rules.resolved import Rules

_PAUSES = (happenings.Reached, happenings.BettingBegan, happenings.Folded, happenings.Ended)
"""After these events no deal, draw or pass is half done."""


def live_odds(
    rules: Rules, view: View, *, trials: int = 20_000, seconds: float = 0.25, seed: int = 0
) -> HandOdds | None:
    """The viewer's chances against random cards wherever he cannot see. None if he has no hand to weigh.

    With side pots his shares are of all the money, and his chances of a side or a scoop are in the main pot.
    """
    seat, rules = view.seat, view.in_force(rules)
    if seat is None or seat not in view.contenders or not (spots := _spots_in(rules, view)):
        return None
    pots = [
        (part, hands[seat])
        for part, hands in _by_pot(rules, view, spots, trials, seconds, seed)
        if seat in hands
    ]
    main = pots[0][1]
    declared = [(part, odds.declaring) for part, odds in pots if odds.declaring]
    declaring = Declaring(
        high=_blend([(part, each.high) for part, each in declared]),
        low=_blend([(part, each.low) for part, each in declared]),
        both=_blend([(part, each.both) for part, each in declared]),
    )
    share = _blend([(part, odds.share) for part, odds in pots])
    return replace(main, share=share, declaring=declaring if declared else None)


def chances(
    rules: Rules, events: Sequence[Event], seat: int | None, *, trials: int = 4_000, seconds: float = 2.0
) -> list[Moment]:
    """Everyone's share of the money whenever the cards, the players or the pots change, as `seat` could
    judge it. Each pot goes only to those who are in it, and a finished hand ends at what was paid."""
    if rules.outline.settles:
        return []  # the pot is won and made again, so nobody has a share of it to follow
    watcher, label = Watcher(rules, seat), ""
    found: list[tuple[int, str, View, list[Spot]]] = []
    for index, event in enumerate(events):
        if not event.reaches(seat):
            continue
        watcher.see(event)
        label = _label(event, watcher) or label
        if isinstance(event, _PAUSES) and (spots := _spots_in(rules, view := watcher.view())):
            if not found or spots != found[-1][3]:
                found.append((index, label, view, spots))
            elif view.for_low != found[-1][2].for_low:
                found.append((index, "For low", view, spots))
            elif view.pots != found[-1][2].pots and view.pots:
                found.append((index, "Side pot", view, spots))
    moments = []
    for index, label, view, spots in found:
        shares = _paid(view)
        if shares is None:
            pots = _by_pot(view.in_force(rules), view, spots, trials, seconds / len(found), 0)
            shares = tuple(
                sum((part * hands[n].share.value for part, hands in pots if n in hands), 0.0)
                for n in range(len(view.seats))
            )
        moments.append(Moment(index, label, shares))
    if moments and (paid := _paid(watcher.view())) and paid != moments[-1].shares:
        moments.append(Moment(len(events) - 1, "Paid", paid))
    return moments


def _paid(view: View) -> tuple[float, ...] | None:
    """Each seat's part of the money, once it has been paid."""
    won = view.settlement.winnings if view.settlement else ()
    return tuple(cents / sum(won) for cents in won) if any(won) else None


def _by_pot(
    rules: Rules, view: View, spots: Sequence[Spot], trials: int, seconds: float, seed: int
) -> list[tuple[float, dict[int, HandOdds]]]:
    """For each pot on each run, its part of all the money, and the odds of each seat that is in it."""
    contenders = view.contenders
    pots = view.pots or (OpenPot(1, tuple(contenders)),)
    weighed = []
    for spot, pot in product(spots, pots):
        among = [contenders.index(seat) for seat in pot.seats] if view.pots else None
        run = Run(rules, spot, 1, seconds / len(pots) / len(spots), among)
        hands = (run.enumerate(most=trials) or run.sample(trials, seed)).hands
        part = pot.amount / sum(each.amount for each in pots) / len(spots)
        weighed.append((part, dict(zip(pot.seats, hands, strict=True))))
    return weighed


def _blend(parts: Sequence[tuple[float, Estimate]]) -> Estimate:
    """The pots are weighed on the same deals, so their margins are simply added."""
    return Estimate(
        sum(part * each.value for part, each in parts), sum(part * each.margin for part, each in parts)
    )


def _spots_in(rules: Rules, view: View) -> list[Spot]:
    """One for each run of the board."""
    return [spot for run in view.by_run if (spot := _spot_in(rules, run))]


def _spot_in(rules: Rules, view: View) -> Spot | None:
    """The spot among the players who are still in; None before the deal, or where odds mean nothing."""
    players = [view.seats[seat] for seat in view.contenders]
    if (
        not rules.has_odds
        or (rules.outline.settles and len(players) < 2)
        or not any(player.down or player.up for player in players)
    ):
        return None
    outline = rules.outline
    in_play = {card for player in players for card in player.down + player.up} | {*view.board, *view.for_sale}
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
