"""Running a tournament: setting it up, starting it, calling it off, and what it does by itself."""

from collections.abc import Callable, Iterator
from functools import partial

from homegame.night import capacity
from homegame.night.errors import Refused, TooLate
from homegame.night.formats import format_of
from homegame.night.money import bank
from homegame.night.night import Night
from homegame.night.play import dealers_choice, hands, runout
from homegame.night.play.moves import Move
from homegame.night.storage.contest import Contest, Terms
from homegame.night.tournaments import entries, results, schedule, talks
from homegame.tournament.plan import BadPlan, Offer, Plan, check
from homegame.tournament.tournament import Tournament

_FEWEST_BIG_BLINDS = 5


def set_plan(night: Night, plan: Plan) -> None:
    """Of the tournament that is set up or being played; or else of one to follow the hand on the table."""
    state, contest = night.state, night.state.tournament
    if contest and not contest.record.over:
        if plan != contest.record.plan:
            contest.record.revise(plan, night.now)
            _restake(night, contest)
            night.announce(f"The host changed the {'levels' if contest.is_running else 'tournament'}.")
        return
    check(plan)
    if len(state.outcomes) >= capacity.TOURNAMENTS:
        raise Refused(f"{capacity.TOURNAMENTS} tournaments are the most for one night. Open a new table.")
    if night.hand and state.next_plan is None:
        night.announce("A tournament follows this hand.")
    state.next_plan = plan


def start(night: Night) -> None:
    """From the lobby: the tournament that is set up, or after one that is over, a cash game."""
    contest = night.state.tournament
    if contest and contest.record.over:
        _return_to_cash(night)
        night.announce("Now it is a cash game.")
    elif contest and len(night.able()) > 1:
        try:
            contest.record.start(night.now)
        except BadPlan as flaw:
            raise Refused(f"It cannot start: {flaw}. Change the set-up, or seat more players.") from flaw
        entries.collect(night, contest)
        night.announce("The tournament begins.")


def call_off(night: Night) -> None:
    """A hand in play is thrown in, and everything that was paid goes back."""
    state, contest = night.state, night.state.tournament
    if state.next_plan:
        state.next_plan = None
    elif contest is None or contest.record.over:
        raise TooLate("There is no tournament to call off.")
    else:
        contest.untold = None
        _go_to_the_lobby(night)
        entries.refund(night)
        _return_to_cash(night)
    paid = " Everyone has his money back." if contest and contest.is_running else ""
    night.announce(f"The host called off the tournament.{paid}")


def moves(night: Night) -> Iterator[Move]:
    """Of those that are due together, the first is made first."""
    state, contest = night.state, night.state.tournament
    if state.next_plan and night.hand is None and not state.last_hand:
        yield Move(night.now, partial(_set_up, plan=state.next_plan))
    elif contest and contest.is_running:
        yield from (Move(at, partial(make, contest=contest)) for at, make in _duties(night, contest))
    elif contest and not contest.record.over and contest.record.entries != entries.expected(night):
        yield Move(night.now, partial(entries.list_entrants, contest=contest))


def _duties(night: Night, contest: Contest) -> Iterator[tuple[float, Callable[..., None]]]:
    state, record, now = night.state, contest.record, night.now
    if contest.untold is not None and state.phase == "showdown":
        yield runout.ends(night), _tell_result
    for player in map(night.player, contest.deciding):
        if player.unattended or player.bot:
            yield now, partial(_decide_for, id=player.id)
        else:
            yield contest.decide_by, _stop_waiting
    if night.hand is None and results.is_played_out(night, contest):
        yield now, _finish
    yield schedule.next_news(night, contest), _tell_level
    if (overrun := schedule.break_overrun(night, contest)) is not None:
        yield overrun, schedule.give_whole_break
    if night.hand is None and record.offers_add_on(now) and _tempts_a_bot(record, record.plan.add_on):
        for bot in night.able():
            if bot.bot and bot.seated and record.may_add_on(bot.id, now):
                yield now, partial(entries.add_on, player=bot)
    if open := contest.talks:
        if open.stacks != talks.settled_stacks(night, contest):
            yield now, talks.refigure
        elif open.terms and len(open.terms.agreed) == len(open.stacks):
            yield now, partial(_strike_deal, terms=open.terms)
        elif open.fair:
            yield open.until, talks.time_is_up


def _set_up(night: Night, plan: Plan) -> None:
    """The cash game's chips wait for its return. Before its first hand it is as if none had been bought."""
    state = night.state
    _go_to_the_lobby(night)
    for player in state.players:
        if player.chips and not state.hands_played and player.chips == player.bought_in:
            bank.buy(night, player, -player.chips, "buy-in")
        elif player.chips:
            bank.cash_out(night, player)
    state.tournament, state.next_plan = Contest(Tournament(plan)), None
    price = night.money(plan.entry + plan.bounty) if plan.entry + plan.bounty else "nothing"
    night.announce(f"Next is a tournament: {night.chips(plan.chips)} for {price}. Sit out to stay out of it.")


def _return_to_cash(night: Night) -> None:
    """Everyone has the chips that he had before the tournament, or else buys in as if he had just come."""
    night.state.tournament = None
    for player in night.state.players:
        player.chips = 0
        if player.seated:
            format_of(night).give_back(night, player)
            if not player.chips:
                bank.buy(night, player, night.state.settings.buy_in, "buy-in")


def _go_to_the_lobby(night: Night) -> None:
    state = night.state
    if night.hand:
        hands.clear(night)
    night.rules = state.called = state.orbit = state.dealer = state.big_blind = state.paused = None
    state.rotation_hands, state.deal_held, state.last_hand = 0, False, False
    night.begin("lobby")


def _tell_result(night: Night, contest: Contest) -> None:
    format_of(night).tell_result(night)


def _decide_for(night: Night, contest: Contest, id: int) -> None:
    """For a bot, or for a player who has gone. A bot buys no stack that the blinds would take at once."""
    player, record, offer = night.player(id), contest.record, contest.record.plan.rebuy
    is_a_stack = offer is not None and offer.chips >= _FEWEST_BIG_BLINDS * record.level(night.now).big_blind
    if not player.unattended and is_a_stack and _tempts_a_bot(record, offer):
        entries.rebuy(night, contest, player)
    else:
        entries.stay_out(night, player)


def _tempts_a_bot(record: Tournament, offer: Offer | None) -> bool:
    """Whether the chips' share of the pool would be worth two thirds of their price."""
    if offer is None:
        return False
    pool, chips = record.pool + offer.price, record.chips_in_play + offer.chips
    return 3 * offer.chips * pool >= 2 * offer.price * chips


def _stop_waiting(night: Night, contest: Contest) -> None:
    contest.deciding = []


def _tell_level(night: Night, contest: Contest) -> None:
    schedule.tell(night, contest)
    _restake(night, contest)


def _restake(night: Night, contest: Contest) -> None:
    """A game that has been called but not dealt is played at the level as it now is."""
    if night.state.phase == "reading":
        dealers_choice.restake(night)
    elif contest.record.origin is None:
        entries.list_entrants(night, contest)


def _finish(night: Night, contest: Contest) -> None:
    _end(night, partial(results.finish, night, contest))


def _strike_deal(night: Night, contest: Contest, terms: Terms) -> None:
    _end(night, partial(talks.strike, night, contest, terms))


def _end(night: Night, settle: Callable[[], None]) -> None:
    """A night that was to end after this hand still does."""
    last_hand = night.state.last_hand
    _go_to_the_lobby(night)
    settle()
    if last_hand:
        night.state.last_hand = True
        night.begin("waiting")
