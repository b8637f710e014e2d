"""A game's rules at a level: its kind of limit is kept, and every amount is in chips."""

from collections.abc import Set

from msgspec import UNSET
from msgspec.structs import replace

from homegame.money import CHIPS, Cents
from homegame.rules.game import BOMB_POT
from homegame.rules.resolved import Rules, Stakes
from homegame.rules.verbs.bets import Bet
from homegame.tournament.levels import Chips, Level


def rules_at(cash: Rules, level: Level) -> Rules:
    """`cash` is the game as the house plays it for money. Its prices keep their size beside its bets."""
    limit = cash.stakes.limit
    forced = {step.forced for step in cash.game.every_step if isinstance(step, Bet)}
    stakes = Stakes(
        limit=limit,
        ante=_ante(cash, level, forced),
        blinds=(level.small_blind, level.big_blind) if "blinds" in forced else (),
        bring_in=level.bring_in if "bring-in" in forced else 0,
        small=level.chip if limit == "spread" else level.big_blind,
        big=level.big_bet if limit in ("spread", "fixed") else 0,
        step=level.chip,
        raises=cash.stakes.raises,
        check_raise=cash.stakes.check_raise,
    )
    amounts = {name: _price(cents, cash.stakes, level) for name, cents in cash.amounts.items()}
    return replace(cash, currency=CHIPS, stakes=stakes, amounts=amounts, extras=UNSET)


def _ante(cash: Rules, level: Level, forced: Set[str | None]) -> Chips:
    if cash.game.ante == BOMB_POT:
        return 2 * level.big_blind
    if "blinds" in forced:
        return level.ante
    return level.stud_ante if "bring-in" in forced else level.plain_ante


def _price(cents: Cents, cash: Stakes, level: Level) -> Chips:
    scale = level.big_bet / cash.big if cash.limit in ("spread", "fixed") else level.big_blind / cash.small
    return cents and level.in_chips(cents * scale)
