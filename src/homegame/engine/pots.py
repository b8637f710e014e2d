"""Dividing the pot: the uncalled bet, side pots, declarations and odd cents, with the reasons for each."""

from collections.abc import Sequence

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.settlement import (
    Claim,
    FailedClaim,
    Reason,
    Run,
    SettledPot,
    Settlement,
    Share,
    ShownHand,
)
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Middle
from homegame.money import Cents, split_evenly
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import SideName


class Contender(Struct, frozen=True, gc=False):
    """One seat at the end of a hand."""

    stake: Cents
    """His bets, blinds and equal ante."""
    down: Cards = ()
    up: Cards = ()
    folded: bool = False
    claim: Claim | None = None
    """What he declared; None where cards speak."""


class OpenPot(Struct, frozen=True, gc=False):
    """A pot of a hand that is still being played."""

    amount: Cents
    seats: tuple[int, ...]
    """The players who are in it, or who have the chips to call into it."""


def divide(
    rules: Rules,
    players: Sequence[Contender],
    middle: Middle,
    dead: Cents = 0,
    *,
    equally: bool = False,
    second: Middle | None = None,
) -> Settlement:
    """Divide everything that was paid in. `players` are in seat order, and at least one has not folded.

    `dead` is the money that is nobody's stake, and lies in the main pot. With `equally` no cards count, and
    each pot is shared by the players in it. With a `second` run of the board, each run plays for half of it.
    """
    valuer = Valuer.of(rules)
    live = [seat for seat, player in enumerate(players) if not player.folded]
    stakes, payouts, uncalled = _without_the_uncalled([player.stake for player in players])
    whole = side_pots(stakes, live, dead)
    shown = live if len(live) > 1 and valuer.sides and not equally else []
    runs: tuple[Run, ...] = ()
    if second is None:
        run = _settle(valuer, players, shown, middle, whole)
    else:
        runs = tuple(
            _settle(
                valuer, players, shown, board, [(split_evenly(cents, 2)[n], among) for cents, among in whole]
            )
            for n, board in enumerate((middle, second))
        )
        run = Run(tuple(map(_joined, runs[0].pots, runs[1].pots)), runs[0].hands)
    for pot in run.pots:
        for share in pot.shares:
            for seat, cents in zip(share.winners, share.amounts, strict=True):
                payouts[seat] += cents
    return Settlement(tuple(payouts), run.pots, run.hands, uncalled, runs=runs)


def uncontested(stakes: Sequence[Cents], winner: int, dead: Cents) -> Settlement:
    """What `divide` comes to when all the others have folded, as most hands end. It needs no cards."""
    called, payouts, uncalled = _without_the_uncalled(stakes)
    amount = dead + sum(called)
    payouts[winner] += amount
    return Settlement(tuple(payouts), (_unopposed(amount, (winner,)),) if amount else (), (), uncalled)


def _without_the_uncalled(
    stakes: Sequence[Cents],
) -> tuple[list[Cents], list[Cents], tuple[int, Cents] | None]:
    """By seat, what stays in the pot and what goes back; and the uncalled bet, if there is one."""
    called, returned = list(stakes), [0] * len(stakes)
    if uncalled := _uncalled(stakes):
        bettor, excess = uncalled
        called[bettor] -= excess
        returned[bettor] = excess
    return called, returned, uncalled


def _unopposed(amount: Cents, seats: tuple[int, ...]) -> SettledPot:
    return SettledPot(amount, seats, (Share("uncontested", amount, seats, (amount,)),))


def _settle(
    valuer: Valuer,
    players: Sequence[Contender],
    shown: Sequence[int],
    middle: Middle,
    amounts: Sequence[tuple[Cents, tuple[int, ...]]],
) -> Run:
    """Each amount among the seats that play for it, by the `shown` hands on one board."""
    hands: dict[int, ShownHand] = {}
    sweepers = []
    for seat in shown:
        player = players[seat]
        high = valuer.holding("high", player.down, player.up, middle)
        low = valuer.holding("low", player.down, player.up, middle)
        hands[seat] = ShownHand(seat, high, low, player.claim)
        if valuer.takes_all(player.down + player.up, middle):
            sweepers.append(seat)

    pots = []
    for amount, seats in amounts:
        if len(seats) == 1:
            pot = _unopposed(amount, seats)
        elif not hands:
            pot = SettledPot(amount, seats, (_share("shared", amount, seats),))
        elif winners := [seat for seat in sweepers if seat in seats]:
            pot = SettledPot(amount, seats, (_share("takes all", amount, winners),))
        else:
            pot = _contest(amount, seats, [hands[seat] for seat in seats], valuer.sides)
        pots.append(pot)
    return Run(tuple(pots), tuple(hands.values()))


