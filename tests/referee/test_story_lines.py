"""A line of a showdown carries what a page draws beside it."""

from homegame.cards import parse_cards
from homegame.referee.finished import from_typing
from homegame.referee.verdict import settle
from homegame.rules.catalogue import load_game


def winning_line(game, *players, board=""):
    rules = load_game(game)
    (pot,) = settle(rules, from_typing(rules, players, board, None)).explanation
    return next(line for line in pot.lines if line.kind == "win")


def test_a_line_that_spells_its_cards_out_has_a_caption_without_them():
    line = winning_line("holdem", "Ann: As Ad", "Bob: Ks Kd", board="2c 7d 9h Js 3c")
    assert line.caption.endswith("with a pair of aces.")
    assert line.text == line.caption[:-1] + ": A♠ A♦ J♠ 9♥ 7♦."
    assert line.wilds == ()


def test_a_split_spells_out_no_cards_and_needs_no_caption():
    line = winning_line("holdem", "Ann: As Kd", "Bob: Ad Ks", board="2c 7d 9h Js 3c")
    assert (line.seats, line.caption) == ((0, 1), "")


def test_a_winning_line_says_what_its_wild_cards_stand_for():
    line = winning_line("baseball", "Ann: As Ad Ah 9c 2d 7h Jc", "Bob: Ks Kd 2c 5h 6c 8d Qs")
    assert line.wilds == ((parse_cards("9c")[0], "A"),)
