"""The bot with its cards: drawing, passing, stacking, showing and declaring. It tries each way."""

from itertools import combinations
from math import comb

from homegame.bots.gains import Gain, Gains, Scales, best_of, gains_of, taking_the_best
from homegame.bots.outlook import AtAGlance, Outlook, Prospect, Weighed
from homegame.bots.temper import Temper
from homegame.cards import Card, Cards, without
from homegame.engine.decisions import Answer, Decision, Pick, least_of
from homegame.engine.view import View
from homegame.rules.resolved import Rules
from homegame.rules.standing import is_a_gain

_MOST_WAYS = 64
"""With more ways than this to pick some number of cards, only the weakest cards are considered."""
_HABIT = 0.05
"""The share of the pot that it must gain to take a card, or to stand, against the custom of such a hand."""
_SECRECY = 0.02
"""What hiding a useful card is worth, beside the share that the card itself brings."""
_DOUBT = 0.02
"""By how much declaring both must be better, since a small misreading then costs everything."""
_CLOSE_CLAIMS = 0.1
"""Declarations are close if their shares of the pot differ by less."""


def draw(outlook: Outlook, decision: Decision) -> Gains:
    """Replace the cards that add most to its share, after their price."""
    answers, prices = [decision.harmless()], [0]
    for choice in decision.choices:
        if pick := choice.cards:
            for count in range(pick.least, pick.most + 1):
                for way in _ways(outlook, pick, count):
                    answers.append(decision.choose(choice.id, cards=way))
                    prices.append(pick.prices[count] if pick.prices else 0)
    shares = outlook.shares([outlook.hand.replacing(answer.cards) for answer in answers])
    return gains_of(answers, shares.mean(axis=1), shares @ outlook.weights() * outlook.stake() - prices)


def part_with(outlook: Outlook, decision: Decision) -> Gains:
    """Discard cards, or pass them on and get as many back."""
    pick = _pick(decision)
    ways = _ways(outlook, pick, pick.least)
    after = outlook.hand.replacing if decision.topic == "pass" else outlook.hand.less
    shares = outlook.mean_shares(list(map(after, ways)))
    return gains_of(
        (decision.choose(decision.topic, cards=way) for way in ways), shares, shares * outlook.stake()
    )


def keep_for_stack(outlook: Outlook, decision: Decision) -> Gains:
    """Which cards to stack, in no order."""
    rules, pick = outlook.setting.rules, _pick(decision)
    kept = [without(pick.among, way) for way in _ways(outlook, pick, len(pick.among) - pick.most)]
    gifts = [sum(_gifts(rules, card) for card in cards) for cards in kept]
    tolls = [max(sum(_tolls(rules, card) for card in cards) - 1, 0) for cards in kept]
    shares = outlook.mean_shares([Prospect(cards, (), gift) for cards, gift in zip(kept, gifts, strict=True)])
    # A match of the pot is lost unless the hand wins. One card that must pay can go last, unrolled.
    worths = (shares - (1 - shares) * tolls) * outlook.stake()
    return gains_of((decision.choose("stack", cards=cards) for cards in kept), shares, worths)


def stack(outlook: Outlook, decision: Decision) -> Answer:
    """Keep the best cards, and roll them so as to say least: the ones that it can best spare come first."""
    rules, best = outlook.setting.rules, best_of(keep_for_stack(outlook, decision)).cards
    spared = dict(
        zip(best, outlook.mean_shares([Prospect(best, ()).replacing((c,)) for c in best]), strict=True)
    )
    order = sorted(best, key=lambda c: (_tolls(rules, c) - _gifts(rules, c), -spared[c]))
    return decision.choose("stack", cards=order)


def show(outlook: Outlook, decision: Decision) -> Gains:
    """Turn up what leaves the best hand, or where that is all one, what gives least away."""
    hand, pick = outlook.hand, _pick(decision)
    ways = _ways(outlook, pick, pick.least)
    shown, spared = outlook.mean_shares([*map(hand.showing, ways), *map(hand.replacing, ways)]).reshape(2, -1)
    worths = (shown + _SECRECY * spared) * outlook.stake()
    return gains_of((decision.choose("show", cards=way) for way in ways), shown, worths)


