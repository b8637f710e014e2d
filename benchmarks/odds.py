"""Odds against poker-equity, on two threads against one, and their memory."""

import threading
import time
from collections.abc import Iterator
from random import Random

import poker_equity
import psutil

from benchmarks.timing import Race, Work, command
from homegame.cards import DECK, format_cards
from homegame.odds.equity import odds
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.game import Game, Wild
from homegame.rules.pack import Pack
from homegame.rules.schema import OptionValue
from homegame.rules.ways.best_hand import BestHand
from homegame.rules.ways.low_hand import LowHand
from homegame.rules.ways.way import Ranked

_SIX = ["Ah Kh", "Qs Qd", "7c 8c", "2d 2s", "Jc Td", "9h 9s"]
_OMAHA = ["Ah 2h Ks Qd", "As 3s 4d 5c", "Jc Jd Th 9h", "8c 7c 6d 2d"]
_STUD = ["Ah 2h 3s", "Ks Kd Qc", "7c 8c 9c", "4d 5d 6s"]


_BUGS: dict[str, OptionValue] = {"jokers": 2, "bug": True}
_WITH_BUGS = ("holdem", "omaha-8", "stud-8", "short-deck")


def _ours(game: str, hands: list[str], trials: int, threads: int = 1, **options: OptionValue) -> Work:
    rules = load_game(game, options=options)
    return lambda seed: odds(rules, hands, trials=trials, threads=threads, seed=seed).trials


def _peer(variant: str, hands: list[str], trials: int) -> Work:
    packed = [hand.replace(" ", "") for hand in hands]
    return lambda seed: poker_equity.chunk_from_text(variant, packed, samples=trials, seed=seed, threads=1)[
        "samples"
    ]


def odds_command(game: str, hands: list[str], trials: int) -> Work:
    given = (f"--hand={hand}" for hand in hands)
    return command("trials", "odds", game, *given, f"--trials={trials}", "--threads=1")


def casino_games() -> Iterator[Race]:
    for game, variant, hands, target, millions in (
        ("holdem", "holdem", _SIX, 8.5, 100),
        ("omaha-8", "omaha_hi_lo", _OMAHA, 6, 20),
        ("stud-8", "stud_hi_lo", _STUD, 6, 50),
        ("razz", "razz", _STUD, 3, 50),
    ):
        ours, theirs = odds_command(game, hands, millions * 10**6), _peer(variant, hands, millions * 20_000)
        work = f"`homegame odds {game}`, {len(hands)} hands, {millions} million deals"
        yield Race(work, "poker-equity", target, ours, theirs)


def wild_and_board_games() -> Iterator[Race]:
    """Four hands as first dealt, in every game that has wild cards or a board."""
    for game in sorted(Catalogue().games(), key=lambda game: game.id):
        if (game.board or game.wild != Wild()) and not _is_unusual(game):
            first = next(step.effect.gives for step in game.every_step if step.effect.gives)
            cards, down = Random(0).sample(DECK, 4 * len(first)), first.count("down")
            hands = [
                f"{format_cards(cards[n::4][:down])} / {format_cards(cards[n::4][down:])}" for n in range(4)
            ]
            ours, theirs = _ours(game.id, hands, 100_000), _peer("omaha_hi_lo", _OMAHA, 20_000)
            yield Race(f"`{game.id}` odds, 4 hands", "poker-equity, Omaha 8", 1, ours, theirs)


def _is_unusual(game: Game) -> bool:
    """Whether it has another deck, another ranking of hands, or halves that use different cards."""
    ways = game.pot.ways
    ranking = any(isinstance(way, Ranked) and not isinstance(way, BestHand | LowHand) for way in ways)
    return game.pack != Pack() or ranking or (game.pot.first is not None and game.pot.judges(Ranked))


def other_decks_and_halves() -> Iterator[Race]:
    """Four hands with two cards each known, in every such game, and in some with the dealer's jokers."""
    unusual = sorted(game.id for game in Catalogue().games() if _is_unusual(game))
    for game, options in (*((game, {}) for game in unusual), *((game, _BUGS) for game in _WITH_BUGS)):
        cards = Random(0).sample(load_game(game).deck, 8)
        ours = _ours(game, [format_cards(cards[n::4]) for n in range(4)], 100_000, 1, **options)
        work = f"`{game}` odds{' with two bugs' if options else ''}, 4 hands"
        yield Race(work, "poker-equity, Omaha 8", 1, ours, _peer("omaha_hi_lo", _OMAHA, 20_000))


def two_threads() -> Iterator[Race]:
    """Timed by the wall clock, so it needs two idle cores."""
    for game, hands, trials in (("holdem", _SIX, 5_000_000), ("omaha-8", _OMAHA, 1_500_000)):
        two, one = _ours(game, hands, trials, threads=2), _ours(game, hands, trials)
        yield Race(f"`{game}` odds, two threads", "one thread", 1.7, two, one, time.perf_counter)


def peak_megabytes(work: Work) -> float:
    """The most memory that this process held during the work, looked at a hundred times a second."""
    process, done = psutil.Process(), threading.Event()
    peak = process.memory_info().rss

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.01):
            peak = max(peak, process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        work(0)
    finally:
        done.set()
        watcher.join()
    return peak / 1e6


def many_trials(trials: int) -> Work:
    return _ours("holdem", _SIX, trials, threads=2)
