"""Cards that were shown after a hand, laid on its view and added to its story."""

from collections.abc import Iterator

from msgspec.structs import replace

from homegame.cards import Cards, pretty_cards
from homegame.engine.text.explanation import Line, PotStory, explain_view
from homegame.engine.view import SeatView, View
from homegame.night.storage.state import Shown
from homegame.rules.resolved import Rules


def ending(view: View, rules: Rules, shown: Shown) -> tuple[View, tuple[PotStory, ...]]:
    """How a finished hand lies on the table, and what is said of it."""
    stories = explain_view(view, rules)
    if not shown:
        return view, stories
    seats = [_turned(seat, shown[n]) if n in shown else seat for n, seat in enumerate(view.seats)]
    return replace(view, seats=seats), (*stories, PotStory("Shown afterwards", 0, tuple(_told(view, shown))))


def _turned(seat: SeatView, cards: Cards) -> SeatView:
    """Its owner still sees all of a hand that he kept. Of one thrown in, only these cards come back."""
    own = len(seat.down) - seat.forehead - seat.unseen
    down = seat.down if any(seat.down[:own]) else cards + seat.down[min(len(cards), own) :]
    return replace(seat, down=down, label="Shows")


def _told(view: View, shown: Shown) -> Iterator[Line]:
    for number, cards in shown.items():
        seat, own = view.seats[number], number == view.seat
        thrown = "folded" if seat.folded else "mucked" if seat.mucked else None
        said = "You show" if own else f"{seat.name} shows"
        caption = f"{said} from a {thrown} hand" if thrown else said
        yield Line("note", f"{caption}: {pretty_cards(cards)}.", (number,), cards, caption=f"{caption}:")
