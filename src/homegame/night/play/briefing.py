"""Who needs the rules card: those who have never played the called game, with its options as they are."""

from collections.abc import Sequence

from homegame.night.night import Night
from homegame.night.storage import experience
from homegame.night.storage.state import Player
from homegame.night.storage.store import fingerprint
from homegame.rules.resolved import Rules


def card_of(rules: Rules) -> int:
    """The house's stakes do not make it another game. The table is told when they change."""
    return fingerprint((rules.game, rules.options))


def look_up(night: Night) -> None:
    """Find out who has played the game that has just been called."""
    state = night.state
    assert state.called is not None
    if state.called.rules != state.last_rules or not all(knows(night, player) for player in night.able()):
        with night.around.store.one_moment() as sql:
            state.briefed = sorted(experience.who_has_played(sql, night.id, state.called.card))
        state.last_rules = state.called.rules


def knows(night: Night, player: Player) -> bool:
    state = night.state
    looked_up = state.called is not None and state.called.rules == state.last_rules
    return bool(player.bot) or (looked_up and player.id in state.briefed)


def deal_in(night: Night, players: Sequence[Player]) -> None:
    state = night.state
    assert state.called is not None
    new = [player.id for player in players if not knows(night, player)]
    night.change.debuts += [experience.Debut(state.called.card, id) for id in new]
    state.briefed += new
