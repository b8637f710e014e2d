"""Letting policies play a hand."""

from collections.abc import Callable, Sequence

from homegame.bots.policy import BlindPolicy, Policy
from homegame.engine.hand import Hand
from homegame.engine.view import View
from homegame.engine.watching import Watcher


class Views:
    """Each seat's view of a hand in play. Unlike `Hand.view`, it reads each event only once for a seat."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._watchers: dict[int, tuple[Watcher, int]] = {}

    def of(self, seat: int) -> View:
        watcher, read = self._watchers.get(seat) or (Watcher(self._hand.rules, seat), 0)
        events = self._hand.events
        for event in events[read:]:
            watcher.see(event)
        self._watchers[seat] = watcher, len(events)
        return watcher.view()


def play_out(hand: Hand, policies: Sequence[Policy], until: Callable[[], bool] | None = None) -> None:
    """Play the hand with one policy for each seat, to its end or until `until()` is true."""
    views = Views(hand)
    while (decision := hand.decision) is not None and not (until and until()):
        policy = policies[decision.seat]
        if isinstance(policy, BlindPolicy):
            hand.answer(policy.answer(decision))
        else:
            hand.answer(policy.decide(hand.rules, views.of(decision.seat)))
