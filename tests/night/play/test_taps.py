"""No game asks for a tap that decides nothing, and whom a table waits for tells nothing of hidden cards."""

import re
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from homegame import Hand, load_game, wire
from homegame.engine.decisions import least_of
from homegame.rules.catalogue import Catalogue
from homegame.rules.problems import BadFile
from homegame.rules.resolver import resolve
from homegame.rules.standing import standing_choices
from proofs.game_files import invented_game
from proofs.invariants import any_answer
from proofs.taps import cost, legal_answers, waits

CATALOGUE = Catalogue()
TOLL = """name = "Toll"
extends = "baseball"
specials = [
  { when = "in the hole", rank = "4", then = [{ deal = "down" }] },
  { when = "in the hole", rank = "5", then = [{ pay = "pot" }, { deal = "down" }] },
]
"""


def own(text):
    return resolve(CATALOGUE.parse_game(text), CATALOGUE.house())


@pytest.fixture(scope="module")
def every_rules():
    """The shipped games, and some such as a host might write."""
    invented = []
    for number in range(40):
        with suppress(BadFile):
            invented.append(own(invented_game(CATALOGUE, Random(number))))
    assert len(invented) >= 5
    return [*(load_game(game.id) for game in CATALOGUE.games()), own(TOLL), *invented]


def test_no_decision_that_is_waited_for_has_only_one_answer(every_rules):
    for rules in every_rules:
        for seed, stacks in enumerate([[10_000] * 4, [10_000, 12, 60, 175], [400, 400]]):
            hand, rng = Hand(rules, stacks[: rules.game.seats], seed=seed), Random(seed)
            for decision in waits(hand):
                assert legal_answers(decision) > 1, f"{rules.game.id} asks {decision}"
                hand.answer(any_answer(decision, rng, folding=0.1))


def test_baseball_costs_a_player_who_only_calls_at_most_seven_taps_with_next_hand():
    asked, taps, _, lone = cost(load_game("baseball"), 100)
    assert asked > 10.5 and taps + 1 <= 7 and lone == 0


def trace(hand, habits):
    """Each wait: how much of the hand is public by then, and who is waited for."""
    seen = []
    for decision in waits(hand, habits):
        if decision.topic == "muck":  # that a hand is beaten is rightly known
            break
        seen.append((len(hand.events_for(None)), decision.seat))
        staying = next(choice for choice in decision.choices if choice.id != "fold")
        hand.answer(least_of(decision, staying))
    return seen


@pytest.mark.parametrize("standing", ["usual", "off"])
def test_whom_the_table_waits_for_follows_from_what_is_public(every_rules, standing):
    compared = 0
    for rules in every_rules:
        habits = {each.id: False for each in standing_choices(rules) if standing == "off"}
        if standing == "off" and not any(each.usual for each in standing_choices(rules)):
            continue
        for seed in range(2):
            stacks = [10_000] * min(4, rules.game.seats)
            real = Hand(rules, stacks, seed=seed)
            waited, public = trace(real, habits), real.events_for(None)
            deck, faces = real.events[0].deck, wire.encode(public[: waited[-1][0] if waited else 0]).decode()
            shown = set(re.findall(r'"(\w\w)"', faces))
            hidden = [card for card in rules.deck if str(card) not in shown]
            swap = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
            top = tuple(swap.get(card, card) for card in deck.order(rules.deck))
            other = Hand(rules, stacks, deck=replace(deck, top=top))
            otherwise = trace(other, habits)
            pairs = enumerate(zip(public, other.events_for(None), strict=False))
            alike = next((index for index, (one, two) in pairs if one != two), len(public))
            waited, otherwise = ([wait for wait in each if wait[0] <= alike] for each in (waited, otherwise))
            assert waited == otherwise, f"a hidden card shows through in {rules.game.id}"
            compared += len(waited)
    assert compared > 50


def test_a_hole_card_is_turned_up_unasked_only_where_that_costs_nothing():
    usual = {each.label: each.usual for each in standing_choices(own(TOLL)) if each.lasts == "game"}
    assert usual == {"Turn up my fours": True, "Turn up my fives": False}
