"""The straddle, bomb pots, running it twice and the rabbit, from stacked decks and at random."""

from random import Random

import pytest
from engine.playing import act, check_until, offered
from msgspec.structs import replace

from homegame import BadInput, Deck, Hand, IllegalAnswer, explain, format_cards, load_game, wire
from homegame.engine.text.explanation import explain_view
from homegame.engine.watcher import Watcher
from homegame.history.writing import can_write, write_phh
from homegame.odds.live import chances
from homegame.rules.catalogue import Catalogue, load_house
from homegame.rules.extras import Extras, as_bomb_pot, can_straddle, straddled, with_extras
from homegame.rules.files.write import to_toml
from homegame.rules.resolver import resolve
from homegame.rules.text.cards import house_card, rules_card
from homegame.rules.verbs.board import Lay
from homegame.tournament.levels import Level
from homegame.tournament.stakes import rules_at
from proofs.invariants import check_everything

ALL = Extras(straddle=True, bomb_pot=True, run_it_twice=True, rabbit=True)
CATALOGUE = Catalogue()
WITH_EXTRAS = [game.id for game in CATALOGUE.games() if with_extras(load_game(game.id), ALL).extras]


def rules_of(game="nl-holdem", options=None, **stakes):
    rules = with_extras(load_game(game, "home", options or {}), ALL)
    return replace(rules, stakes=replace(rules.stakes, **stakes))


def deal(rules, stacks, *hands, middle=""):
    return Hand(rules, stacks, deck=Deck.arranged(*hands, middle=middle), names="ABCDEFGHIJ"[: len(stacks)])


def lines(hand):
    watcher = Watcher(hand.rules, None)
    for event in hand.events:
        watcher.see(event)
    return watcher.lines


def all_in(hand):
    """Everyone raises as far as he can and discards what he must, until the question or the end."""
    while (decision := hand.decision) and decision.topic != "twice":
        last = decision.choices[-1]
        raises = decision.topic == "bet" and last.id != "fold"
        hand.answer(
            decision.choose(last.id, last.amount and last.amount.most) if raises else decision.harmless()
        )
    return hand


def twice(hand):
    for decision in all_in(hand).decisions:
        hand.answer(decision.choose("agree"))
    assert hand.settlement.runs
    return hand


def boards(hand):
    return [format_cards(run.board) for run in hand.view(None).by_run]


def test_with_no_extras_rules_and_houses_are_stored_as_they_were():
    house = CATALOGUE.house()
    assert b"extras" not in wire.encode([house, load_game("holdem")])
    assert with_extras(rules_of(), Extras()) == load_game("nl-holdem")


