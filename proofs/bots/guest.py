"""Run with another checkout's homegame: answers each view that it reads, a line at a time."""

import sys
from functools import cache

from homegame import wire
from homegame.bots.policies import make_policy
from homegame.engine.view import View
from homegame.rules.catalogue import load_game
from homegame.rules.resolved import Rules


@cache
def prepared(policy: str, game: str) -> Rules:
    rules = load_game(game)
    make_policy(policy).prepare(rules)
    return rules


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        policy, game, view, luck = wire.decode(line, tuple[str, str, View, str])
        answer = make_policy(policy, luck).decide(prepared(policy, game), view)
        sys.stdout.buffer.write(wire.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
