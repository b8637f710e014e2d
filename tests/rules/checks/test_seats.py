"""Raising a game's seats, by the dealer's option or in a house."""

import pytest

from homegame import Deck, Hand, HomegameError, load_game
from homegame.bots.playing import play_out
from homegame.bots.policies import make_policy
from homegame.rules.catalogue import Catalogue
from homegame.rules.listing import listing
from homegame.rules.options import options_of

ROOMY = [game.id for game in Catalogue().games() if any(o.name == "more_seats" for o in options_of(game))]


def house_with(data_dir, text):
    (data_dir / "houses").mkdir()
    (data_dir / "houses/big.toml").write_text(f'name = "Big"\n{text}', "utf-8")
    return Catalogue(data_dir).house("big")


@pytest.mark.parametrize(
    ("game", "usual", "most"), [("itzy-bitzy", 8, 10), ("cincinnati", 8, 9), ("five-card-draw", 6, 9)]
)
def test_more_seats_is_as_many_as_the_deck_serves_with_nobody_drawing_his_own_discards(game, usual, most):
    assert load_game(game).game.seats == usual
    assert load_game(game, options={"more_seats": True}).game.seats == most


def test_a_game_that_uses_the_whole_deck_has_no_more_seats():
    assert not {"anaconda", "baseball", "stud", "holdem"} & set(ROOMY)


@pytest.mark.parametrize("game", ROOMY)
def test_a_game_with_more_seats_is_played_to_its_end_with_nobody_folding(game):
    rules = load_game(game, options={"more_seats": True})
    hand = Hand(rules, [2000] * rules.game.seats, deck=Deck.seeded(game))
    play_out(hand, [make_policy("call")] * rules.game.seats)
    assert hand.over and sum(hand.stacks) == 2000 * rules.game.seats


@pytest.mark.parametrize("text", ["options.more_seats = true", "games.cincinnati.seats = 9"])
def test_a_house_raises_the_seats_of_one_game_or_of_all(data_dir, text):
    house, game = house_with(data_dir, text), Catalogue().game("cincinnati")
    assert (game.seats, listing(game, house).seats) == (8, 9)


def test_a_house_cannot_give_a_game_more_seats_than_the_deck_serves(data_dir):
    with pytest.raises(HomegameError, match=r"the deck cannot serve 10 players of Cincinnati; it seats 9"):
        house_with(data_dir, "games.cincinnati.seats = 10")
