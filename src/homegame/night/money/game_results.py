"""What each person has won or lost at each game. Only hands of cash games count, and no correction."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from homegame.money import Cents
from homegame.night.storage import people
from homegame.night.storage.store import Store


class AtGame(Struct):
    """One person at one game."""

    name: str
    person: int
    hands: int = 0
    total: Cents = 0


class GameResult(Struct, frozen=True):
    game: str
    hands: int
    players: list[AtGame]
    """The leader first."""


class GameResults(Struct, frozen=True):
    currency: str
    games: list[GameResult]
    """The most played first."""


def game_results(store: Store, currency: str, nights: Iterable[int]) -> GameResults:
    with store.one_moment() as sql:
        attendance, roster = people.all_attendance(sql), people.roster(sql)
    hands, players = Counter[str](), defaultdict[str, dict[int, AtGame]](dict)
    for night in nights:  # one at a time, so that a table that has something to store need not wait for all
        present = {player: roster.person(id) for player, id in attendance.get(night, {}).items()}
        for hand in store.summaries(night):
            if hand.misdeal or hand.in_chips:
                continue
            hands[hand.game] += 1
            for player, net in zip(hand.lineup, hand.nets, strict=True):
                if person := present.get(player):
                    record = players[hand.game].setdefault(person.id, AtGame(person.name, person.id))
                    record.hands += 1
                    record.total += net
    games = [
        GameResult(game, count, sorted(players[game].values(), key=lambda record: -record.total))
        for game, count in hands.items()
    ]
    return GameResults(currency, sorted(games, key=lambda result: (-result.hands, result.game)))
