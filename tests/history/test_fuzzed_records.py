"""Whatever is done to a record, it is refused with a message or it replays with no chip lost."""

import tomllib
from contextlib import suppress
from decimal import Decimal
from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.cards import DECK
from homegame.errors import HomegameError
from homegame.history.record import read_record, split_hands
from homegame.history.replay import replay
from homegame.history.variants import VARIANTS
from homegame.history.writing import write_phh
from homegame.rules.catalogue import load_game
from proofs.second_opinion import play_at_random

CARDS = [*map(repr, DECK), *["??"] * 20]


@cache
def samples():
    random, texts = Random(1), []
    for variant in VARIANTS * 4:
        rules = load_game(variant.game)
        stacks = [random.choice([3, 40, 90, 2000]) for _ in range(random.randint(2, rules.game.seats))]
        hand = play_at_random(rules, stacks, random)
        texts += [write_phh(rules, hand.events), write_phh(rules, hand.events_for(0))]
    return texts


def assert_refused_or_sound(fields):
    with suppress(HomegameError):
        outcome = replay(read_record(fields))
        assert all(stack is None or stack >= 0 for stack in outcome.stacks)
        assert sum(outcome.net) == 0 if outcome.finished else sum(outcome.net) <= 0


def any_action(random):
    who, cards = (
        f"p{random.randint(1, 4)}",
        "".join(random.choices(CARDS, k=random.choice([1, 1, 2, 3, 5, 30]))),
    )
    deeds = [
        "f",
        "cc",
        "pb",
        "sm",
        "sm",
        "sm -",
        "sd",
        f"sm {cards}",
        f"sd {cards}",
        f"cbr {random.randint(0, 99)}",
    ]
    return random.choice([f"d dh {who} {cards}", f"d db {cards}", *(f"{who} {deed}" for deed in deeds)])


def disturb(actions, random):
    at = random.randrange(len(actions) + 1)
    match random.randrange(5):
        case 0:
            actions.insert(at, any_action(random))
        case 1:
            actions[at : at + 1] = random.choice([[], [any_action(random)]])
        case 2:
            actions[at : at + 2] = actions[at : at + 2][::-1]
        case 3:
            actions[at:] = [any_action(random) for _ in range(random.randrange(3))]
        case 4:
            old, new = random.choice(CARDS), random.choice(CARDS)
            actions[:] = [action.replace(old, new) for action in actions]


def test_a_record_with_disturbed_actions_is_refused_or_sound(rounds=1500):
    random = Random(2)
    records = [tomllib.loads(text) for text in samples()]
    for _ in range(rounds):
        fields = random.choice(records)
        actions = list(fields["actions"])
        for _ in range(random.randint(1, 2)):
            disturb(actions, random)
        assert_refused_or_sound(fields | {"actions": actions})


NUMBERS = (
    st.integers()
    | st.integers(0, 60)
    | st.decimals()
    | st.sampled_from([Decimal("inf"), Decimal("1e9999999")])
)
FIELDS = ["variant", "antes", "blinds_or_straddles", "bring_in", "small_bet", "big_bet", "min_bet"]
FIELDS += ["starting_stacks", "actions", "players", "ante_trimming_status", "_big_bet_from"]


@settings(max_examples=300)
@given(st.data(), st.sampled_from(FIELDS))
def test_any_value_in_any_field_is_refused_or_sound(data, name):
    fields = tomllib.loads(data.draw(st.sampled_from(samples())))
    seats = len(fields["antes"])
    value = NUMBERS | st.booleans() | st.text(max_size=6) | st.sampled_from([v.code for v in VARIANTS])
    values = st.lists(NUMBERS, min_size=seats, max_size=seats) | st.lists(value, max_size=3)
    assert_refused_or_sound(fields | {name: data.draw(value | values)})


@settings(max_examples=200)
@given(st.data(), st.text(max_size=4))
def test_any_text_anywhere_is_refused_or_sound(data, noise):
    text = data.draw(st.sampled_from(samples()))
    at = data.draw(st.integers(0, len(text)))
    with suppress(HomegameError):
        for _, fields in split_hands(text[:at] + noise + text[at + data.draw(st.integers(0, 4)) :]):
            assert_refused_or_sound(fields)
