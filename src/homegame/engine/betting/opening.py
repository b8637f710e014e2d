"""How a betting round begins: its size, its blinds or forced bet, and who speaks first."""

from homegame.cards import Cards, parse_rank
from homegame.engine import events as e
from homegame.engine.betting.round import Round
from homegame.engine.events import EVERYONE, Action
from homegame.engine.state import Seats, State
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Middle
from homegame.money import Cents
from homegame.ranking.scores import Category, pack
from homegame.rules.extras import STRADDLER
from homegame.rules.resolved import Rules
from homegame.rules.verbs.bets import Bet
from homegame.rules.ways.best_hand import BestHand


def new_round(state: State, step: Bet) -> Round:
    stakes, stud = state.rules.stakes, state.rules.stud
    big = step.is_big(state.rules)
    count = len(state.stacks)
    round = Round([0] * count, [None] * count, stakes.big if big else stakes.small)
    if step.open_pair and not big and stud.open_pair != "nobody":
        paired = tuple([seat for seat in state.live if _has_a_pair(state.up[seat])])
        round.may_bet_big = state.live if paired and stud.open_pair == "anyone" else paired
    if step.needs_pair:
        round.may_open = tuple(
            seat
            for seat in state.live
            if holds_openers(state.rules, step.needs_pair, state.down[seat], state.up[seat], state.middle)
        )
    if step.fold == "only to a raise":
        round.no_folding_up_to = state.amount(step.post)
    return round


def post_and_order(state: State, round: Round, step: Bet) -> Seats:
    """Post any blinds or forced bet, and return the seats that are to act, in order."""
    live = state.live
    if step.forced == "blinds" and state.rules.stakes.blinds:
        blinds, posts = state.rules.stakes.blinds[: len(live)], state.rules.stakes.posts
        posters = live[::-1] if len(live) == 2 else live  # with two players the dealer has the small blind
        straddler = live[STRADDLER] if state.rules.begins_with and len(blinds) > STRADDLER else None
        for seat, blind in (*zip(posters, blinds, strict=False), *zip(posters, posts, strict=False)):
            if blind and state.stacks[seat]:
                put_in(state, round, seat, blind, "straddle" if seat == straddler else "blind")
        _force(round, max(blinds + posts))
        if straddler is not None:
            round.count += 1  # it is the first raise
        last = len(blinds) - 1 - blinds[::-1].index(max(blinds))
        return state.live_from(posters[last] + 1)
    if step.post:
        order = with_chips(state, state.live_from((step.posted_by - 1) % len(state.stacks)))
        if len(order) < 2:
            return ()
        put_in(state, round, order[0], state.amount(step.post), "post")
        _force(round, state.amount(step.post))
        round.acted_at[order[0]] = round.price
        state.opener = state.aggressor = order[0]
        return order[1:]
    if step.forced == "bring-in" and any(state.up):
        return state.live_from(state.worst_showing())
    if isinstance(step.opener, int):
        seats = range(len(state.stacks)) if state.rules.counts_folded_seats else live
        return state.live_from(seats[(step.opener - 1) % len(seats)])
    if step.opener == "last opener" and state.opener is not None:
        return state.live_from(state.opener)
    return state.live_from(state.best_showing())


def put_in(state: State, round: Round, seat: int, total: Cents, action: Action) -> None:
    """Bring a player's bets in this round up to `total`, or as near as his chips allow."""
    stack, bet = state.stacks[seat], round.bets[seat]
    amount = total - bet
    if amount > stack:
        amount, total = stack, bet + stack
    state.stacks[seat], round.bets[seat] = stack - amount, total
    state.staked[seat] += amount
    state.events.append(e.Acted(EVERYONE, seat, action, amount, total))


def with_chips(state: State, seats: Seats) -> Seats:
    """Those of these seats that can still bet."""
    stacks = state.stacks
    if state.spent:
        seats = tuple([seat for seat in seats if seat not in state.spent])
    return tuple([seat for seat in seats if stacks[seat]]) if 0 in stacks else seats


def _force(round: Round, amount: Cents) -> None:
    """A forced bet is the round's first, and is owed in full even if it was posted short."""
    round.price = round.full_price = round.last_raise = amount
    round.count = 1


def _has_a_pair(cards: Cards) -> bool:
    return len({card >> 2 for card in cards}) < len(cards)


def holds_openers(rules: Rules, needs_pair: str, down: Cards, up: Cards, middle: Middle) -> bool:
    wild = Valuer.of(rules).wilds.cards(down, middle)
    least = pack(Category.PAIR, [parse_rank(needs_pair) + 2] * 2)
    return BestHand().dealt_from(rules.game.pack).showing(down + up, wild) >= least
