"""The learner that measures how much can be won from a bot."""

import numpy as np
import pytest

from homegame import load_game
from homegame.rules.catalogue import Catalogue
from proofs.bots.__main__ import main
from proofs.bots.deals import Deal
from proofs.bots.learner import Learner
from proofs.bots.players import Bot
from proofs.bots.spots import Spot
from proofs.bots.worths import Outcome, Trial, Worths


def spot(kind, *facts):
    return Spot(kind, {"stay": None, "pot": None}, "stay", 100, np.array(facts, float))


def trial(where, stay, pot):
    return Trial(where, {"stay": stay, "pot": pot})


def test_he_pays_now_for_what_a_later_turn_will_win():
    early, late = spot("free", 1, 0), spot("free", 0, 1)
    trials = [
        trial(early, Outcome(0, None), Outcome(-50, late)),
        trial(late, Outcome(0, None), Outcome(200, None)),
    ]
    assert Worths.fitted(trials * 200).best(early) == "pot"
    assert Worths.fitted(trials[:1] * 200).best(early) == "stay"


def test_he_leaves_the_advice_only_for_a_gain_that_stands_out_from_the_luck():
    where = spot("free", 1)
    trials = [trial(where, Outcome(0, None), Outcome(cents, None)) for cents in (110, -100)]
    assert Worths.fitted(trials * 10).best(where) == "stay"
    assert Worths.fitted(trials * 2000).best(where) == "pot"


def test_untrained_he_plays_exactly_as_the_bot_does():
    rules, bot = load_game("nl-holdem"), Bot("random")
    learner = Learner(rules, bot, "test", deals=0)
    assert {Deal(rules, bot, 2, "test", number).mirrored(learner) for number in range(10)} == {0}


@pytest.mark.parametrize(
    ("game", "deals"), [("five-card-draw", "60"), pytest.param("guts", "300", marks=pytest.mark.long)]
)
def test_he_learns_to_beat_a_player_who_never_folds(game, deals, capsys):
    assert main(["learner", "--bot", "call", "--games", game, "--training", deals, "--deals", deals]) == 1
    assert f"Ahead beyond the margin: learner in `{game}`." in capsys.readouterr().out


@pytest.mark.long
@pytest.mark.parametrize("game", sorted(game.id for game in Catalogue().games()))
def test_he_trains_and_plays_legally_in_every_game(game, capsys):
    main(["learner", "--bot", "random", "--games", game, "--training", "4", "--deals", "10"])
    assert f"| `{game}` | learner |" in capsys.readouterr().out
