"""The choices that one player may make ahead of time, as he is sent them."""

from homegame.engine.view import View
from homegame.night.night import Night
from homegame.night.play import plans
from homegame.night.storage.state import Player
from homegame.night.views.snapshot import OfferedPlan


def offered(night: Night, player: Player, view: View | None) -> list[OfferedPlan]:
    advances = [
        OfferedPlan(each.id, each.label, "turn", each.id == player.advance, price=each.price)
        for each in plans.advances(night, view)
    ]
    return advances + [
        OfferedPlan(each.id, each.label, each.lasts, plans.holds(player, each), tuple(each.takes))
        for each in plans.standings(night, view)
    ]
