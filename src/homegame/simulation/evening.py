"""One whole tournament between computer players, on a simulated clock."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.errors import BadInput, HomegameError
from homegame.money import Cents
from homegame.rules.resolved import Rules
from homegame.simulation.observations import seconds_for
from homegame.tournament.knockouts import knockouts
from homegame.tournament.levels import Chips
from homegame.tournament.plan import Plan, check
from homegame.tournament.stakes import rules_at
from homegame.tournament.tournament import Tournament

MOST_HANDS = 5000
"""Far more than the longest evening holds."""


class Outcome(Struct, frozen=True):
    """Each list is by seat."""

    policies: tuple[str, ...]
    places: list[int]
    prizes: list[Cents]
    bounties: list[Cents]
    paid: list[Cents]
    pool: Cents
    hands: int
    minutes: float
    level: int
    """The one that it ended in."""


class Evening:
    """Everyone takes every rebuy that he may, and the add-on if he has less than the average stack."""

    def __init__(
        self, games: Sequence[Rules], policies: Sequence[str], plan: Plan, seed: int = 0, hands_each: int = 1
    ) -> None:
        if not games or hands_each < 1:
            raise BadInput("a tournament needs at least one game, and one hand of each")
        check(plan, len(policies))
        self._games, self._hands_each, self._policies, self._seed = games, hands_each, tuple(policies), seed
        self.tournament, self.now, self.hands = Tournament(plan), 0.0, 0
        self.stacks: list[Chips] = [self.tournament.enter(each, 0).chips for each in range(len(policies))]
        self.tournament.start(0)
        self._dealer = Random(f"{seed} dealer").randrange(len(policies))

    def play(self, after_hand: Callable[[Hand], object] | None = None) -> Outcome:
        tournament = self.tournament
        while len(tournament.left) > 1:
            if self.hands == MOST_HANDS:
                raise HomegameError(f"nobody had won after {MOST_HANDS:,} hands: these players never lose")
            if (moment := tournament.moment(self.now)).on_break:
                self.now = moment.ends
            hand = self._play_hand()
            self._buy_chips()
            if after_hand:
                after_hand(hand)
        tournament.finish()
        standings = sorted(tournament.standings(), key=lambda each: each.player)
        return Outcome(
            policies=self._policies,
            places=[each.place for each in standings if each.place],
            prizes=[each.prize for each in standings],
            bounties=[each.bounties for each in standings],
            paid=[each.paid for each in standings],
            pool=tournament.pool,
            hands=self.hands,
            minutes=round(self.now / 60, 1),
            level=tournament.moment(self.now).level,
        )

    def _play_hand(self) -> Hand:
        """Where the game seats too few, the dealer and those on his right sit out, as at a table."""
        game = self._games[self.hands // self._hands_each % len(self._games)]
        ring = sorted(self.tournament.left, key=lambda player: (player <= self._dealer, player))
        self._dealer, *_ = ring
        players = [*ring[1:], self._dealer][: game.game.seats]
        name = f"{self._seed} hand {self.hands}"
        rules = rules_at(game, self.tournament.level(self.now))
        hand = Hand(rules, [self.stacks[player] for player in players], deck=Deck.seeded(name))
        play_out(hand, [make_policy(self._policies[player], f"{name} {player}") for player in players])
        for player, stack in zip(players, hand.stacks, strict=True):
            self.stacks[player] = stack
        self.tournament.knock_out(knockouts(hand, players))
        self.now += seconds_for(hand)
        self.hands += 1
        return hand

    def _buy_chips(self) -> None:
        tournament = self.tournament
        for player, stack in enumerate(self.stacks):
            if tournament.may_rebuy(player, self.now):
                self.stacks[player] += tournament.rebuy(player, self.now).chips
            elif tournament.may_add_on(player, self.now) and stack * len(tournament.left) < sum(self.stacks):
                self.stacks[player] += tournament.add_on(player, self.now).chips
