"""A game that is called for a whole orbit: everyone deals it once, from the player who called it."""

from homegame.night.errors import Forbidden
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.storage.state import Orbit, Player


def begin(night: Night, caller: Player) -> None:
    assert night.state.called is not None
    night.state.orbit = Orbit(night.state.called, [caller.id])
    night.announce(f"{caller.name} calls {night.state.called.name} for a whole orbit.")


def end(night: Night, credential: Credential) -> None:
    """A tap that comes too late is no error: what it asked for has happened."""
    host = night.is_host(credential)
    sender, orbit = None if host else night.sender(credential), night.state.orbit
    if orbit is None:
        return
    if sender and sender.id != orbit.dealers[0]:
        raise Forbidden("Only the player who called the orbit, or the host, can end it.")
    night.state.orbit = None
    night.announce(f"The orbit of {orbit.called.name} is cut short. The next dealer calls a game.")