def face(outlook: Outlook, decision: Decision) -> Gains:
    """Take the next card up, or turn up the hole card and take it down."""
    hand = outlook.hand
    hole = hand.down[:1]
    up, down, spared = outlook.mean_shares(
        [
            hand._replace(fresh_up=1),
            hand.showing(hole)._replace(fresh_down=1),
            hand.less(hole)._replace(fresh_down=1, fresh_up=1),
        ]
    )
    worths = [each * outlook.stake() for each in (up, down + _SECRECY * (spared - up))]
    return gains_of(map(decision.choose, ("up", "down")), (up, down), worths)


def take(outlook: Outlook, decision: Decision) -> Gains:
    hand, choice = outlook.hand, decision.choices[-1]
    ahead = outlook.setting.rules.outline.effects_from(outlook.view.step)
    down = next(effect.optional for effect in ahead if effect.optional) == "down"
    taken = hand._replace(fresh_down=int(down), fresh_up=int(not down))
    standing, waiting, taking = outlook.mean_shares([hand._replace(stands=True), hand, taken])
    usual = _HABIT if outlook.usually_takes() else -_HABIT
    worth = (taking - standing + usual) * outlook.stake()
    earlier = [outlook.view.seats[seat] for seat in outlook.view.contenders if seat < decision.seat]
    asked_again = any(each.drew for each in earlier)
    declining = max(standing, waiting) if asked_again else standing
    return gains_of(
        (decision.harmless(), least_of(decision, choice)), (declining, taking), (0, worth - choice.cost)
    )


def declare(outlook: Outlook, decision: Decision) -> Gains:
    return {
        decision.choose(claim): Gain(share, (share - _DOUBT * (claim == "both")) * outlook.stake())
        for claim, share in outlook.by_claim().items()
    }


def declare_unguessably(outlook: Outlook, decision: Decision) -> Answer:
    """Always to take the best of two close claims would tell a rival which side to take."""
    gains, usual = declare(outlook, decision), decision.choose(outlook.usual_claim())
    best = best_of(gains)
    return usual if gains[best].share - gains[usual].share < _CLOSE_CLAIMS else best


def turn_up_hole(rules: Rules, view: View, decision: Decision, temper: Temper) -> Answer:
    """Show a card in the hole if that brings another and costs nothing."""
    gains = is_a_gain([each for each in rules.game.specials if each.when == "in the hole"])
    return least_of(decision, decision.choices[-1]) if gains else decision.harmless()


def _pick(decision: Decision) -> Pick:
    return next(choice.cards for choice in decision.choices if choice.cards)


def _ways(outlook: Outlook, pick: Pick, count: int) -> list[Cards]:
    among = pick.among
    if comb(len(among), count) > _MOST_WAYS:
        spared = outlook.mean_shares([outlook.hand.replacing((card,)) for card in among])
        among = tuple(among[place] for place in (-spared).argsort(kind="stable"))
        while comb(len(among), count) > _MOST_WAYS:
            among = among[:-1]
    return list(combinations(among, count))


def _gifts(rules: Rules, card: Card) -> int:
    """How many cards it earns by being rolled."""
    return sum(len(each.gives) for each in rules.game.specials if each.when == "rolled" and each.fits(card))


def _tolls(rules: Rules, card: Card) -> int:
    return sum(each.tolls for each in rules.game.specials if each.when == "rolled" and each.fits(card))


SCALES: Scales = {
    "draw": draw, "discard": part_with, "pass": part_with, "stack": keep_for_stack, "show": show,
    "facing": face, "take": take, "declare": declare,
}  # fmt: skip
WEIGHED: Weighed = taking_the_best(SCALES) | {"stack": stack, "declare": declare_unguessably}
AT_A_GLANCE: AtAGlance = {
    "hole": turn_up_hole,
    "muck": lambda rules, view, decision, temper: decision.harmless(),
    "twice": lambda rules, view, decision, temper: decision.choose("agree"),
}
