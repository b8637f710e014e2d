"""PokerKit's opinion of our hands: `python -m proofs.second_opinion --hands 2000`; HORSE, or one `--game`.

The engine plays random deep-stack hands and writes each as PHH. PokerKit is given the actions one by one,
without the repairs that its loader makes, so it refuses any that is out of turn. Then the stacks must match.
Every hand counts. The only change to the house is that an open pair allows no big bet, for PokerKit has none.
"""

import argparse
import re
import sys
import warnings
from collections import Counter
from contextlib import suppress
from random import Random

from msgspec.structs import replace
from pokerkit import HandHistory, parse_action

from homegame.engine import events as e
from homegame.engine.hand import Hand
from homegame.history.writing import write_phh
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.resolved import Rules

AGREED = "agreed"
ODD_CENTS = "PokerKit gives all the odd cents of a tie to its first winner, and we give one to each"
SHARED_CARD = "PokerKit deals the last stud card from the folded hands, and we turn up one to share"
UNEXPLAINED = "UNEXPLAINED"

_WEIGHTS = {"fold": 1, "check": 4, "call": 6, "muck": 1}
"""How much likelier each choice is than the rest, at 2. Most hands reach a showdown."""


def without_open_pairs(rules: Rules) -> Rules:
    return replace(rules, stud=replace(rules.stud, open_pair="nobody"))


def play_at_random(rules: Rules, stacks: list[int], random: Random) -> Hand:
    hand = Hand(rules, stacks, seed=random.getrandbits(64))
    while decision := hand.decision:
        choices = [c for c in decision.choices if c.id != "fold" or not decision.find("check")]
        (choice,) = random.choices(choices, [_WEIGHTS.get(c.id, 2) for c in choices])
        amounts, pick = choice.amount, choice.cards
        amount = amounts.nth(random.randrange(min(len(amounts), 8))) if amounts else None
        cards = random.sample(pick.among, random.randint(pick.least, pick.most)) if pick else ()
        hand.answer(decision.choose(choice.id, amount, cards))
    return hand


def pokerkit_stacks(text: str) -> list[int]:
    """Where PokerKit leaves the stacks. It raises `ValueError` for an action that it does not allow."""
    history = HandHistory.loads(text)
    state = history.create_state()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it remarks on every card that it did not choose itself
        for action in history.actions:
            while state.can_burn_card():
                state.burn_card("??")
            parse_action(state, action)
    if state.status:
        raise ValueError("the hand is not over")
    return list(state.stacks)


def compare(hand: Hand) -> str:
    """`AGREED`, or the way in which PokerKit differs."""
    text = write_phh(hand.rules, hand.events)
    try:
        theirs = pokerkit_stacks(text)
    except ValueError:
        return SHARED_CARD if _agrees_if_dealt_to_each(hand, text) else UNEXPLAINED
    if theirs == list(hand.stacks):
        return AGREED
    return ODD_CENTS if theirs == _with_odd_cents_to_the_first(hand) else UNEXPLAINED


def _with_odd_cents_to_the_first(hand: Hand) -> list[int]:
    assert hand.settlement is not None
    stacks = list(hand.stacks)
    for pot in hand.settlement.pots:
        for share in pot.shares:
            for seat in share.winners[1 : share.amount % len(share.winners)]:
                stacks[seat] -= 1
                stacks[share.winners[0]] += 1
    return stacks


def _agrees_if_dealt_to_each(hand: Hand, text: str) -> bool:
    """Whether all else agrees once PokerKit is told that each player got the shared card as his own."""
    live = set(range(len(hand.stacks)))
    for event in hand.events:
        if isinstance(event, e.Folded):
            live.remove(event.seat)
        elif isinstance(event, e.Shared):
            to_each = ", ".join(f'"d dh p{seat + 1} {event.card}"' for seat in sorted(live))
            text = re.sub(r"sm \w+", "sm -", text.replace(f'"d db {event.card}"', to_each))
            with suppress(ValueError):
                return pokerkit_stacks(text) == _with_odd_cents_to_the_first(hand)
    return False


def survey(hands: int, house: str, seed: int, game: str | None = None) -> Counter[str]:
    rotation = Catalogue().rotation("horse")
    games = [without_open_pairs(load_game(each, house)) for each in ([game] if game else rotation.games)]
    seats = games[0].game.seats if game else rotation.seats
    random, verdicts = Random(seed), Counter[str]()
    for number in range(hands):
        rules = games[number % len(games)]
        stack = 100 * max(rules.stakes.big, rules.stakes.small)
        hand = play_at_random(rules, [stack] * random.randint(2, seats), random)
        verdicts[verdict := compare(hand)] += 1
        if verdict == UNEXPLAINED:
            print(write_phh(rules, hand.events), file=sys.stderr)
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--game", help="any game that PHH has a variant for")
    parser.add_argument("--house", default="casino")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    verdicts = survey(arguments.hands, arguments.house, arguments.seed, arguments.game)
    for verdict, count in verdicts.most_common():
        print(f"{count:6} {verdict}")
    sys.exit(UNEXPLAINED in verdicts)


if __name__ == "__main__":
    main()