def test_a_house_file_turns_them_on_where_a_game_has_a_place_for_them(tmp_path):
    text = to_toml(replace(CATALOGUE.house(), extras=replace(ALL, bomb_pot_every=10)))
    (path := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    house = load_house(str(path))
    games = ("holdem", "badugi", "double-board-omaha", "stud")
    holdem, draw, always_a_bomb, stud = (resolve(CATALOGUE.game(game), house) for game in games)
    assert holdem.extras == house.extras
    assert draw.extras == Extras(straddle=True, bomb_pot=True, bomb_pot_every=10)
    assert always_a_bomb.extras == Extras(run_it_twice=True, rabbit=True)
    assert not stud.extras
    for card, count in ((house_card(house), 4), (rules_card(holdem), 4), (rules_card(draw), 2)):
        assert [len(each.lines) for each in card.sections if each.title.startswith("Extras")] == [count]


def test_a_tournament_has_none():
    assert not rules_at(rules_of(), Level(minutes=10, small_blind=25, big_blind=50)).extras


def test_a_straddle_is_live_and_the_least_raise_is_to_twice_it():
    hand = deal(straddled(rules_of()), [1000] * 4)
    assert lines(hand)[-1] == "C straddles for 50c."
    assert offered(hand) == ("D", {"fold": 0, "call": 50, "raise": (100, 1000)})
    assert offered(act(hand, "D call, A call, B call")) == (
        "C",
        {"check": 0, "fold": 0, "raise": (100, 1000)},
    )
    assert offered(act(hand, "C check"))[0] == "A"


@pytest.mark.parametrize(
    ("stakes", "amounts"),
    [
        ({"limit": "pot"}, (100, 175)),
        ({"limit": "fixed", "big": 50}, (75, 75)),
        ({"limit": "spread", "big": 200}, (100, 250)),
        ({"limit": "spread", "big": 30}, (80, 80)),
    ],
)
def test_a_raise_over_a_straddle_keeps_to_the_limit(stakes, amounts):
    who, choices = offered(deal(straddled(rules_of(**stakes)), [1000] * 3))
    assert (who, choices["raise"]) == ("A", amounts)


def test_a_straddle_counts_towards_the_cap():
    hand = act(deal(straddled(rules_of("holdem")), [1000] * 3), "A raise 75, B raise 100")
    assert offered(hand) == ("C", {"fold": 0, "call": 50})


def test_a_short_straddle_is_all_in_and_the_others_owe_it_in_full():
    cards = ("Ks Kd", "7c 2d", "As Ad", "Qs Qd")
    hand = deal(straddled(rules_of()), [1000, 1000, 35, 1000], *cards, middle="3h 8d 9c Jh 4s")
    assert lines(hand)[-1] == "C straddles for 35c."
    assert offered(hand) == ("D", {"fold": 0, "call": 50, "raise": (100, 1000)})
    check_until(act(hand, "D call, A call, B fold"))
    assert [(pot.amount, pot.seats) for pot in hand.settlement.pots] == [(130, (0, 2, 3)), (30, (0, 3))]
    assert hand.nets == (-20, -25, 95, -50)


def test_a_straddle_takes_three_players_and_more_than_a_big_blind():
    assert can_straddle(rules_of(), [1, 1, 26])
    assert not can_straddle(rules_of(), [99, 99, 25])
    assert not can_straddle(rules_of(ante=5), [99, 99, 30])
    assert not can_straddle(rules_of(), [99, 99])
    assert not can_straddle(load_game("nl-holdem"), [99, 99, 99])


def test_a_bomb_pot_has_an_ante_no_blinds_and_no_first_bet():
    cards = ("Ks Kd", "As Ad", "Qs Qd")
    hand = deal(as_bomb_pot(rules_of(ante=5)), [1000, 30, 1000], *cards, middle="3h 8d 9c Jh 4s")
    assert lines(hand) == [
        "Bomb pot: everyone antes 50c, with no blinds and no first bet.",
        "The board: 3♥ 8♦ 9♣.",
    ]
    assert offered(hand) == ("A", {"check": 0, "fold": 0, "bet": (25, 950)})
    assert check_until(hand).nets == (-10, 60, -50)


def test_each_run_is_for_half_and_the_first_has_the_odd_cent():
    hand = deal(rules_of(blinds=(5, 25)), [100] * 3, "7c 2d", "As Ad", "Ks Kd", middle="3h 8d 9c Jh 4s Kh 5c")
    twice(act(hand, "C call, A fold, B check"))
    assert boards(hand) == ["3h 8d 9c Jh 4s", "3h 8d 9c Kh 5c"]
    assert hand.settlement.payouts == (0, 103, 102)
    told = [
        (story.title, [line.text for line in story.lines])
        for story in explain(hand.settlement, hand.rules, "ABC")
    ]
    assert told == [
        (
            "First run",
            ["B wins $1.03 with a pair of aces: A♠ A♦ J♥ 9♣ 8♦.", "This run has the pot's odd cent."],
        ),
        ("Second run", ["C wins $1.02 with three kings: K♠ K♦ K♥ 9♣ 8♦."]),
    ]
    assert (hand.view(2).high.name, hand.view(2).second_run.high.name) == ("a pair of kings", "three kings")


def test_a_hi_lo_side_pot_run_twice_is_settled_half_by_half():
    """Only the first run has a low. The short stack's is best, but only for the main pot."""
    cards = ("As 2s Jd Jc", "Ad 3d Qs Qh", "Ks Kd 9c 9d")
    hand = deal(rules_of("pl-omaha-8"), [51, 150, 200], *cards, middle="Kh 7c 8d 4h Th Qd Qc")
    twice(act(hand, "C call, A call, B check"))
    assert boards(hand) == ["Kh 7c 8d 4h Th", "Kh 7c 8d Qd Qc"]
    shares = [
        [[(share.reason, share.winners, share.amount) for share in pot.shares] for pot in run.pots]
        for run in hand.settlement.runs
    ]
    assert shares == [
        [[("high", (2,), 39), ("low", (0,), 38)], [("high", (2,), 50), ("low", (1,), 49)]],
        [[("high", (1,), 76)], [("high", (1,), 99)]],
    ]
    assert hand.stacks == (38, 224, 139)
    titles = [story.title for story in explain_view(hand.view(0), hand.rules)][:4]
    assert titles == [
        f"{run} run: {pot}" for run in ("First", "Second") for pot in ("main pot", "side pot 1")
    ]


def test_double_boards_are_both_run_twice():
    middle = "2c 7d 9h 3c 8d Th  4s 5s  Jc Kh  Ks Qc  6c Kc"
    hand = twice(
        deal(as_bomb_pot(rules_of("double-board-holdem")), [75, 75], "As Ad", "Kd Qd", middle=middle)
    )
    assert boards(hand) == ["2c 7d 9h 4s Jc 3c 8d Th 5s Kh", "2c 7d 9h Ks 6c 3c 8d Th Qc Kc"]
    assert [share.winners for share in hand.settlement.pots[0].shares] == [(0,), (0,), (0,), (1,)]


def test_each_run_has_its_own_wild_cards():
    rules = rules_of()
    rules = replace(rules, game=replace(rules.game, wild=replace(rules.game.wild, turned="lowest")))
    hand = deal(rules, [100, 100], "3s 3d", "2s 2d", middle="9h Jd Kc 3h 7s 2c 6d")
    twice(act(hand, "B call, A check"))
    assert [run.winners for run in hand.settlement.runs] == [{0}, {1}]
    view = hand.view(0)
    assert (format_cards(view.wild), format_cards(view.second_run.wild), view.seats[0].wild) == (
        "3h",
        "2c",
        (),
    )


def test_a_board_that_was_laid_is_run_again_from_the_deck():
    rules = rules_of()
    rules = replace(rules, game=replace(rules.game, steps=(Lay("board"), *rules.game.steps)))
    hand = twice(deal(rules, [100, 100], middle="2c 3c 4c 5c 6c 2d 3d 4d 5d 6d"))
    assert boards(hand) == ["2c 3c 4c 5c 6c", "2d 3d 4d 5d 6d"]


def test_one_no_runs_it_once_with_the_same_cards_and_nobody_learns_whose_it_was():
    ends = [
        act(all_in(deal(rules_of(), [100, 100])), said) for said in ("A agree, B refuse", "A refuse, B agree")
    ]
    assert ends[0].events_for(None) == ends[1].events_for(None)
    assert not check_until(ends[0]).settlement.runs
    assert boards(ends[0]) == boards(twice(deal(rules_of(), [100, 100])))[:1]


def test_the_question_waits_until_only_the_board_is_left_to_come():
    hand = all_in(deal(rules_of("crazy-pineapple"), [50, 50]))
    assert (hand.decision.topic, sum(map(bool, hand.view(None).board))) == ("twice", 3)
    assert not rules_of("omaha-8", {"declare": True}).extras.run_it_twice


def test_it_is_not_offered_while_the_deck_is_too_short_for_the_rest_of_the_board():
    assert all_in(deal(rules_of("royal-holdem"), [50] * 2)).decision.topic == "twice"
    assert sum(map(bool, all_in(deal(rules_of("royal-holdem"), [50] * 3)).view(None).board)) == 3
    assert all_in(deal(rules_of("royal-holdem"), [50] * 6)).over


def test_an_answer_can_be_taken_back_only_until_all_are_in():
    hand = act(all_in(deal(rules_of(), [100, 100])), "A agree")
    assert [decision.seat for decision in hand.taken_back(0).decisions] == [0, 1]
    assert act(hand, "B agree").retractable(1) is None


def test_the_chances_of_a_replay_weigh_both_runs():
    hand = deal(rules_of(), [100, 100], "As Ad", "Ks Kd", middle="3h 8d 9c Jh 4s Kh")
    twice(act(hand, "B call, A check, A check, B check"))
    before_the_second, end = chances(hand.rules, hand.events, None, trials=100)[-2:]
    assert before_the_second.shares[1] == pytest.approx(2 / 43 / 2)
    assert end.shares == (0.5, 0.5)


@pytest.mark.parametrize("game", ["nl-holdem", "double-board-holdem", "courchevel", "irish"])
def test_the_rabbit_is_the_board_that_would_have_come_and_changes_nothing(game):
    played, folded = (Hand(rules_of(game), [1000] * 2, seed=1) for _ in range(2))
    assert not folded.has_rabbit
    result = act(folded, "B fold").settlement, folded.stacks
    folded.hunt()
    view = folded.view(None)
    whole = tuple(card or rabbit for card, rabbit in zip(view.board, view.rabbit, strict=True))
    assert whole == check_until(played).view(None).board
    assert (folded.settlement, folded.stacks) == result
    assert not any(view.seats[0].down)
    assert Hand.from_events(folded.rules, folded.events).events == folded.events
    assert (folded.retractable(1), folded.has_rabbit, played.has_rabbit) == (None, False, False)


def test_there_is_no_rabbit_without_the_setting_or_after_a_misdeal():
    plain, misdealt = act(deal(load_game("holdem"), [99, 99]), "B fold"), deal(rules_of(), [99, 99])
    misdealt.misdeal()
    for hand in (plain, misdealt):
        with pytest.raises(IllegalAnswer, match="no rabbit"):
            hand.hunt()


def test_there_is_no_rabbit_where_it_would_take_thrown_cards():
    hand = check_until(deal(rules_of("drawmaha"), [1000] * 6), "draw")
    while (decision := hand.decision).topic == "draw":
        pick = decision.find("draw").cards
        hand.answer(decision.choose("draw", cards=pick.among[: pick.most]))
    assert not act(hand, "A fold, B fold, C fold, D fold, E fold").has_rabbit


def test_phh_has_the_straddle_and_says_why_it_cannot_have_a_bomb_pot_or_two_runs():
    hand = act(deal(straddled(rules_of()), [1000] * 3), "A fold, B fold")
    hand.hunt()
    text = write_phh(hand.rules, hand.events)
    assert "blinds_or_straddles = [10, 25, 50]" in text
    assert "finishing_stacks = [990, 975, 1035]" in text
    assert "cbr" not in text
    assert "d db" not in text
    bomb = check_until(deal(as_bomb_pot(rules_of()), [1000] * 2))
    for hand, cause in ((bomb, "bomb pot"), (twice(deal(rules_of(), [100] * 2)), "run twice")):
        assert not can_write(hand.rules, hand.events)
        with pytest.raises(BadInput, match=cause):
            write_phh(hand.rules, hand.events)


@pytest.mark.parametrize("hands", [1, pytest.param(25, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", WITH_EXTRAS)
def test_random_play_with_extras_conserves_rebuilds_and_keeps_secrets(game, hands):
    rules, rng = rules_of(game), Random(game)
    ways = (rules, straddled(rules), as_bomb_pot(rules)) if rules.extras.straddle else (rules,)
    for number, way in enumerate(ways * hands):
        stacks = [rng.choice([12, 35, 60, 175]) for _ in range(rng.choice([3, rules.game.seats]))]
        hand = check_everything(way, stacks, f"{game} {number}", rng.choice([0, 1]))
        assert sum(hand.stacks) == sum(stacks)
