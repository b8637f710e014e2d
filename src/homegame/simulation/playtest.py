"""Trying a game out: bots play it for a bounded time, and a report says what it is like."""

from collections.abc import Callable
from time import monotonic

from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.errors import BadInput, HomegameError
from homegame.rules.resolved import Rules
from homegame.simulation.findings import Report
from homegame.simulation.observations import Observations, deck_trouble
from homegame.simulation.report import write_findings
from homegame.simulation.samples import everyone_stays
from homegame.simulation.table import deal_hand, seats_for

_FULL_TABLE_HANDS = 20
_FULL_TABLE_TIME = 0.1
"""The part of the time that may go on trying the deck at a full table."""


def playtest(
    rules: Rules,
    seats: int | None = None,
    *,
    hands: int = 400,
    seconds: float = 20,
    seed: int = 0,
    policy: str = "bot",
    progress: Callable[[int, int], None] | None = None,
    clock: Callable[[], float] = monotonic,
) -> Report:
    """Have `policy` play every seat for `hands` hands, or for as many as end within `seconds`.

    The seconds begin once the bots are ready. `progress` is told the hands done and the hands now expected
    in all; it may raise, to stop the playtest.
    """
    seats = seats_for(rules, seats)
    if hands < 1 or not seconds > 0:
        raise BadInput("a playtest needs at least one hand and some time")
    players = [make_policy(policy, f"{seed} {seat}") for seat in range(seats)]
    players[0].prepare(rules)
    began = clock()
    observed = Observations(rules, seats)

    for number in range(min(hands, _FULL_TABLE_HANDS)):
        observed.full_table.append(deck_trouble(everyone_stays(rules, rules.game.seats, seed, number)))
        if clock() - began > seconds * _FULL_TABLE_TIME:
            break

    for number in range(hands):
        hand = deal_hand(rules, seats, seed, number)
        play_out(hand, players, until=lambda: clock() - began > seconds)
        if not hand.over:
            break
        observed.see(hand)
        if progress:
            done, spent = number + 1, clock() - began
            progress(
                done, hands if spent * hands <= done * seconds else max(done, int(done * seconds / spent))
            )
    if not observed.hands:
        raise HomegameError(f"not one hand of {rules.game.name} ended within the {seconds:g} seconds allowed")
    return Report(
        game=rules.game.name,
        currency=rules.currency,
        seats=seats,
        hands=observed.hands,
        cut_short=observed.hands < hands,
        findings=write_findings(observed),
    )
