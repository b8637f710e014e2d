"""The decisions that a hand costs a player who only calls, in every game: `python -m proofs.taps`.

Five such players, who keep the usual standing choices, play seeded hands. Each decision that the table waits
for is counted, beside all that the engine asks.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from math import comb, perm
from typing import Any, NamedTuple, cast

from homegame import Decision, Hand, Rules, load_game
from homegame.bots.simple import CallPolicy
from homegame.engine.events import Asked
from homegame.night.night import Night
from homegame.night.play import plans
from homegame.night.storage.state import NightState, Player, Settings
from homegame.rules.catalogue import Catalogue, load_house

PLAYERS = 5
_HOUSE = load_house()


class Cost(NamedTuple):
    asked: float
    """For each player in each hand, as is `taps`."""
    taps: float
    most: int
    lone: int
    """How many of all the taps could have been answered in one way only."""


def waits(hand: Hand, habits: dict[str, bool] | None = None) -> Iterator[Decision]:
    """Each decision that a table would wait for, which the caller is to answer. The rest are answered."""
    players = [Player(id=seat, name=str(seat), habits=habits or {}) for seat in range(len(hand.stacks))]
    settings, then = Settings(title="", house=_HOUSE.id, buy_in=1), datetime.min
    state = NightState(settings=settings, currency="$", day=then.date(), changed=then, players=players)
    night = Night(1, "table", cast(Any, None), state, _HOUSE, hand.rules, hand)
    plans.begin_hand(night)
    while decision := hand.decision:
        if settled := plans.settled(night, players[decision.seat], decision):
            hand.answer(settled.answer)
        else:
            yield decision


def legal_answers(decision: Decision) -> int:
    total = 0
    for choice in decision.choices:
        picks = 1
        if pick := choice.cards:
            ways = perm if pick.ordered else comb
            picks = sum(ways(len(pick.among), count) for count in range(pick.least, pick.most + 1))
        total += picks * (len(choice.amount) if choice.amount else 1)
    return total


def cost(rules: Rules, hands: int, habits: dict[str, bool] | None = None) -> Cost:
    seats, caller = min(PLAYERS, rules.game.seats), CallPolicy()
    taps: Counter[tuple[int, int]] = Counter()
    asked = lone = 0
    for seed in range(hands):
        hand = Hand(rules, [10_000] * seats, seed=seed)
        for decision in waits(hand, habits):
            taps[seed, decision.seat] += 1
            lone += legal_answers(decision) == 1
            hand.answer(caller.answer(decision))
        asked += sum(isinstance(event, Asked) for event in hand.events)
    return Cost(asked / hands / seats, taps.total() / hands / seats, max(taps.values(), default=0), lone)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[game.id for game in Catalogue().games()])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--always-muck", action="store_true")
    arguments = parser.parse_args()
    print(f"{'game':24} asked  taps  most  lone")
    for game in arguments.games:
        asked, taps, most, lone = cost(load_game(game), arguments.hands, {"muck": arguments.always_muck})
        print(f"{game:24} {asked:5.1f} {taps:5.1f} {most:5} {lone:5}")


if __name__ == "__main__":
    main()
