"""What holds for the thinking policies in every game, shipped or invented."""

import subprocess
import sys
from random import Random
from typing import get_args

import pytest

from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.bots.simple import CallPolicy
from homegame.cards import DECK
from homegame.engine.deck import Deck
from homegame.engine.events import Asked
from homegame.engine.hand import Hand
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.extras import Extras, with_extras
from homegame.rules.problems import BadFile
from homegame.rules.resolver import resolve
from homegame.rules.topics import Topic
from proofs.game_files import invented_game

GAMES = sorted(game.id for game in Catalogue().games())
RANDOM_GAMES = 40
INVENTED = {
    "wild-centre": """
        extends = "fiery-cross"
        wild.board = 5
        """,
    "big-hands": """
        seats = 3
        steps = [{ deal = "down down down down down down down down down down down down" }, { pass = 5 },
                 { draw = 4 }, { discard = 2 }, { stack = 5 }, { roll = 1 }, { bet = "small" }]
        pot.high.by = "best hand"
        """,
    "twenty-one": """
        seats = 8
        steps = [{ deal = "down down" }, { draw = 1 }, { take = "down", price = "5c" }, { bet = "small" }]
        pot.high = { by = "nearest", to = 21 }
        """,
    "one-card": """
        seats = 10
        steps = [{ deal = "down" }, { pass = 1 }, { pay = "10c" }, { bet = "small" }]
        pot.high.by = "best hand"
        pot.low = { by = "suit card", suit = "hearts" }
        """,
}


def mixed_table(rules, seed):
    """A full table of every kind of player, some of them short of chips."""
    names = ["bot-medium", "steady", "random", "call", "bot-easy", "random", "call", "call", "call", "call"]
    seats = rules.game.seats
    hand = Hand(rules, [(2000, 60, 700)[(seat + seed) % 3] for seat in range(seats)], seed=seed)
    play_out(hand, [make_policy(name, seed) for name in names[:seats]])
    return hand


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_is_legal_at_a_full_table_and_head_to_head(game):
    rules = load_game(game)
    duel = Hand(rules, [300, 5000], seed=1)
    play_out(duel, [make_policy("bot", 1), make_policy("steady", 1)])
    assert sum(duel.stacks) == 5300
    assert duel.over
    assert mixed_table(rules, 0).over


@pytest.mark.parametrize("name", INVENTED)
def test_a_game_that_nobody_has_seen_before_is_played_too(name, tmp_path):
    path = tmp_path / f"{name}.toml"
    path.write_text(f'name = "{name}"\n{INVENTED[name]}', encoding="utf-8")
    assert all(mixed_table(load_game(path), seed).over for seed in range(3))


def test_the_bot_answers_every_topic():
    games = ["spade-flop", "up-or-down", "mexican-7-27", "anaconda", "crazy-pineapple", "push", "baseball"]
    games += ["penny-to-pass", "grocery-store", "auction", "match-the-pot", "guts", "screw-your-neighbor"]
    asked = set()
    for game in games:
        for seed in range(4):
            stacks = [15 if game == "guts" else 5000, 5000, 5000, 5000]
            hand = Hand(load_game(game), stacks, seed=seed, sells_chips=True)
            play_out(hand, [make_policy(name, seed) for name in ("bot-easy", "bot-easy", "bot-easy", "call")])
            asked |= {e.decision.topic for e in hand.events if isinstance(e, Asked) and e.to < 3}
    all_in = Hand(with_extras(load_game("holdem"), Extras(run_it_twice=True)), [10, 10], seed=1)
    asked.add(all_in.decision.topic)
    play_out(all_in, [make_policy("bot-easy")] * 2)
    assert asked == set(get_args(Topic))


@pytest.mark.parametrize("policy", ["bot", "steady"])
@pytest.mark.parametrize("game", ["holdem", "five-card-draw", "fiery-bingo"])
def test_cards_that_a_seat_cannot_see_change_nothing_that_it_does(policy, game):
    rules = load_game(game)

    def first_answers(theirs):
        deck = Deck.arranged(DECK[8:48:7][:5], theirs)
        answers = []
        for seed in range(8):
            hand = Hand(rules, [1000, 1000], deck=deck)
            while hand.decision.seat != 0:
                hand.answer(CallPolicy().answer(hand.decision))
            answers.append(make_policy(policy, seed).decide(rules, hand.view(0)))
        return answers

    assert first_answers("As Ah Ad Ac Ks") == first_answers("2c 7d 3h 9s 4d")


def test_the_same_seed_plays_the_same_hand():
    rules = load_game("canadian-draw")
    assert mixed_table(rules, 3).events == mixed_table(rules, 3).events


def test_views_kept_up_as_play_goes_on_equal_views_made_afresh():
    hand, policy = Hand(load_game("auction"), [500] * 3, seed=2), make_policy("random", 2)
    while decision := hand.decision:
        assert hand.view(decision.seat) == hand.copy().view(decision.seat)
        hand.answer(policy.answer(decision))


PLAY = """
from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.engine.hand import Hand
from homegame.rules.catalogue import load_game
for game in ("canadian-draw", "7-27"):
    hand = Hand(load_game(game), [900, 900], seed=1)
    play_out(hand, [make_policy(POLICY), make_policy("call")])
    print(hand.over)
"""


@pytest.mark.parametrize(("policy", "missing"), [("steady", "numpy"), ("bot", "numba")])
def test_steady_needs_no_numpy_and_the_bot_no_numba(policy, missing):
    program = f"import sys; sys.modules[{missing!r}] = None; POLICY = {policy!r}\n{PLAY}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.stdout.split() == ["True", "True"], done.stderr


def test_randomly_made_games_are_played_to_the_end():
    catalogue, played = Catalogue(), 0
    for number in range(RANDOM_GAMES):
        try:
            game = catalogue.parse_game(invented_game(catalogue, Random(number)))
        except BadFile:
            continue
        played += mixed_table(resolve(game, catalogue.house()), number).over
    assert played >= RANDOM_GAMES // 10
