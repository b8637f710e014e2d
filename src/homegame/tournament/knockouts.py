"""Who went out on a hand, and to whom."""

from collections.abc import Sequence

from msgspec import Struct

from homegame.engine.events import Settled
from homegame.engine.hand import Hand
from homegame.tournament.levels import Chips


class Knockout(Struct, frozen=True):
    player: int
    chips: Chips = 0
    """What he began the hand with. It ranks those who go out together."""
    by: tuple[int, ...] = ()
    """Who share his bounty. With nobody, he keeps it."""


def knockouts(hand: Hand, players: Sequence[int]) -> tuple[Knockout, ...]:
    """Of a finished hand, given the player at each seat."""
    return tuple(
        Knockout(players[seat], -net, tuple(players[victor] for victor in _victors(hand, seat)))
        for seat, (stack, net) in enumerate(zip(hand.stacks, hand.nets, strict=True))
        if not stack
    )


def _victors(hand: Hand, seat: int) -> tuple[int, ...]:
    """The winners of the last pot that he was in, or of the last deal that he lost and paid for."""
    assert hand.settlement is not None
    results = [event.result for event in hand.events if isinstance(event, Settled)]
    lost = [result.shares for result in results if result.shares and result.nets and result.nets[seat] < 0]
    pots = hand.settlement.pots
    # One who folded with his last chips in the middle is in no pot, and they lie in the main one.
    contests = lost or [pot.shares for pot in pots if seat in pot.seats or pot is pots[0]]
    if not contests:
        return ()
    high = next((share for share in contests[-1] if share.reason == "high"), contests[-1][0])
    return tuple(winner for winner in high.winners if winner != seat)
