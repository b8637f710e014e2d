from random import Random

import numpy as np
import pytest

from homegame.engine.decisions import Range
from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.errors import IllegalAnswer
from homegame.rules.catalogue import Catalogue, load_game
from homegame.simulation.actions import ACTIONS, sizes
from homegame.simulation.features import features, money_unit
from homegame.simulation.table import winnings

checks = pytest.importorskip("pettingzoo.test", reason="the rl extra is not installed")
from homegame.simulation.environment import env  # noqa: E402

GAMES = sorted(game.id for game in Catalogue().games())


# PettingZoo warns of an observation with a mask in it for every environment but its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.parametrize("game", GAMES)
def test_every_game_passes_pettingzoos_own_api_test(game, capsys):
    checks.api_test(env(game, 3), num_cycles=20)
    assert "Passed API test" in capsys.readouterr().out


def test_a_seed_repeats_an_episode():
    checks.seed_test(lambda: env("auction", 3))


@pytest.mark.parametrize("game", ["auction", "anaconda", "nl-holdem"])
def test_rewards_are_the_hands_winnings(game):
    table, random, rewards = env(game, 4, render_mode="ansi"), Random(1), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, rewards[agent], over, _, _ = table.last()
        table.step(None if over else random.choice(np.flatnonzero(seen["action_mask"])))
    hand = table.unwrapped.hand
    cents = [rewards[agent] * money_unit(hand.rules) for agent in table.possible_agents]
    assert cents == pytest.approx(winnings(hand))
    assert max(cents) > 0
    assert "Seat 1" in table.render()


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env("holdem")
    table.reset(seed=1)
    before = table.unwrapped.hand.events
    with pytest.raises(IllegalAnswer, match=r"2 \(call\)"):
        table.step(ACTIONS.index("both"))
    assert table.unwrapped.hand.events == before


def test_an_observation_holds_a_seats_own_cards_and_no_rivals():
    rules = load_game("holdem")

    def seen(mine, theirs):
        return features(
            rules, Hand(rules, [500, 500], deck=Deck.arranged(mine, theirs)).view(0), 0, None
        ).tolist()

    assert seen("As Ks", "2c 2d") == seen("As Ks", "9h 8h") != seen("As Qs", "2c 2d")


def test_an_observation_holds_the_other_foreheads_and_not_a_seats_own():
    rules = load_game("blind-mans-bluff")

    def seen(*cards):
        return features(rules, Hand(rules, [500, 500], deck=Deck.arranged(*cards)).view(0), 0, None).tolist()

    assert seen("As", "2c") == seen("3d", "2c") != seen("As", "Kc")


def test_few_amounts_are_all_offered_and_many_are_thinned_out():
    assert sizes(Range(5, 50, 5)) == list(range(5, 55, 5))
    wide = sizes(Range(50, 5000))
    assert (wide[0], wide[-1], len(wide)) == (50, 5000, 12)
