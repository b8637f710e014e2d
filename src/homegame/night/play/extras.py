"""The cash-game extras at a table. A straddle or a bomb pot is chosen ahead, so the deal never waits."""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict, replace

from homegame.night.commands import SetExtras
from homegame.night.errors import Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.play import dealers_choice, lineups, plans, shows
from homegame.night.storage.state import BombPots, Player
from homegame.night.storage.store import fingerprint
from homegame.rules.extras import (
    NO_EXTRAS,
    STRADDLER,
    Extras,
    as_bomb_pot,
    can_straddle,
    fitting,
    straddled,
    with_extras,
)
from homegame.rules.resolved import Rules
from homegame.rules.standing import STRADDLING
from homegame.rules.text.extras import opening_line

_NEWS = {
    "straddle": ("Straddles are allowed from the next hand.", "No more straddles."),
    "bomb_pot": ("The dealer may call a bomb pot.", "The dealer may no longer call a bomb pot."),
    "bomb_pot_every": ("One hand in {} is a bomb pot.", "No more regular bomb pots."),
    "run_it_twice": (
        "An all-in may be run twice from the next hand.",
        "From the next hand an all-in is run once.",
    ),
    "rabbit": ("The rabbit may be turned up from the next hand.", "No more rabbits after this hand."),
}


class Prospect(NamedTuple):
    """Of the next hand to be dealt, if nobody comes or goes meanwhile."""

    straddler: Player | None = None
    bomb_caller: Player | None = None
    is_bomb_pot: bool = False


def configure(night: Night, command: SetExtras) -> None:
    if not format_of(night).has_extras:
        raise Refused("The extras are for cash games.")
    before = format_of(night).extras(night)
    changes = {
        key: value for key, value in asdict(command).items() if value not in (UNSET, getattr(before, key))
    }
    if changes:
        night.state.settings.extras = replace(before, **changes)
    for key, value in changes.items():
        night.announce(_NEWS[key][not value].format(value))


def prospect(night: Night) -> Prospect:
    allowed, bombs = format_of(night).extras(night), night.state.bomb_pots or BombPots()
    if not (allowed.straddle or allowed.has_bomb_pots) or not (ring := _next_ring(night)):
        return Prospect()
    if night.rules and (night.state.phase == "reading" or night.is_scheduled or night.state.orbit):
        allowed = _in_the_same_game(night.rules, allowed)
    is_bomb_pot = _is_due(bombs, allowed) or (bombs.called and allowed.bomb_pot)
    may_straddle = allowed.straddle and len(ring) > STRADDLER and not is_bomb_pot
    may_call = allowed.bomb_pot and not (bombs.just_dealt or _is_due(bombs, allowed))
    return Prospect(ring[STRADDLER] if may_straddle else None, ring[-1] if may_call else None, is_bomb_pot)


def will_straddle(player: Player) -> bool:
    return plans.holds(player, STRADDLING) if player.straddle is None else player.straddle


def choose_straddle(night: Night, player: Player, on: bool) -> None:
    if prospect(night).straddler is not player:
        raise TooLate("The next hand is not yours to straddle.")
    player.straddle = on


def call_bomb_pot(night: Night, player: Player, on: bool) -> None:
    if prospect(night).bomb_caller is not player:
        raise TooLate("The next hand is not yours to make a bomb pot.")
    bombs = night.state.bomb_pots or BombPots()
    if on != bombs.called:
        night.state.bomb_pots = replace(bombs, called=on)
        night.announce(f"{player.name} {'calls a' if on else 'takes back the'} bomb pot for the next hand.")


def begin_hand(night: Night, players: list[Player]) -> None:
    """Make the called rules those of this one hand. A straddle that was chosen waits only for a bomb pot."""
    state, allowed = night.state, format_of(night).extras(night)
    assert night.rules is not None and state.called is not None
    rules = with_extras(night.rules, allowed)
    if _begins_a_bomb_pot(night, rules, allowed):
        rules = as_bomb_pot(rules)
        night.announce(opening_line(rules) or "")
    else:
        if can_straddle(rules, [player.chips for player in players]) and will_straddle(players[STRADDLER]):
            rules = straddled(rules)
        for player in state.players:
            player.straddle = None
    if rules is not night.rules:
        night.rules, state.called = rules, replace(state.called, rules=fingerprint(rules))
        night.change.rules.append(rules)


def is_bomb_pot(night: Night) -> bool:
    return night.rules is not None and night.rules.begins_with == "bomb pot"


def repeat_hand(night: Night) -> None:
    """After a misdeal, the hand begins again as it did."""
    if bombs := night.state.bomb_pots:
        night.state.bomb_pots = replace(bombs, again=True)
    if night.rules and night.rules.begins_with == "straddle":
        night.lineup()[STRADDLER].straddle = True


def hunt(night: Night, player: Player, number: int) -> None:
    """A second tap is no error: what it asked for has happened."""
    night.expect(number, "showdown")
    assert night.hand is not None
    if any(night.hand.view(None).rabbit):
        return
    if not night.hand.has_rabbit:
        raise Refused("This hand has no rabbit to turn up.")
    night.hand.hunt()
    night.announce(f"{player.name} turns up the rabbit.")
    shows.keep_on_the_table(night)


def _begins_a_bomb_pot(night: Night, rules: Rules, allowed: Extras) -> bool:
    """Count this hand. One that is due waits for a game that can have it, and one that was called lapses."""
    bombs, here = night.state.bomb_pots or BombPots(), rules.extras or NO_EXTRAS
    is_one = here.has_bomb_pots and (
        bombs.just_dealt if bombs.again else _is_due(bombs, here) or (bombs.called and here.bomb_pot)
    )
    if bombs.called and allowed.bomb_pot and not (is_one or bombs.again):
        night.announce(f"{rules.game.name} cannot be played as a bomb pot.")
    hands = 0 if is_one else bombs.hands + (not bombs.again)
    counted = BombPots(hands, called=bombs.called and bombs.again, just_dealt=is_one)
    night.state.bomb_pots = counted if allowed.has_bomb_pots else UNSET
    return is_one


def _is_due(bombs: BombPots, allowed: Extras) -> bool:
    return allowed.bomb_pot_every is not None and bombs.hands + 1 >= allowed.bomb_pot_every


def _in_the_same_game(rules: Rules, allowed: Extras) -> Extras:
    """A bomb pot has lost its blinds, but the hand after it will have them."""
    return allowed if rules.begins_with == "bomb pot" else fitting(rules, allowed)


def _next_ring(night: Night) -> list[Player]:
    """The players from the next dealer's left; nobody, where that cannot be told yet."""
    state = night.state
    if state.phase not in ("calling", "reading", "playing", "showdown") or not dealers_choice.can_deal(night):
        return []
    assert state.dealer is not None
    dealer = night.player(state.dealer)
    if state.phase in ("playing", "showdown"):
        if state.seating or state.last_hand:
            return []
        dealer = dealer if is_bomb_pot(night) else dealers_choice.next_dealer(night)
    if night.rules is None:
        return dealers_choice.clockwise(night.able(), after=dealer.chair)
    lineup = lineups.coming(night, dealer)
    return lineup.players + lineup.left_out[::-1]