def _joined(first: SettledPot, second: SettledPot) -> SettledPot:
    return SettledPot(first.amount + second.amount, first.seats, first.shares + second.shares)


def side_pots(
    stakes: Sequence[Cents], live: Sequence[int], dead: Cents
) -> list[tuple[Cents, tuple[int, ...]]]:
    """One pot for each different stake among the live players: its amount, and who is in it."""
    levels = sorted({stakes[seat] for seat in live})
    if len(levels) == 1 and (everything := dead + sum(stakes)):
        return [(everything, tuple(live))]
    pots = []
    taken = 0
    for level in levels:
        filled = dead + (sum(stakes) if level == levels[-1] else sum(min(stake, level) for stake in stakes))
        pots.append((filled - taken, tuple([seat for seat in live if stakes[seat] >= level])))
        taken = filled
    return [pot for pot in pots if pot[0]]


def open_pots(
    stakes: Sequence[Cents], stacks: Sequence[Cents], live: Sequence[int], dead: Cents
) -> tuple[OpenPot, ...]:
    """The pots so far. Only a player who is all in closes one, and a bet that nobody can call is in none."""
    stakes = list(stakes)
    reach = {seat: stakes[seat] + stacks[seat] for seat in live}
    if uncalled := _uncalled(stakes):
        bettor, returned = uncalled
        callable_up_to = max([stakes[bettor] - returned, *(reach[seat] for seat in live if seat != bettor)])
        stakes[bettor] = min(stakes[bettor], callable_up_to)
    closers = [seat for seat in live if not stacks[seat]] + [max(live, key=stakes.__getitem__)]
    pots, floor = [], -1
    for amount, seats in side_pots(stakes, closers, dead):
        level = min(stakes[seat] for seat in seats)
        within = (seat for seat in live if stakes[seat] >= level or (stacks[seat] and reach[seat] > floor))
        pots.append(OpenPot(amount, tuple(within)))
        floor = level
    return tuple(pots)


def _uncalled(stakes: Sequence[Cents]) -> tuple[int, Cents] | None:
    second, largest = sorted([0, *stakes])[-2:]
    return (stakes.index(largest), largest - second) if largest > second else None


def _contest(
    amount: Cents, seats: tuple[int, ...], hands: Sequence[ShownHand], sides: Sequence[SideName]
) -> SettledPot:
    failed: list[FailedClaim] = []
    for hand in hands:
        failed += (shortfalls := failures(hand, hands, sides))
        if hand.claim == "both" and not shortfalls:
            return SettledPot(amount, seats, (_share("both", amount, [hand.seat]),))

    won: list[tuple[SideName, list[int]]] = []
    for side in sides:
        claims = [(held.score, h.seat) for h in hands if h.claim in (None, side) and (held := h.on(side))]
        if claims:
            best = max(claims)[0]
            won.append((side, [seat for score, seat in claims if score == best]))
    if not won:
        return SettledPot(amount, seats, (_share("no claim", amount, seats),), tuple(failed))
    halves = split_evenly(amount, len(won))  # the high comes first, so it has the odd cent
    shares = [_share(side, half, winners) for (side, winners), half in zip(won, halves, strict=True)]
    return SettledPot(amount, seats, tuple(shares), tuple(failed))


def failures(hand: ShownHand, hands: Sequence[ShownHand], sides: Sequence[SideName]) -> list[FailedClaim]:
    """Why a player's declaration does not stand against these hands; nothing if it does."""
    if hand.claim == "both":
        return [found for side in sides if (found := _shortfall(hand, side, hands))]
    if hand.claim is not None and hand.on(hand.claim) is None:
        return [FailedClaim(hand.seat, hand.claim, "unqualified")]
    return []


def _shortfall(hand: ShownHand, side: SideName, hands: Sequence[ShownHand]) -> FailedClaim | None:
    """Why a player who went both does not win this side outright."""
    own = hand.on(side)
    if own is None:
        return FailedClaim(hand.seat, side, "unqualified")
    rivals = [
        (held.score, other.seat)
        for other in hands
        if other is not hand and other.claim in (side, "both") and (held := other.on(side))
    ]
    best, rival = max(rivals, key=lambda claim: claim[0], default=(own.score - 1, None))
    if best < own.score:
        return None
    return FailedClaim(hand.seat, side, "tied" if best == own.score else "beaten", rival)


def _share(reason: Reason, amount: Cents, winners: Sequence[int]) -> Share:
    amounts = (amount,) if len(winners) == 1 else tuple(split_evenly(amount, len(winners)))
    return Share(reason, amount, tuple(winners), amounts)
