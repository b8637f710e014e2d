"""`pay`, `limit` and `wager`: money that is not a betting round."""

from homegame.cards import pretty_cards
from homegame.engine import events as e
from homegame.engine.betting.round import OwnLimit
from homegame.engine.decisions import Answer, Choice, Range
from homegame.engine.events import EVERYONE
from homegame.engine.state import Seats, State
from homegame.engine.steps.deals import deal_one
from homegame.engine.steps.registry import plays
from homegame.money import Cents
from homegame.rules.verbs.prices import THE_POT, Limit, Pay, Wager


@plays(Pay)
def pay(state: State, step: Pay, seats: Seats) -> None:
    state.push_each(_ask_to_pay, seats, step)


def _ask_to_pay(state: State, seat: int, step: Pay) -> None:
    price = state.pot if step.pay == THE_POT else state.amount(step.pay)
    if step.at_most:
        price = min(price, state.amount(step.at_most))
    if cost := min(price, state.stacks[seat]):
        choices = (Choice("fold", "Fold"), Choice("pay", "Pay", cost))
        what = "Match the pot" if price == state.pot else f"Pay {state.say(price)}"
        state.ask(seat, "pay", f"{what} to stay in, or fold.", choices, _paid_or_folded, cost)


def _paid_or_folded(state: State, answer: Answer, cost: Cents) -> None:
    if answer.choice == "fold":
        state.fold(answer.seat)
    else:
        state.pay(answer.seat, cost, "match")


@plays(Limit)
def limit(state: State, step: Limit, seats: Seats) -> None:
    own = OwnLimit(state.amount(step.limit), state.amount(step.opening or step.limit), state.rounds + 1)
    state.limits = tuple(own if seat in seats else old for seat, old in enumerate(state.limits))
    state.events += [e.LimitSet(EVERYONE, seat, own.most, own.opening) for seat in seats]


@plays(Wager)
def wager(state: State, step: Wager, seats: Seats) -> None:
    if state.pot_was_emptied:
        state.skip_to_the_end()
    else:
        state.push_each(_deal_the_posts, seats, step)


def _deal_the_posts(state: State, seat: int, step: Wager) -> None:
    if cards := state.up[seat]:  # his last turn's cards have stayed for everyone to see
        state.muck += cards
        state.remove(seat, cards)
    stakes, all_in = state.rules.stakes, state.rules.in_a_tournament and not state.stacks[seat]
    affordable = stakes.ante if all_in else state.stacks[seat] // 2  # half, for the post costs double
    most = min(state.amount(step.at_most), state.dead, affordable)
    if not most or state.cards_left < 3:
        return
    for _ in range(2):
        deal_one(state, seat, up=True)
    low, high = sorted(state.up[seat])
    if high.rank - low.rank < 2:
        state.events.append(e.Wagered(EVERYONE, seat, 0, "no room", 0))
        return
    if all_in:
        _deal_the_third(state, seat, most, low.rank, high.rank, step.refill)
        return
    amounts = Range(min(stakes.step, most), most, stakes.step)
    prompt = f"Bet that the next card falls between {pretty_cards([low])} and {pretty_cards([high])}?"
    choices = (Choice("pass", "Pass"), Choice("wager", "Bet", amount=amounts))
    state.ask(seat, "wager", prompt, choices, _wagered, low.rank, high.rank, step.refill)


def _wagered(state: State, answer: Answer, low: int, high: int, refill: bool) -> None:
    if answer.amount is None:
        state.events.append(e.Declined(EVERYONE, answer.seat, "wager"))
    else:
        _deal_the_third(state, answer.seat, answer.amount, low, high, refill)


def _deal_the_third(state: State, seat: int, amount: Cents, low: int, high: int, refill: bool) -> None:
    deal_one(state, seat, up=True)
    rank = state.up[seat][-1].rank
    if low < rank < high:
        result = e.Wagered(EVERYONE, seat, amount, "between", amount)
    elif not state.stacks[seat]:
        result = e.Wagered(EVERYONE, seat, amount, "missed", 0)
        state.live = tuple(other for other in state.live if other != seat)
    elif rank in (low, high):
        result = e.Wagered(EVERYONE, seat, amount, "post", -2 * amount)
    else:
        result = e.Wagered(EVERYONE, seat, amount, "outside", -amount)
    state.stacks[seat] += result.won
    state.dead -= result.won
    state.events.append(result)
    if not state.dead and refill and seat != state.live[-1]:
        state.pot_was_emptied = True
        state.take_antes()
    elif not state.dead:
        state.skip_to_the_end()
