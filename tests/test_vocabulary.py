"""Every verb, topic, choice and way to win is whole: told, played, answered, numbered and in the workshop."""

from collections import defaultdict
from random import Random
from typing import get_args

import pytest

from generate.forms import kind_of
from homegame import Hand, explain
from homegame.bots import bot
from homegame.bots.policies import make_policy
from homegame.engine import events as e
from homegame.engine.steps import PLAYS
from homegame.rules.catalogue import Catalogue
from homegame.rules.extras import Extras, with_extras
from homegame.rules.resolver import resolve
from homegame.rules.text.cards import rules_card
from homegame.rules.topics import BETTING, CHOICES, TOPICS, Topic
from homegame.rules.verbs import Step
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import Verb
from homegame.rules.ways import Side
from homegame.rules.ways.way import Way
from homegame.simulation.actions import ACTIONS
from proofs.invariants import any_answer

ANYWHERE = {"hole", "muck", "twice"}
"""The topics that specials, showdowns and extras ask, and no verb."""


def family(base):
    """The classes at the tips of its tree, whether or not the schema lists them."""
    return {tip for child in base.__subclasses__() for tip in family(child)} or {base}


def every_rules():
    catalogue = Catalogue()
    for game in catalogue.games():
        switched = {name: True for name in game.options if name not in game.number_options}
        yield from {resolve(game, catalogue.house(), options) for options in ({}, switched)}
    yield with_extras(resolve(catalogue.game("nl-holdem"), catalogue.house()), Extras(run_it_twice=True))


def lacks_of_verbs(rules_using):
    for verb in family(Verb):
        if verb not in get_args(Step):
            yield f"{verb.__name__} is not in rules.verbs.Step"
        assert kind_of(verb)["group"], f"{verb.__name__} is under no heading of the workshop"
        if verb not in PLAYS:
            yield f"no function @plays({verb.__name__})"
        if verb not in rules_using:
            yield f"no shipped game uses {verb.__name__}, so nothing tests it"
        for rules in rules_using[verb][:1]:
            step = next(step for step in rules.game.every_step if type(step) is verb)
            said = [step.told(rules), step.cue(), *([step.told_to_one(rules)] if verb.personal else [])]
            assert all(said) and isinstance(step.effect, Effect) and rules_card(rules).sections


def lacks_of_ways(rules_using):
    for way in family(Way):
        if way not in get_args(Side):
            yield f"{way.__name__} is not in rules.ways.Side"
        assert all(kind_of(way, side)["name"] for side in way.sides)
        if way not in rules_using:
            yield f"no shipped game is won by {way.__name__}, so nothing tests it"
        for rules in rules_using[way][:1]:
            half = next(half for half in rules.halves if type(half.way) is way)
            assert half.way.prize() and half.way.label(half.name) and half.name in way.sides


def lacks_of_topics(asked):
    owned = {topic for verb in get_args(Step) for topic in verb.topics} | ANYWHERE
    for topic in {*get_args(Topic), *TOPICS, *owned, *asked}:
        for has, what in (
            (topic in get_args(Topic), "place in Topic"),
            (topic in TOPICS and TOPICS[topic].awaited, "sentences in TOPICS"),
            (topic in owned, "verb that names it"),
            (topic in (*BETTING, *bot.WEIGHED, *bot.AT_A_GLANCE), "answer from the bot"),
            (topic in asked, "shipped game that asks it"),
        ):
            if not has:
                yield f"the topic {topic!r} has no {what}"


def lacks_of_choices(asked):
    kinds = {kind for question in TOPICS.values() for kind in question.kinds}
    for kind in kinds ^ {choice.partition(":")[0] for choice in CHOICES}:
        yield f"the choice {kind!r} is in only one of TOPICS and CHOICES"
    for topic, turns in asked.items():
        for choice in {choice for _, view in turns for choice in view.decision.choices}:
            if choice.id not in ACTIONS or choice.kind not in TOPICS[topic].kinds or not choice.label:
                yield f"the choice {choice.id!r} of {topic!r} has no action number, place in TOPICS or label"


@pytest.fixture(scope="module")
def catalogue_played():
    """Which rules use each verb and way, and each topic's decisions in a few hands of every game."""
    rules_using, asked = defaultdict(list), defaultdict(list)
    for rules in every_rules():
        for part in {*map(type, rules.game.every_step), *map(type, rules.game.pot.ways)}:
            rules_using[part].append(rules)
        may_ask = {topic for step in rules.game.every_step for topic in step.topics} | ANYWHERE
        for seed in range(2):
            stacks = [5000, 5000, 5000, 15 if rules.outline.settles else 5000]  # too few for a match
            hand, rng = Hand(rules, stacks, seed=seed, sells_chips=True), Random(seed)
            while decision := hand.decision:
                assert decision.topic in may_ask, f"no verb of {rules.game.id} names {decision.topic!r}"
                asked[decision.topic].append((rules, hand.view(decision.seat)))
                hand.answer(any_answer(decision, rng, folding=0))
            declined = {event.topic for event in hand.events if isinstance(event, e.Declined)}
            assert all(TOPICS[topic].declined for topic in declined)
            assert explain(hand.settlement, rules, "ABCD") or rules.against_the_pot
    return rules_using, asked


def test_nothing_in_the_language_lacks_its_sentences_answers_number_or_field(catalogue_played):
    rules_using, asked = catalogue_played
    lacks = [*lacks_of_verbs(rules_using), *lacks_of_ways(rules_using), *lacks_of_topics(asked)]
    assert lacks + list(lacks_of_choices(asked)) == []
    for turns in asked.values():
        rules, view = turns[0]
        for name in ("bot", "steady", "call", "random"):
            view.decision.validate(make_policy(name).decide(rules, view))
