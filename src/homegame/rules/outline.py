"""The outline of a game, worked out once from its steps' effects: what a hand is made of, and when.

It follows a player who stays to the end, pays every match and takes nothing optional.
"""

from collections.abc import Iterator
from itertools import dropwhile

from msgspec import Struct

from homegame.cards import parse_rank
from homegame.rules.game import NO_CARDS, Game, Special
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.repeats import Repeat, full_hand, unroll
from homegame.rules.verbs.verb import UNTIL_HANDS_ARE_FULL, Verb, walk


class Stage(Struct, frozen=True):
    """One step of `Rules.plan`."""

    effect: Effect
    within: tuple[Effect, ...]
    """Its effect and those of all the steps inside it."""
    open_ended: bool
    """It comes round again until something happens."""
    held: int
    thrown: int
    """Once it is done, how many cards he holds, and how many he has had to throw away."""


class Outline(Struct, frozen=True, kw_only=True):
    stages: tuple[Stage, ...]
    usual: tuple[Effect, ...]
    """What happens to him, in order, with every repeat written out."""
    down: int
    up: int
    """His own cards at the showdown; one fewer where the last card was shared."""
    most_cards: int
    """With all the optional and extra cards that there can be."""
    given_down: int
    given_up: int
    """All the cards that he is given, by how they lie when he has yet to throw any away."""
    board: int
    """How many places the board has."""
    playable: int
    """His own cards and those of the board that can be part of his hand."""
    earners: tuple[Special, ...]
    """The specials that deal him a card whether he likes it or not."""
    facing_matters: bool
    """Whether a hand's worth depends on which of its cards are down."""
    up_cards_in_order: bool
    """Whether every up card is dealt round the table in seat order, and then stays where it is."""
    up_cards_leave: bool
    """Whether an up card can go out of sight, other than in a fold."""
    dropping: tuple[int, ...]
    folding: tuple[int, ...]
    """The places of the board whose step drops their rank from every hand, and folds whoever shows it."""
    folds_by_last_up_cards: bool
    """Whether the up cards that `folding` meets are those of the showdown, so that these tell who is out."""
    may_end_early: bool
    """Whether there can be a showdown before the whole board is turned."""
    deals_again: bool
    """Whether it is a game of several deals. One that only throws in an unopened deal is not."""
    blind: bool
    """Whether a player may hold a card that he cannot look at."""
    flips: bool
    settles: int
    """How often in a deal hands are compared with the game going on. If ever, there is no showdown."""

    @property
    def least_cards(self) -> int:
        return self.down + self.up

    @property
    def thrown(self) -> int:
        return self.given_down + self.given_up - self.least_cards

    @property
    def stacks(self) -> bool:
        """Whether he may throw away any of his cards, and not just down ones."""
        return any(effect.keeps for effect in self.usual)

    @property
    def shown(self) -> int:
        """The most down cards that he picks to turn up at once."""
        return max((effect.shows for effect in self.usual), default=0)

    @property
    def turned(self) -> set[int]:
        """The places of the board that get a card."""
        return {place for effect in self.usual for place in effect.turns}

    @property
    def shared_last_card(self) -> bool:
        """Whether a short deck makes the last card a shared one."""
        return any(effect.or_shared for effect in self.usual)

    @property
    def names_wild(self) -> bool:
        return any(effect.names_wild for effect in self.usual)

    @property
    def betting_rounds(self) -> int:
        return sum(effect.bets for effect in self.usual)

    def effects_from(self, step: int) -> list[Effect]:
        """All that can happen from this index of the plan on."""
        return [effect for stage in self.stages[step:] for effect in stage.within]


def outline_of(game: Game) -> Outline:
    stages, usual = [], []
    down = up = thrown = optional = unseen = flipped = 0
    for step in unroll(game.steps):
        for played in usual_steps(step, down + up):
            usual.append(effect := played.effect)
            held, was_down, (down, up) = down + up, down, effect.after(down, up)
            unseen += down - was_down if effect.seen_by == "nobody" else 0
            if effect.flips:
                down, up, flipped, unseen = down - unseen, up + unseen, flipped + unseen, 0
            thrown += max(held - down - up, 0)
            if effect.optional:
                cards = 1 + sum(len(inner.effect.gives) for inner in played.inner)
                optional += cards if played is step else len(game.deck)
        within = tuple(inner.effect for inner in walk([step]))
        stages.append(
            Stage(step.effect, within, isinstance(step, Repeat) or step.effect.flips, down + up, thrown)
        )

    given_up = sum(each.gives.count("up") + each.shows for each in usual) + flipped if thrown else up
    given_up = min(given_up, down + up + thrown)
    board, every = game.board, [step.effect for step in game.every_step]
    leave = any(effect.replaces or effect.keeps for effect in every)
    return Outline(
        stages=tuple(stages),
        usual=tuple(usual),
        down=down,
        up=up,
        most_cards=min(down + up + optional + _most_earned(game), len(game.deck) - down - up),
        given_down=down + up + thrown - given_up,
        given_up=given_up,
        board=board.size if board else 0,
        playable=down
        + up
        + (board.size if board and any(way.reach(board).shares for way in game.pot.ways) else 0),
        earners=tuple(
            special for special in game.specials if special.when != "in the hole" and special.gives
        ),
        facing_matters=bool(game.wild.hole) or any(way.uses == "down cards" for way in game.pot.ways),
        up_cards_in_order=not leave and _up_cards_go_round(game, every),
        up_cards_leave=leave,
        dropping=tuple(place for each in usual if each.drops for place in each.turns),
        folding=tuple(place for each in usual if each.folds for place in each.turns),
        folds_by_last_up_cards=not game.specials and _up_cards_outlast_the_folds(stages),
        may_end_early=any(rule.exactly == NO_CARDS for rule in game.takes_all),
        deals_again=any(effect.redeals for effect in every),
        blind=any(effect.seen_by != "its owner" for effect in every),
        flips=bool(flipped),
        settles=sum(effect.settles for effect in usual),
    )


def usual_steps(step: Verb, held: int) -> Iterator[Verb]:
    """A step of the plan as it is played by someone who holds this many cards and takes no optional one."""
    if not isinstance(step, Repeat):
        yield step
    elif step.repeat != UNTIL_HANDS_ARE_FULL:
        yield from unroll(step.steps)
    else:
        while held < full_hand(step.steps):
            for inner in unroll(step.steps):
                held = sum(inner.effect.after(held, 0))
                yield inner


def _most_earned(game: Game) -> int:
    """The most cards that specials can deal in one hand. No card earns twice for being up."""
    earned: dict[int | None, int] = {}
    for special in game.specials:
        rank = None if special.rank is None else parse_rank(special.rank)
        earned[rank] = max(earned.get(rank, 0), len(special.gives))
    return sum(cards * (len(game.deck) if rank is None else 4) for rank, cards in earned.items())


def _up_cards_outlast_the_folds(stages: list[Stage]) -> bool:
    later = dropwhile(lambda effect: not effect.folds, (each for stage in stages for each in stage.within))
    return not any(effect.changes_up_cards for effect in later)


def _up_cards_go_round(game: Game, every: list[Effect]) -> bool:
    for_one = [step.effect for path, step in game.located if "then" in path]
    return not (
        (game.board and game.board.matches)
        or any(effect.drops for effect in every)
        or any(special.when == "in the hole" for special in game.specials)
        or any("up" in effect.gives for effect in for_one)
        or any(each.flips for each in every)
        or any(each.shows or each.trades_to or each.either_way or each.optional == "up" for each in every)
        or any("up" in each.gives and (each.up_to or not each.in_seat_order) for each in every)
    )
