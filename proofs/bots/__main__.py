"""Plays challengers against a bot on mirrored deals, and fails if one of them is ahead beyond his margin.

A bot is a policy's name, or POLICY@PLACE for that of another checkout or git revision. A challenger is a bot,
a habit, `habits` for all of them, or `learner`, who first trains against the bot.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from time import monotonic

from homegame.errors import BadInput
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.resolved import Rules
from proofs.bots.habits import HABITS, habits_for
from proofs.bots.learner import Learner
from proofs.bots.matches import BLOCK, Book, Matches, Table
from proofs.bots.players import Bot, Challenger, seated
from proofs.bots.report import markdown, winners


def arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m proofs.bots", description=__doc__)
    add = parser.add_argument
    add("challengers", nargs="*", default=["habits"], help=f"the habits are {', '.join(HABITS)}")
    add("--bot", default="bot")
    add("--games", nargs="+", help="default: every shipped game")
    add("--seats", type=int, default=2, help="or as many as a game has; the challenger takes every other one")
    add("--seed", default="trial")
    add("--deals", type=int, default=100, help="for every match; each is played twice")
    add("--most", type=int, default=0, help="go on to this many deals while a challenger may be ahead")
    add("--confirm", type=int, default=0, help="then give each who is ahead this many fresh deals")
    add("--training", type=int, default=500, help="the learner's deals in each game")
    add("--minutes", type=float, default=float("inf"), help="then stop and report, as Ctrl-C does")
    add("--keep", type=Path, help="a file of results to resume from; a new bot or training needs a new one")
    return parser.parse_args(words)


def challengers(
    given: argparse.Namespace, rules: Rules, bot: Callable[[str], Bot]
) -> dict[str, Challenger | Bot]:
    habits, found = habits_for(rules), dict[str, Challenger | Bot]()
    for name in given.challengers:
        if name == "habits":
            found |= habits
        elif name == "learner":
            found[name] = Learner(rules, bot(given.bot), given.seed, given.training)
        elif name in habits:
            found[name] = habits[name]
        elif name not in HABITS:
            found[name] = bot(name)
    return found


def schedule(
    games: Sequence[Matches], deals: int, most: int, confirm: int
) -> Iterator[tuple[Matches, list[str], int]]:
    """Who is to play next, and up to how many deals. Games take turns, so a short run meets them all."""
    for goal in range(BLOCK, max(deals, most) + BLOCK, BLOCK):
        for game in games:
            yield (
                game,
                [name for name in game.challengers if goal < deals + BLOCK or not game.score(name).behind],
                goal,
            )
    suspects = [(game, [name for name in game.challengers if game.score(name).ahead]) for game in games]
    for goal in range(BLOCK, confirm + BLOCK, BLOCK):
        for game, names in suspects:
            yield game.afresh(), names, goal


def main(words: Sequence[str] | None = None) -> int:
    given, catalogue, began = arguments(words), Catalogue(), monotonic()
    ids = given.games or sorted(game.id for game in catalogue.games() if catalogue.is_shipped(game))
    book, games = Book(given.keep), []
    with ExitStack() as stack:
        bot = cache(lambda name: stack.enter_context(seated(name)))
        for rules in map(load_game, ids):
            table = Table(given.bot, rules.game.id, min(given.seats, rules.game.seats), given.seed)
            games.append(Matches(book, table, rules, bot(given.bot), challengers(given, rules, bot)))
        with suppress(KeyboardInterrupt):
            for game, names, goal in schedule(games, given.deals, given.most, given.confirm):
                if monotonic() - began >= 60 * given.minutes:
                    break
                game.play(names, goal)
    print(markdown(games))
    return int(any(winners(games)))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BadInput as error:
        sys.exit(str(error))
