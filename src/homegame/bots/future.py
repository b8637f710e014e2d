"""What the rest of a hand will bring, read from the game's outline and reduced to a few numbers."""

from functools import lru_cache
from typing import NamedTuple

from homegame.engine.streets import Street
from homegame.rules.resolved import Rules

_MOST_SPARES = 4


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
    """Coming draws and passes. One more card to pick the best from is worth about the same as each."""
    drawing: bool
    """This step is such a draw, so those who have yet to act in it have one more spare."""
    throws: int
    """The most cards that this draw or the next replaces, if another follows: they then add up to too many
    for spares to stand in, and the first is made as it really is."""
    takes: bool
    """Players may go on taking cards to get near a number."""
    fills: bool
    """Hands are filled up to a size, so a card that is bought now replaces one to come."""
    one_way: bool
    """A player will have to aim at one side: by declaring, or by stacking fewer cards than he holds.
    Not while cards are still taken: so much of each hand will show that the cards as good as speak."""
    both_ways: bool
    """He may declare both sides, with all the cards that he holds now."""
    gives_away: bool
    """Cards will be rolled before a declare, so the weaker of two hands often sees which side is free."""
    bets: int
    """Betting rounds after this step. Cards that are still to be taken count as one more."""

    @property
    def later_draws(self) -> int:
        """Those after this draw or the next."""
        return self.spares - (not self.drawing)

    def cards_for(self, holding: int) -> tuple[int, int]:
        """The down and up cards still to come to a player who holds this many."""
        owed = self.held - holding if self.fills else max(self.held - holding, 0)
        down, up = (self.downs + owed, self.ups) if self.owed_down else (self.downs, self.ups + owed)
        return max(down, 0) + self.spares, max(up, 0)


@lru_cache(maxsize=1024)
def future_of(rules: Rules, step: int, last_time: bool = False) -> Future:
    """With `last_time`, a step that comes round for as long as anyone takes a card will not come again."""
    game, outline = rules.game, rules.outline
    now, later = outline.stages[step], outline.stages[step + 1 :]
    again = now.open_ended and not (last_time and any(each.optional for each in now.within))
    ahead = outline.effects_from(step if again else step + 1)
    size, downs, ups, picks = now.held, 0, 0, False
    for stage in later:
        added, size = stage.held - size, stage.held
        down = min(max(added, 0), stage.effect.gives.count("down"))
        turned = min(stage.effect.shows, downs)
        downs, ups = downs + down - turned, ups + max(added, 0) - down + turned
        picks |= stage.effect.keeps is not None and added < 0

    counted = any(way.target is not None for way in game.pot.ways)
    enough = game.pot.showing.size if game.pot.showing else 5
    picks_best = (
        not counted and not game.points and (size >= enough or outline.playable > outline.least_cards)
    )
    spares = sum(
        bool(each.passes or ((each.replaces or each.optional) and not each.priced)) for each in ahead
    )
    drawing = picks_best and bool(now.effect.replaces) and not now.effect.priced
    draws = [each.replaces for each in (*[now.effect] * drawing, *ahead) if each.replaces and not each.priced]
    declares = any(stage.effect.declares for stage in (now, *later))
    takes = counted and any(each.optional for each in ahead)
    return Future(
        held=now.held,
        owed_down=now.effect.gives[-1:] == ("down",) or now.effect.either_way,
        downs=downs,
        ups=ups,
        spares=min(spares, _MOST_SPARES) if picks_best else 0,
        drawing=drawing,
        throws=draws[0] if picks_best and len(draws) > 1 and not (downs or ups) else 0,
        takes=takes,
        fills=any(each.trades_to for each in ahead),
        one_way=(declares and not takes) or picks,
        both_ways=declares and not picks,
        gives_away=declares and any(each.rolls for each in ahead),
        bets=sum(each.bets for each in ahead) + takes,
    )


def is_last_time(street: Street) -> bool:
    """Whether nobody took a card at the offer before this betting round."""
    return all(each.drew == 0 for each in street.players)
