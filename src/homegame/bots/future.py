"""What the rest of a hand will bring, read from the game's steps and reduced to a few numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from homegame.rules.game import Nearest
from homegame.rules.resolved import Rules
from homegame.rules.steps import (
    UNTIL_HANDS_ARE_FULL,
    Auction,
    Bet,
    Deal,
    Declare,
    Discard,
    Draw,
    Offer,
    Pass,
    Repeat,
    Show,
    Stack,
    Step,
    Take,
    walk,
)

_MOST_SPARES = 4
_CHOOSING: dict[type, float] = {Pass: 1.5, Stack: 3.0, Discard: 1.0}
"""How much each kind of choice among cards tilts a hand towards the strong end."""


class Future(NamedTuple):
    """The outlook from one step of the plan."""

    held: int
    """How many cards a player should hold once this step is done."""
    owed_down: bool
    """Whether a card that this step still owes him comes down."""
    downs: int
    ups: int
    """With `downs`, the cards that later steps deal him."""
    spares: int
    """Coming draws and passes. One more card to pick five from is worth about the same as each."""
    drawing: bool
    """This step is such a draw, so those who have yet to act in it have one more spare."""
    takes: bool
    """Players may go on taking cards to get near a number."""
    fills: bool
    """Hands are filled up to a size, so a card that is bought now replaces one to come."""
    one_way: bool
    """A player will have to aim at one side: by declaring, or by stacking fewer cards than he holds."""
    declares: bool
    bets: int
    """Betting rounds after this step."""
    chosen: float
    """How much players have improved their hands by choosing among cards."""
    free_draws: int
    """Free draws so far, this step included."""

    def cards_for(self, holding: int) -> tuple[int, int]:
        """The down and up cards still to come to a player who holds this many."""
        owed = self.held - holding if self.fills else max(self.held - holding, 0)
        down, up = (self.downs + owed, self.ups) if self.owed_down else (self.downs, self.ups + owed)
        return max(down, 0) + self.spares, max(up, 0)


@lru_cache(maxsize=1024)
def future_of(rules: Rules, step: int) -> Future:
    past, later = rules.plan[: step + 1], rules.plan[step + 1 :]
    now, held = past[-1], _size_after(past, 0)
    # A step that repeats until something happens may come round again.
    ahead = list(walk([now, *later] if isinstance(now, Repeat) else later))
    size, downs, ups, picks = held, 0, 0, False
    for each in later:
        added = _size_after([each], size) - size
        size += added
        if isinstance(each, Show):
            turned = min(each.show, downs)
            downs, ups = downs - turned, ups + turned
        elif added > 0:
            down = min(added, each.deal.split().count("down")) if _is_plain_deal(each) else 0
            downs, ups = downs + down, ups + added - down
        picks |= isinstance(each, Stack) and added < 0

    game = rules.game
    counted = any(isinstance(side, Nearest) for side in (game.pot.high, game.pot.low))
    picks_five = bool(
        not counted and not game.points and (size >= 5 or (game.board and not game.board.matches))
    )
    spares = sum(
        isinstance(each, Pass) or (isinstance(each, Draw | Take) and not each.price) for each in ahead
    )
    declares = any(isinstance(each, Declare) for each in (now, *later))
    return Future(
        held=held,
        owed_down=isinstance(now, Deal) and now.deal.split()[-1] == "down",
        downs=downs,
        ups=ups,
        spares=min(spares, _MOST_SPARES) if picks_five else 0,
        drawing=picks_five and isinstance(now, Draw) and not now.price,
        takes=counted and any(isinstance(each, Take) for each in ahead),
        fills=any(isinstance(each, Auction) for each in ahead),
        one_way=declares or picks,
        declares=declares,
        bets=sum(isinstance(each, Bet) for each in ahead),
        chosen=sum(_choosing(each, _size_after(past[:at], 0)) for at, each in enumerate(past[:-1])),
        free_draws=sum(isinstance(each, Draw) and not each.price for each in past),
    )


def _is_plain_deal(step: Step) -> TypeGuard[Deal]:
    return isinstance(step, Deal) and "or" not in step.deal.split()


def _choosing(step: Step, size: int) -> float:
    return 0 if isinstance(step, Stack) and step.stack >= size else _CHOOSING.get(type(step), 0)


def _size_after(steps: Sequence[Step], size: int) -> int:
    """How many cards a player holds after these steps, if he takes no optional one."""
    for step in steps:
        match step:
            case Deal():
                dealt = len(step.deal.split()) if _is_plain_deal(step) else 1
                size = size + dealt if step.up_to is None else max(size, min(size + dealt, step.up_to))
            case Offer():
                size += 1
            case Stack():
                size = min(size, step.stack)
            case Discard():
                size = max(size - step.discard, 0)
            case Repeat() if step.repeat == UNTIL_HANDS_ARE_FULL:
                size = max([size, *(each.up_to or 0 for each in walk(step.steps) if isinstance(each, Deal))])
    return size
