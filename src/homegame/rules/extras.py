"""The cash-game extras: which of them a house allows, and the rules of a hand that has them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec import UNSET, Meta
from msgspec.structs import replace

from homegame.money import Cents
from homegame.rules.asks import Ask, Asks
from homegame.rules.game import BOMB_POT
from homegame.rules.schema import Part
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.effect import Effect

if TYPE_CHECKING:
    from homegame.rules.resolved import Rules

Often = Annotated[int, Meta(ge=2, le=100)]
STRADDLER = 2
"""The seat after the big blind, with three players or more."""


class Extras(Part, frozen=True, kw_only=True):
    straddle: bool = False
    bomb_pot: bool = False
    """The dealer may call one."""
    bomb_pot_every: Often | None = None
    run_it_twice: bool = False
    rabbit: bool = False

    asks = Asks(
        straddle=Ask("Straddles", hint="The player after the big blind may post twice as much, and act last"),
        bomb_pot=Ask("Bomb pots on the dealer's call", hint="All ante two big blinds, with no first bet"),
        bomb_pot_every=Ask("Regular bomb pots", none="Never", each="One hand in {}"),
        run_it_twice=Ask("Running it twice", hint="After an all-in, if everyone in the hand agrees"),
        rabbit=Ask("The rabbit", hint="Anyone may turn up the board that would have come"),
    )

    @property
    def has_bomb_pots(self) -> bool:
        return self.bomb_pot or self.bomb_pot_every is not None


NO_EXTRAS = Extras()


def with_extras(rules: Rules, allowed: Extras) -> Rules:
    """The rules with those of the `allowed` extras that the game has a place for, and with no others."""
    extras = allowed if allowed == NO_EXTRAS else fitting(rules, allowed)
    if extras == (rules.extras or NO_EXTRAS):
        return rules
    return replace(rules, extras=UNSET if extras == NO_EXTRAS else extras)


def two_big_blinds(rules: Rules) -> Cents:
    """A straddle, and the ante of a bomb pot."""
    return 2 * rules.stakes.blinds[1]


def can_straddle(rules: Rules, stacks: list[Cents]) -> bool:
    """Not with two players, nor with too few chips to put in more than the big blind."""
    if not (rules.extras and rules.extras.straddle) or len(stacks) <= STRADDLER:
        return False
    return stacks[STRADDLER] > rules.stakes.ante + rules.stakes.blinds[1]


def straddled(rules: Rules) -> Rules:
    blinds = (*rules.stakes.blinds, two_big_blinds(rules))
    return replace(rules, stakes=replace(rules.stakes, blinds=blinds), begins_with="straddle")


def as_bomb_pot(rules: Rules) -> Rules:
    """Its ante takes the place of any other, and the round that had the blinds is left out."""
    steps = tuple(step for step in rules.game.steps if not _has_blinds(step))
    return replace(
        rules,
        game=replace(rules.game, steps=steps, ante=BOMB_POT),
        stakes=replace(rules.stakes, ante=two_big_blinds(rules)),
        begins_with="bomb pot",
    )


def board_alone_from(rules: Rules) -> int:
    """The index of the plan from which only bets and board cards are left, none of which touches a hand."""
    game, stages = rules.game, rules.outline.stages
    if (game.board and game.board.matches) or any(each.when == "in the hole" for each in game.specials):
        return len(stages)
    idle = (Effect(bets=True), Effect(lays=True))
    others = (
        index
        for index, stage in enumerate(stages)
        if stage.open_ended or not (stage.effect in idle or stage.effect == Effect(turns=stage.effect.turns))
    )
    return max(others, default=-1) + 1


def fitting(rules: Rules, allowed: Extras) -> Extras:
    """Those that it has a place for. A game that is always a bomb pot posts no blinds, but goes by them."""
    outline, blinds = rules.outline, any(map(_has_blinds, rules.game.steps))
    if outline.deals_again or not rules.stakes.blinds or not (blinds or rules.game.ante == BOMB_POT):
        return NO_EXTRAS
    bombs = blinds and outline.betting_rounds > 1
    twice = any(effect.turns for effect in outline.effects_from(board_alone_from(rules)))
    return Extras(
        straddle=allowed.straddle and blinds and rules.game.seats > STRADDLER,
        bomb_pot=allowed.bomb_pot and bombs,
        bomb_pot_every=allowed.bomb_pot_every if bombs else None,
        run_it_twice=allowed.run_it_twice and twice,
        rabbit=allowed.rabbit and bool(outline.turned),
    )


def _has_blinds(step: object) -> bool:
    return isinstance(step, Bet) and step.forced == "blinds"
