"""Between the deals of one game: antes, chips that have been bought, the next shuffle, and the end."""

from msgspec.structs import replace

from homegame.engine import events as e
from homegame.engine import showdown
from homegame.engine.decisions import Answer, Choice
from homegame.engine.events import EVERYONE, RedealCause
from homegame.engine.settlement import Ending, Reason, SettledPot, Settlement, Share
from homegame.engine.state import Seats, State
from homegame.engine.valuer import Valuer
from homegame.money import Cents, split_evenly
from homegame.rules.verbs.redeals import MOST_DEALS

_NO_CHIPS = (Choice("decline", "Not now"),)


def begin(state: State) -> None:
    """Take the first antes: one for each life, in a game that has lives."""
    rules = state.rules
    if rules.lives:
        ante = rules.stakes.ante
        state.lives = tuple(max(1, min(rules.lives, stack // (ante or 1))) for stack in state.stacks)
        for seat, lives in enumerate(state.lives):
            state.pay(seat, lives * ante, "dead ante")
        state.events.append(e.Tallied(EVERYONE, lives=state.lives))
    else:
        state.take_antes()
    state.legs = (0,) * len(state.stacks) if rules.legs else ()
    state.push(require_cover)


def again(state: State, why: RedealCause, ante: bool) -> None:
    """Leave the pot, and begin the next deal if there is to be one."""
    if state.deal >= MOST_DEALS:
        share(state, "too many deals")
        return
    state.deal += 1
    if state.rules.outline.settles:
        state.live, state.benched = players(state), ()
    state.gather(e.Redealt(EVERYONE, why, state.live if state.rules.outline.settles else ()))
    if why != "unopened":
        _start_afresh(state)
    _bring_chips(state)
    if ante:
        state.take_antes()
    state.push(require_cover)


def _start_afresh(state: State) -> None:
    count = len(state.stacks)
    state.rules, state.valuer = state.called, Valuer.of(state.called)
    state.limits = state.claims = (None,) * count
    state.opener = state.aggressor = state.offer = None
    state.unopened_deals, state.betting_is_off, state.drew = 0, False, ()


def players(state: State) -> Seats:
    """Those who are still in a game that settles each deal. A fold lasts only for the deal."""
    seats = (seat for seat in range(len(state.stacks)) if seat not in state.broke)
    return tuple(seat for seat in seats if not state.lives or state.lives[seat])


def covered(state: State) -> Seats:
    """The live players who may go in."""
    cover = state.rules.cover(state.pot)
    return tuple(seat for seat in state.live if state.stacks[seat] >= cover and seat not in state.broke)


def require_cover(state: State) -> None:
    """Offer chips to whoever cannot cover a match, and end the game if fewer than two can.

    One who has said no is asked again only when the game depends on it.
    """
    if not state.rules.outline.settles:
        return
    able = covered(state)
    short = [seat for seat in state.live if seat not in able]
    asked = [seat for seat in short if len(able) < 2 or seat not in state.refused_chips]
    if asked and state.sells_chips:
        match = state.say(state.rules.match(state.pot))
        prompt = f"A loser pays {match}, so you need that much to go in."
        state.ask_together("chips", prompt, dict.fromkeys(asked, _NO_CHIPS), _offer_closed)
    else:
        _end_if_uncovered(state)


def _offer_closed(state: State, answers: tuple[Answer, ...]) -> None:
    buyers = {seat for seat, _ in state.bought}
    refusers = {*state.refused_chips, *(answer.seat for answer in answers)}
    state.refused_chips = tuple(sorted(refusers - buyers))
    _bring_chips(state)
    state.push(require_cover if buyers else _end_if_uncovered)


def _end_if_uncovered(state: State) -> None:
    if len(covered(state)) < 2 or not state.pot:
        share(state, "no cover")


def _bring_chips(state: State) -> None:
    for seat, cents in state.bought:
        state.stacks[seat] += cents
        state.events.append(e.ChipsCame(EVERYONE, seat, cents))
    state.bought = ()


def share(state: State, ending: Ending | None = None) -> None:
    """End with the pot shared equally by the players who are still in the game."""
    if state.rules.outline.settles:
        _pay_out(state, "shared", players(state), ending)
    else:
        showdown.pay(state, replace(showdown.verdict(state, equally=True), ending=ending))


def award(state: State, winners: Seats, amounts: tuple[Cents, ...] = ()) -> None:
    """End a game that settles each deal. Without `amounts`, the winners take equal parts."""
    _pay_out(state, "won", winners, "won", amounts)


def _pay_out(
    state: State, reason: Reason, seats: Seats, ending: Ending | None, amounts: tuple[Cents, ...] = ()
) -> None:
    part = Share(reason, state.pot, seats, amounts or tuple(split_evenly(state.pot, len(seats))))
    won = dict(zip(seats, part.amounts, strict=True))
    payouts = tuple(won.get(seat, 0) for seat in range(len(state.stacks)))
    showdown.pay(state, Settlement(payouts, (SettledPot(state.pot, seats, (part,)),), ending=ending))
