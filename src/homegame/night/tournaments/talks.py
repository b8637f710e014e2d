"""Talk of a deal. No hand is dealt meanwhile, and it takes everyone who is left to agree."""

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.night.commands import AnswerDeal, ProposeDeal, Split
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.night.night import Night
from homegame.night.people.tokens import Credential
from homegame.night.storage.contest import Contest, Talks, Terms
from homegame.night.tournaments import entries, results
from homegame.tournament.levels import Chips

TALK_SECONDS = 180
"""After this long with no new offer, play goes on."""
_WORDING: dict[Split, str] = {"icm": "by ICM", "chips": "by chips", "own": "in amounts of their own"}


def ask(night: Night, credential: Credential) -> None:
    contest, _ = _party(night, credential)
    if contest.talks is None:
        contest.talks = Talks(night.next_serial(), night.now + TALK_SECONDS)
        when = " after this hand" if night.state.phase == "playing" else ""
        night.announce(f"{night.name_of(credential)} would like to talk about a deal{when}.")


def settled_stacks(night: Night, contest: Contest) -> dict[int, Chips]:
    """What a deal can be made on: nothing, while a hand or a rebuy is undecided."""
    undecided = night.state.phase == "playing" or contest.untold is not None or contest.deciding
    return {} if undecided or results.is_played_out(night, contest) else results.stacks(night, contest)


def refigure(night: Night, contest: Contest) -> None:
    """The stacks have changed, so any offer lapses."""
    if contest.talks and contest.talks.terms:
        night.announce("The chips have changed, so the offer of a deal lapses.")
    stacks = settled_stacks(night, contest)
    fair = contest.record.chop(stacks) if stacks else None
    contest.talks = Talks(night.next_serial(), night.now + TALK_SECONDS, stacks, fair)


def propose(night: Night, credential: Credential, command: ProposeDeal) -> None:
    """Whoever proposes has agreed. A bot agrees to what its chips are worth by ICM, and to no less."""
    contest, proposer = _party(night, credential)
    talks = _current(contest, command.talks)
    if talks.fair is None:
        raise Refused("A deal can be offered once this hand is over.")
    amounts = {"icm": talks.fair.icm, "chips": talks.fair.chips, "own": list(command.amounts)}[command.split]
    _check(night, contest, amounts)
    agreed = [] if proposer is None else [proposer]
    for id, amount, worth in zip(contest.record.left, amounts, talks.fair.icm, strict=True):
        if (bot := night.player(id)).bot:
            if amount < worth:
                raise Refused(f"{bot.name}, a bot, will take no less than {night.money(worth)}.")
            agreed.append(id)
    talks.number, talks.until = night.next_serial(), night.now + TALK_SECONDS
    talks.terms = Terms(command.split, amounts, agreed)
    night.announce(f"{night.name_of(credential)} proposes a deal {_WORDING[command.split]}.")


def answer(night: Night, credential: Credential, command: AnswerDeal) -> None:
    """One no is enough, whatever it was said to."""
    contest, party = _party(night, credential)
    if not command.agree:
        if contest.talks:
            contest.talks = None
            night.announce(f"{night.name_of(credential)} would rather play on.")
        return
    terms = _current(contest, command.talks).terms
    if terms is None:
        raise Refused("No deal has been offered yet.")
    if party is None:
        raise Forbidden("Only the players who are left can agree to a deal.")
    if party not in terms.agreed:
        terms.agreed.append(party)


def time_is_up(night: Night, contest: Contest) -> None:
    contest.talks = None
    night.announce("No deal was agreed, so play goes on.")


def strike(night: Night, contest: Contest, terms: Terms) -> None:
    night.announce("Everyone has agreed to the deal, and the tournament is over.")
    results.divide(night, contest, dict(zip(contest.record.left, terms.amounts, strict=True)), "deal")


def _party(night: Night, credential: Credential) -> tuple[Contest, int | None]:
    """With the sender, if he is still in. A host who is not may lead the talks, but has no say."""
    is_host = night.is_host(credential)
    player = night.holder(credential) if is_host else night.sender(credential)
    contest = entries.running(night)
    if player and player.id in contest.record.left:
        return contest, night.sender(credential).id
    if not is_host:
        raise Forbidden("Only the players who are left, or the host, can talk about a deal.")
    return contest, None


def _current(contest: Contest, number: int) -> Talks:
    if contest.talks is None or contest.talks.number != number:
        raise TooLate("The deal has changed since then. Look at it again.")
    return contest.talks


def _check(night: Night, contest: Contest, amounts: list[Cents]) -> None:
    left, prizes = contest.record.left, sum(contest.record.prizes_left)
    if len(amounts) != len(left):
        raise BadInput(f"A deal needs an amount for each of the {len(left)} players who are left.")
    if sum(amounts) != prizes:
        raise BadInput(f"The amounts come to {night.money(sum(amounts))}, not to {night.money(prizes)}.")
