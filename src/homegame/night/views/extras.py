"""The cash-game extras, as every viewer is sent them."""

from msgspec import convert

from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import extras
from homegame.night.views.snapshot import AllowedExtras, TableExtras


def on_offer(night: Night) -> TableExtras | None:
    if not format_of(night).has_extras:
        return None
    straddler, bomb_caller, is_bomb_pot = extras.prospect(night)
    return TableExtras(
        allowed=convert(format_of(night).extras(night), AllowedExtras, from_attributes=True),
        straddler=straddler.id if straddler else None,
        straddling=straddler is not None and extras.will_straddle(straddler),
        bomb_caller=bomb_caller.id if bomb_caller else None,
        bomb_pot=is_bomb_pot,
        rabbit=night.hand is not None and night.hand.has_rabbit,
    )
