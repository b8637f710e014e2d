"""The bot with its chips outside a betting round: matching the pot, and wagering against it."""

from random import Random

from homegame.bots import contests
from homegame.bots.gains import Gain, Gains, Scales, taking_the_best
from homegame.bots.outlook import AtAGlance, Outlook, Weighed
from homegame.bots.situation import seen
from homegame.bots.temper import Temper
from homegame.cards import Card
from homegame.engine.decisions import Answer, Decision, least_of
from homegame.engine.view import SeatView, View
from homegame.rules.resolved import Rules


def match(outlook: Outlook, decision: Decision) -> Gains:
    """Pay to stay in, or fold."""
    me, view, share = outlook.me, outlook.view, float(outlook.mean_shares([outlook.hand])[0])
    gains = {decision.choose("fold"): Gain(share, 0)}
    if pay := decision.find("pay"):
        beyond = sum(max(each.stake - me.stake - me.stack, 0) for each in view.seats)
        players = len(outlook.rivals) + 1
        later = min((outlook.stake() - view.pot) / players, me.stack - pay.cost)
        pot = view.pot - beyond + pay.cost + later * players
        gains[least_of(decision, pay)] = Gain(
            share, share * (1 + outlook.temper.hope) * pot - pay.cost - later
        )
    return gains


def wager(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    """Wager all that is allowed when the third card is likely enough to fall between."""
    _, edge = wager_odds(rules, view.seats[decision.seat], seen(view) if temper.reading else set())
    choice = decision.choices[-1]
    return (
        decision.choose(choice.id, choice.amount.most) if edge > 0 and choice.amount else decision.harmless()
    )


def wager_odds(rules: Rules, seat: SeatView, gone: set[Card]) -> tuple[float, float]:
    """The chance of a card between his two, and what each cent that he wagers wins on average."""
    bottom, top = sorted(card.rank for card in seat.up[-2:])
    ranks = [card.rank for card in set(rules.deck) - gone or rules.deck]  # with none left, a reshuffle
    wins = [1 if bottom < rank < top else -2 if rank in (bottom, top) else -1 for rank in ranks]
    return wins.count(1) / len(wins), sum(wins) / len(wins)


def in_or_out(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    return contests.in_or_out(rules, view, decision, Random(decision.number), temper.reading)


def keep_or_swap(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    return contests.keep_or_swap(rules, view, decision, Random(decision.number))


def no_chips(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    """Buying is not a move: a table does it for its bots."""
    return decision.harmless()


SCALES: Scales = {"pay": match}
WEIGHED: Weighed = taking_the_best(SCALES)
AT_A_GLANCE: AtAGlance = {"wager": wager, "guts": in_or_out, "swap": keep_or_swap, "chips": no_chips}
