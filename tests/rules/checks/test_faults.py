"""What `check` refuses, although its keys and types are right."""

import pytest

from homegame.rules.catalogue import Catalogue
from homegame.rules.problems import BadFile

DEAL, BET = '{ deal = "down down up" }', '{ bet = "small" }'
TAKING, FILLING = 'repeat = "until nobody takes a card"', 'repeat = "until every hand is full"'


def only_problem(parse, text):
    with pytest.raises(BadFile) as refusal:
        parse(text)
    (problem,) = refusal.value.problems
    return problem


def changed(game, changes):
    return only_problem(Catalogue().parse_game, f'name = "Mine"\nextends = "{game}"\n{changes}')


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("stud", 'wild.ranks = ["1"]', "is not a rank"),
        ("stud", 'wild.cards = ["Jx"]', "is not a card"),
        ("stud", 'wild.hole_except = ["K"]', "does nothing by itself"),
        ("stud", "deck.bug = true", "does nothing without a joker"),
        (
            "royal-holdem",
            'steps = [{ deal = "down down down down" }, { bet = "big" }]',
            "6 players can need 24 cards of 20",
        ),
        ("stud", 'wild.cards = ["Jk"]', "a joker cannot be named here"),
        ("7-27", "deck.jokers = 1", "counts no points"),
        ("match-the-pot", "deck.jokers = 1", "cannot have one"),
        ("short-deck", 'wild.ranks = ["2"]', "runs from 6 to ace, and has no twos"),
        ("short-deck", 'takes_all = [{ holding = "5 5" }]', "has no fives"),
        ("short-deck", 'pot.low = { by = "low hand", qualifier = "8" }', "no low can qualify"),
        ("royal-holdem", 'pot.high.by = "soko"', "needs all 52 cards"),
        ("holdem", 'pot.high.ace_under = "6"', "the lowest rank in the deck, which is 2"),
        ("stud", "wild.board = 1", "there is no board"),
        ("stud", 'stakes = "fixed"', 'no stakes "fixed"; did you mean "fixed-limit"?'),
        ("stud", 'ante = "blue chp"', 'no amount "blue chp"; did you mean "blue chip"?'),
        ("stud", 'ante = "0.125"', "not a whole number of cents"),
        ("stud", 'ante = "0c"', "more than nothing"),
        ("stud", "points.J = 1", "no side of the pot is won on points"),
        ("stud", "pot = false", "nothing says who wins"),
        ("stud", 'pot.high.by = "low hand"', "move it to pot.low"),
        ("stud", 'pot.low.by = "best hand"', "move it to pot.high"),
        ("stud", 'takes_all = [{ holding = "2 2 2 2 2" }]', "only four cards of each rank"),
        ("stud", 'takes_all = [{ exactly = "no cards" }]', "nobody can be left with no cards"),
        ("stud", "takes_all = [{}]", "give ranks"),
        ("stud", 'options.fast = { about = "Faster" }', "nothing depends on the option"),
        ("stud", 'options.wild = { about = "Wild" }', "already the name of an option"),
        ("stud", 'specials = [{ when = "rolled", then = [{ pay = "pot" }] }]', "can never happen"),
        ("stud", 'specials = [{ when = "dealt up", then = [{ bet = "big" }] }]', "is for the whole table"),
        ("stud", 'specials = [{ when = "dealt up", then = [{ deal = "up" }] }]', "might never end"),
        ("stud", 'specials = [{ when = "dealt up", rank = "2", then = [{ draw = 1 }] }]', "might never end"),
        ("stud", 'specials = [{ when = "dealt up", then = [{ discard = 1 }] }]', "short of cards"),
        ("stud", 'specials = [{ when = "dealt up", then = [{ limit = "$1" }] }]', "needs spread-limit"),
        ("stud-8", 'pot.low.qualifier = "4"', "from 5 to K"),
        ("7-27", "points.J = 0.3", "wholes and halves"),
        ("7-27", "points.11 = 1", "is not a rank"),
        ("7-27", 'wild.ranks = ["2"]', "only in poker hands"),
        ("itzy-bitzy", "options.rounds.default = 11", "from 1 to 10"),
        ("itzy-bitzy", 'pot.low.qualifier = "8"', "fewer than five cards"),
        ("holdem", 'board.layout = "1 2 x"', '"x" is not a place'),
        ("holdem", 'board.layout = "1 2 3 4 6"', "numbered 1 to 5"),
        ("holdem", 'board.layout = "1 2 3 4 5 6"', "place 6 is never turned"),
        ("holdem", "board.lines = [[1, 2, 9]]", "no place 9"),
        ("holdem", "board.from_hand = 3", "a player cannot use 3"),
        ("holdem", "board = { from_hand = 2, lines = [[1, 2]] }", "do not make five"),
        ("holdem", 'board = { from_hand = 2, matches = "drop" }', "is in no hand"),
        ("under-10", "board.most_from_hand = 2", "is in no hand"),
        ("omaha-8", "board.most_from_hand = 2", "both say how many cards play"),
        ("holdem", "pot.high = { from_hand = 2, most_from_hand = 2 }", "both say how many cards play"),
        ("holdem", "pot.high.from_hand = 3", "a player cannot use 3"),
        ("holdem", "pot.high.board = [5, 6]", "no place 6"),
        ("omaha-8", "pot.low.board = [1, 2]", "do not make five"),
        ("holdem", 'pot.high = { board = [1], among = "own cards" }', "no board card counts in this half"),
        ("under-10", "pot.high.board = [1]", "no board card counts in this half"),
        ("stud", "pot.high.board = [1]", "there is none"),
        ("fiery-cross", "pot.low.board = [1, 2]", "no line of the board lies within"),
        ("stud", 'pot.second.by = "best hand"', "not some of each"),
        ("stud", 'pot = { high = false, first.by = "best hand" }', "no second half"),
        ("stud-8", 'pot.low.called = "High"', "could not tell"),
        ("stud-8", 'pot.low.called = "the very lowest hand"', "up to 16 characters"),
        ("stud-8", 'pot.low.called = "both"', "could not tell"),
        ("stud", 'pot.high.qualifier = "pair of nine"', 'did you mean "pair of nines"'),
        ("itzy-bitzy", 'pot.high.qualifier = "two pair"', "fewer than four cards"),
        ("7-27", "pot.low.to = 5.25", "wholes and halves"),
        ("7-27", "pot.low.to = -0.5", "from 0 to 200"),
        ("match-the-pot", 'pot.high.by = "best hand"', "has no showdown"),
    ],
)
def test_a_senseless_setting_is_refused_on_its_line(game, changes, message):
    problem = changed(game, changes)
    assert (problem.line, message in str(problem)) == (3, True), problem


