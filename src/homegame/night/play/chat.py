"""Chat, and games that players propose."""

from homegame.files import decode_text
from homegame.night import capacity
from homegame.night.commands import Judge
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.night import Night
from homegame.night.people import seat_names
from homegame.night.people.tokens import Credential
from homegame.night.people.typed import one_line
from homegame.night.storage.state import Message, Player, Proposal
from homegame.rules.house import Banned


def say(night: Night, credential: Credential, text: str) -> None:
    if reason := chat_off(night, credential, night.holder(credential)):
        raise Forbidden(reason)
    line = one_line(text, "message", capacity.CHAT_LENGTH)
    night.state.chat.append(Message(night.next_serial(), line, night.name_of(credential)))
    del night.state.chat[: -capacity.CHAT_KEPT]


def chat_off(night: Night, credential: Credential, player: Player | None) -> str | None:
    """Why this viewer, who speaks for `player`, may not chat now. A game's `talk` binds the host too."""
    if (player is None or player.standing == "removed") and not night.is_host(credential):
        shared = player is None and night.seats_on(credential.key)
        return "Tap your name on the table to chat." if shared else "Take a seat to chat."
    talk = night.rules.options.get("talk") if night.rules and night.state.phase == "playing" else None
    if talk == "none":
        return "This game is played in silence, so chat is off until the hand ends."
    if talk == "describe":
        lot = night.hand.view(None).lot if night.hand else None
        if not (lot and lot.card is None and player and night.state.lineup[lot.owner] == player.id):
            return "In this game only the owner of a down card on offer may speak."
    return None


def propose(night: Night, credential: Credential, text: str) -> None:
    state, by = night.state, night.name_of(credential)
    if not format_of(night).takes_proposals:
        raise Forbidden("This is a practice table. Propose the game at your group's table.")
    if ban := seat_names.ban_on_games_from(night, by):
        raise Forbidden(ban)
    if len(text) > capacity.PROPOSAL_LENGTH:
        raise Refused(f"A proposed game may have {capacity.PROPOSAL_LENGTH:,} characters at most.")
    text = decode_text(text.encode(errors="replace"), "the game")
    game = night.around.library.vet(text, night.house, by)
    for earlier in [open for open in state.proposals if (open.by, open.name) == (by, game.name)]:
        _withdraw(night, earlier)
    if len(state.proposals) >= capacity.PROPOSALS:
        raise Refused(f"{capacity.PROPOSALS} games are waiting for the host already.")
    proposal = Proposal(night.next_serial(), by, game.name, game.about)
    state.proposals.append(proposal)
    night.change.proposals[proposal.number] = text
    night.announce(f"{by} proposes a new game, {game.name}.")


def judge(night: Night, command: Judge) -> None:
    proposal = next((open for open in night.state.proposals if open.number == command.proposal), None)
    if proposal is None:
        raise TooLate("That proposal is no longer open.")
    if command.accept:
        if ban := seat_names.ban_on_games_from(night, proposal.by):
            raise Banned(ban)
        text = night.around.store.proposal(night.id, proposal.number)
        night.around.library.add_game(text, night.house, proposal.by)
        night.announce(f"The host accepted {proposal.name}. Any dealer can call it.")
    else:
        night.announce(f"The host turned down {proposal.name}.")
    _withdraw(night, proposal)


def _withdraw(night: Night, proposal: Proposal) -> None:
    night.state.proposals.remove(proposal)
    night.change.proposals[proposal.number] = None
