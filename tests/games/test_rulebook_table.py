"""Every game's seats and betting rounds, as the players' rulebook lists them."""

import re
from pathlib import Path

import pytest
from games.stacked import Table

from homegame import load_game
from homegame.rules.catalogue import Catalogue

# id: (seats, betting rounds)
RULEBOOK = {
    "stud-hilo": (8, 5),
    "stud-hilo-6": (8, 5),
    "stud-hilo-5": (8, 4),
    "mexican-stud": (7, 5),
    "buy-stud": (7, 5),
    "low-hole-wild": (8, 5),
    "kings-and-little-ones": (8, 5),
    "chicago": (8, 5),
    "high-heart": (8, 5),
    "english-stud": (8, 4),
    "playback": (7, 9),
    "own-hole-card": (8, 4),
    "up-or-down": (8, 4),
    "low-stud": (8, 4),
    "baseball": (7, 5),
    "murder": (8, 5),
    "badugi": (8, 4),
    "push": (8, 6),
    "push-high": (8, 5),
    "penny-to-pass": (7, 5),
    "take-it-or-leave-it": (8, 4),
    "grocery-store": (7, 5),
    "auction": (8, 4),
    "canadian-draw": (8, 7),
    "spade-flop": (8, 2),
    "spade-draw": (8, 2),
    "wild-draw": (8, 2),
    "anaconda": (7, 6),
    "baseball-anaconda": (7, 6),
    "itzy-bitzy": (8, 3),
    "high-hand-low-spade": (8, 3),
    "cincinnati": (8, 5),
    "twin-beds": (8, 8),
    "fiery-cross": (8, 6),
    "fiery-bingo": (8, 6),
    "tic-tac-holdem": (8, 4),
    "7-27": (8, 2),
    "mexican-7-27": (8, 2),
    "one-eyed-7-27": (8, 2),
    "under-10": (8, 6),
    "match-the-pot": (8, 0),
    "double-board-omaha": (10, 3),
    "double-board-holdem": (10, 4),
    "drawmaha": (6, 4),
    "drawmaha-2-7": (6, 4),
    "badeucy": (6, 4),
    "badacey": (6, 4),
    "razzdugi": (8, 5),
    "archie": (6, 4),
    "soko": (10, 4),
    "5-21": (8, 2),
    "iron-cross": (8, 6),
    "spit-in-the-ocean": (8, 2),
    "pyramid": (8, 4),
    "elevator": (8, 5),
    "dr-pepper": (6, 2),
    "deuces-jacks-axe": (6, 2),
    "woolworth": (7, 5),
    "low-chicago": (8, 5),
    "five-card-stud": (10, 4),
    "shotgun": (6, 4),
    "pineapple": (10, 4),
    "lazy-pineapple": (10, 4),
    "irish": (10, 4),
    "courchevel": (8, 4),
    "pl-omaha-8": (10, 4),
    "big-o": (8, 4),
    "a-5-triple-draw": (6, 4),
    "super-stud": (7, 5),
    "mississippi-stud": (7, 4),
    "london-lowball": (8, 5),
    "guts": (10, 0),
    "guts-3": (10, 0),
    "three-five-seven": (7, 0),
    "screw-your-neighbor": (10, 0),
    "trips-to-win": (7, 2),
    "jacks-or-better": (7, 2),
    "jacks-back": (7, 2),
    "night-baseball": (7, None),  # one for each change of the lead
    "blind-mans-bluff": (10, 1),
    "holdem": (10, 4),
    "short-deck": (9, 4),
    "royal-holdem": (6, 4),
    "joker-draw": (6, 2),
    "california-lowball": (6, 2),
    "omaha-8": (10, 4),
    "razz": (8, 5),
    "stud": (8, 5),
    "stud-8": (8, 5),
    "nl-holdem": (10, 4),
    "pl-omaha": (10, 4),
    "crazy-pineapple": (10, 4),
    "follow-the-queen": (7, 5),
    "good-bad-ugly": (7, 5),
    "dirty-schultz": (7, 5),
    "sequence": (7, 5),
    "lame-brain-pete": (10, 5),
    "five-card-draw": (6, 2),
    "2-7-single-draw": (6, 2),
    "2-7-triple-draw": (6, 4),
}


def test_the_catalogue_is_the_games_of_the_rulebook():
    assert sorted(game.id for game in Catalogue().games()) == sorted(RULEBOOK)


@pytest.mark.parametrize("game", RULEBOOK)
def test_a_game_has_its_seats_and_betting_rounds(game):
    seats, bets = RULEBOOK[game]
    rules = load_game(game)
    assert rules.game.seats == seats
    if bets is None:
        return
    assert rules.outline.betting_rounds == bets
    openers = ["Js Jh Jd"] if any(getattr(step, "needs_pair", None) for step in rules.plan) else [""]
    for players in (2, seats):
        assert Table(game, *openers, *[""] * (players - 1)).until().hand.rounds == bets


def test_every_game_has_a_stacked_deck_test():
    tests = "".join(
        path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*_games.py")
    )
    assert set(RULEBOOK) <= set(re.findall(r'Table\(\s*"([^"]+)"', tests))


def test_the_longer_rotations_are_made_of_horse():
    horse, hose, eight, ten = (
        Catalogue().rotation(id).games for id in ("horse", "hose", "8-game", "10-game")
    )
    assert hose == tuple(game for game in horse if game != "razz")
    assert eight == ("2-7-triple-draw", *horse, "nl-holdem", "pl-omaha")
    assert ten == (*eight, "badugi", "2-7-single-draw")


def test_horse_is_five_games_of_eight_hands_for_eight_seats():
    horse = Catalogue().rotation("H.O.R.S.E.")
    assert (horse.games, horse.hands, horse.seats) == (("holdem", "omaha-8", "razz", "stud", "stud-8"), 8, 8)