def test_a_board_cards_rank_cannot_be_both_wild_and_dropped():
    problem = changed("cincinnati", 'wild.board = 5\nboard.matches = "drop"')
    assert (problem.line, "both wild and dropped" in str(problem)) == (3, True)


def test_a_half_qualifies_only_by_the_cards_that_it_may_use():
    assert "fewer than five cards" in str(changed("stud-8", 'pot.low.among = "down cards"'))
    assert "fewer than five cards" in str(changed("omaha-8", 'pot.low.among = "own cards"'))


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ('{ deal = "down sideways" }', 'cannot deal "down sideways"'),
        ('{ deal = "down down down down" }', "8 players can need 56 cards of 52; seat 7 at most"),
        ('{ deal = "up up", or_shared = true }', "one last card"),
        ('{ deal = "down", or_shared = true }, { deal = "up" }', "must be the last"),
        ('{ show = 2 }, { deal = "up or down" }', "may have none down"),
        ("{ show = 3 }", "cannot show 3: he may hold only 2 down cards"),
        ("{ pass = 3 }", "cannot pass 3"),
        ("{ discard = 1 }, { discard = 2 }", "cannot discard 2"),
        ("{ stack = 4 }", "cannot stack 4"),
        ("{ draw = 4 }", "cannot replace 4"),
        ('{ draw = 1, who = "those who just drew" }', "nobody has drawn"),
        ('{ draw = 2, all_for = "50c" }', 'needs a "price"'),
        ("{ roll = 1 }", "no card left in a stack"),
        ("{ stack = 2 }, { repeat = 3, steps = [{ roll = 1 }] }", "no card left in a stack"),
        ("{ turn = [1] }", "there is no board"),
        ('{ declare = "coins" }', "a pot with two sides"),
        ('{ bet = "big", forced = "blinds" }', "only the first bet"),
        ('{ bet = "big", needs_pair = "J" }', "only the first bet"),
        ('{ bet = "big", post = "25c", opener = 2 }', "both say how the round starts"),
        ('{ bet = "big", posted_by = 2 }', "about a forced bet"),
        ('{ bet = "big", with = "more" }', 'no yes-or-no option "more"'),
        ("{ auction = 5 }", "hands of any size"),
        (
            f'{{ repeat = "until nobody takes", steps = [{BET}] }}',
            'did you mean "until nobody takes a card"?',
        ),
        (f"{{ {TAKING}, steps = [{BET}] }}", "the game cannot end"),
        (f'{{ {FILLING}, steps = [{{ deal = "up" }}] }}', "the game cannot end"),
        (f'{{ {TAKING}, steps = [{{ take = "down" }}, {{ discard = 1 }}] }}', "the game cannot end"),
        (f'{{ {TAKING}, steps = [{{ take = "down", then = [{{ discard = 1 }}] }}] }}', "the game cannot end"),
        (f'{{ {TAKING}, steps = [{{ take = "up" }}] }}, {{ deal = "up" }}', "may have taken every card"),
        (f'{{ {FILLING}, steps = [{{ deal = "up", up_to = 3 }}] }}', "never done"),
    ],
)
def test_a_step_that_cannot_be_played_is_refused_on_its_line(steps, message):
    problem = changed("wild-draw", f"steps = [\n{DEAL}, {BET},\n{steps},\n]")
    assert (problem.line, message in str(problem)) == (5, True), problem


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("holdem", 'stakes = "home"', "it has blinds, and its stakes name none"),
        ("stud", 'stakes = "no-limit"', "it has a bring-in, and its stakes name none"),
        ("anaconda", "seats = 8", "8 players can need 56 cards"),
        ("twin-beds", "seats = 9", "9 players can need 53 cards"),
        ("baseball", "seats = 8", "8 players can need 53 cards"),
        ("match-the-pot", "ante = false", "no pot to wager against"),
        (
            "match-the-pot",
            f'steps = [{{ repeat = "orbits", steps = [{{ wager = "in between", at_most = "$1" }}, {BET}] }}]',
            "cannot also bet",
        ),
        (
            "itzy-bitzy",
            f'steps = [{DEAL}, {{ repeat = "rounds", steps = [{{ deal = "up" }}] }}]',
            "with rounds = 10, the deck",
        ),
        (
            "chicago",
            f'steps = [{DEAL}, {{ show = 3, with = "choose_up" }}]',
            "with choose_up = true, a player",
        ),
        (
            "holdem",
            f"steps = [{DEAL}, {BET}, {{ turn = [1, 2, 3] }}, {{ turn = [3, 4, 5] }}]",
            "already been turned",
        ),
        ("stud", 'steps = [{ deal = "down" }, { bet = "small", forced = "bring-in" }]', "goes by up cards"),
        ("stud", f"steps = [{BET}]", "hold no cards"),
    ],
)
def test_parts_that_do_not_fit_together_are_refused(game, changes, message):
    assert message in str(changed(game, changes))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ('buy_in = "lots"', "is not an amount of money"),
        ('currency = "1"', "a sign or a few letters"),
        ('low = "ace to six"', 'did you mean "ace-to-six"?'),
        ("stakes.home.ante = 0.1", 'put it in quotes: "0.1"'),
        ('stakes.home.ante = "-5c"', "cannot be negative"),
        ('stakes.home.step = "0"', "more than nothing"),
        ('stakes.home.big = "1c"', 'at least "small", which is 5c'),
        ("stakes.home.rases = 2", 'did you mean "raises"?'),
        ('stakes.fixed-limit.blinds = ["25c", "10c"]', "the small blind and then the big one"),
        ('stakes.fixed-limit.bring_in = "$1"', "must not be more than"),
        ("stakes.no-limit.blinds = []", "it has blinds, and its stakes name none"),
        ('stakes.high.small = "$1"', 'lacks the key "limit"'),
        ('games.anakonda.big = "10c"', 'did you mean "anaconda"?'),
        ('games.anaconda.big = "1c"', 'at least "small"'),
        ('games.holdem.stakes = "home"', "it has blinds"),
        ('games.razz.stakes = "pot limit"', 'did you mean "pot-limit"?'),
        ("clock.minutes = 0", "from 1 to 1440"),
        ('bans.games = [" "]', "must not be blank"),
        ("format = 2", "newer format"),
    ],
)
def test_a_senseless_house_is_refused_on_its_line(changes, message):
    problem = only_problem(Catalogue().parse_house, f'name = "Ours"\nextends = "home"\n{changes}')
    assert (problem.line, message in str(problem)) == (3, True), problem
