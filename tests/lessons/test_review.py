"""What a review and a hint say, in cases that any decent player would judge alike."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from homegame import Deck, Hand, load_game, wire
from homegame.bots.simple import CallPolicy
from homegame.bots.situation import seen
from homegame.lessons import review as reviews
from homegame.lessons.hint import hint_for
from homegame.lessons.moves import PHRASES
from homegame.lessons.review import lesson_of, review
from homegame.lessons.turns import Turn
from homegame.rules.catalogue import Catalogue
from homegame.rules.topics import TOPICS
from homegame.tournament.levels import Level
from homegame.tournament.stakes import rules_at
from proofs.invariants import any_answer

BOARD = "Ks 9s 5d 3s Jh"
UNLIKE = ("holdem", "five-card-draw", "guts", "push")


def asked(game, topic, mine, middle="", when=lambda view: True):
    """Two players call along until seat 0 is asked about `topic`."""
    rules = load_game(game) if isinstance(game, str) else game
    hand = Hand(rules, [5000, 5000], deck=Deck.arranged(mine, "", middle=middle))
    while not (hand.decision.seat == 0 and hand.decision.topic == topic and when(hand.view(0))):
        hand.answer(CallPolicy().answer(hand.decision))
    return hand


def facing_a_last_bet(mine, bet, game="nl-holdem"):
    hand = asked(game, "bet", mine, BOARD, lambda view: view.round == 4)
    hand.answer(hand.decision.choose("check"))
    hand.answer(hand.decision.choose("bet", bet))
    return hand


def lesson(hand, choice, amount=None, cards=()):
    answer = hand.decision.validate(hand.decision.choose(choice, amount, cards))
    return lesson_of(hand.rules, Turn(hand.view(0), answer))


@pytest.mark.parametrize(("first", "verdict"), [("take", "close"), ("decline", "costly")])
def test_declining_a_card_costs_only_where_it_may_be_the_last_offer(first, verdict):
    hand = Hand(load_game("7-27"), [5000, 5000], deck=Deck.arranged("3c 4d Ks", "Kc Qd"))
    while hand.decision.topic != "take":
        hand.answer(CallPolicy().answer(hand.decision))
    hand.answer(hand.decision.choose(first))
    assert lesson_of(hand.rules, Turn(hand.view(1), hand.decision.choose("decline"))).verdict == verdict


def test_a_hint_says_why_a_low_card_is_safe_to_keep():
    hand = Hand(load_game("screw-your-neighbor"), [5000] * 3, deck=Deck.arranged("3c", "2d"))
    hand.answer(hand.decision.choose("swap"))
    hint = hint_for(hand.rules, hand.view(1))
    assert hint.advice == "The bot would keep the card."
    assert hint.why == "Your card is safe, for your neighbour took a worse one from you."


def test_a_hopeless_call_costs_its_price_and_the_sentence_gives_the_odds():
    hand = facing_a_last_bet("4c 2d", 50)
    call = lesson(hand, "call")
    assert (call.verdict, call.deed) == ("costly", "You called 50c.")
    assert 45 <= call.cost <= 50
    assert call.why == (
        "To pay 50c for a pot of $1 you needed to win 33% of the time, but your chance was under 1%; "
        "the bot would have folded."
    )
    assert lesson(hand, "fold").verdict == "sound"
    assert hint_for(hand.rules, hand.view(0)).advice == "The bot would fold."


def test_folding_the_best_hand_costs_at_least_the_pot():
    fold = lesson(facing_a_last_bet("As Qs", 50), "fold")
    assert fold.verdict == "costly" and fold.cost >= 100
    assert "your chance was over 99%; the bot would have raised to" in fold.why


def test_a_short_stack_is_told_only_of_the_pot_that_it_can_win():
    hand = Hand(load_game("nl-holdem"), [5000, 5000, 100], deck=Deck.arranged("", "", "7c 2d"))
    for choice, amount in (("call", None), ("raise", 4000), ("fold", None)):
        hand.answer(hand.decision.choose(choice, amount))
    assert "To pay 75c for a pot of $1.50 you need to win 33%" in hint_for(hand.rules, hand.view(2)).why


def test_a_tournaments_amounts_are_chips():
    rules = rules_at(load_game("nl-holdem"), Level(10, 500, 1000))
    call = lesson(facing_a_last_bet("4c 2d", 2000, rules), "call")
    assert call.deed == "You called 2,000." and call.why.startswith("To pay 2,000 for a pot of 4,000 ")


@pytest.mark.parametrize(
    ("game", "topic", "mine", "blunder", "instead"),
    [
        ("five-card-draw", "draw", "9h 8h 7h 6h 5h", ("draw", None, "9h 8h"), "kept every card"),
        ("stud-hilo", "declare", "Ks Kd Kh Kc Qs Qd Js", ("low",), "declared high"),
        ("guts", "guts", "As Ad", ("out",), "gone in"),
        ("guts", "guts", "3s 2d", ("in",), "stayed out"),
        ("match-the-pot", "wager", "7s 9d", ("wager", 20), "passed"),
        ("crazy-pineapple", "discard", "As Ad 2c", ("discard", None, "As"), "discarded 2♣"),
    ],
)
def test_a_blunder_is_costly_in_any_kind_of_decision(game, topic, mine, blunder, instead):
    told = lesson(asked(game, topic, mine, middle="Jh 9s 5d" if topic == "discard" else ""), *blunder)
    assert told.verdict == "costly" and told.cost > 0
    assert re.search(f"%.*; the bot would have {instead}", told.why)


@pytest.mark.parametrize(("legs", "only_a_leg"), [(3, True), (1, False)])
def test_staying_out_is_explained_by_what_being_in_alone_would_earn(legs, only_a_leg):
    rules = load_game("three-five-seven", options={"legs": legs})
    why = lesson(asked(rules, "guts", "6s 4d 2c"), "in").why
    assert "the bot would have stayed out" in why
    assert ("as being in alone earns only a leg" in why) == only_a_leg


def test_a_purchase_is_weighed_against_its_price():
    dear = lesson(asked("push", "buy", "As", "9d"), "buy")
    assert (dear.verdict, dear.deed) == ("costly", "You bought the 9♦ for 25c.")
    assert re.search(r"the bot would have let the 9♦ go, which gives about \d+% and saves 25c\.$", dear.why)


def test_a_wild_bet_is_marked_first_and_told_with_what_could_be_called_of_it():
    hand = Hand(load_game("nl-holdem"), [5000, 3000], deck=Deck.arranged("4c 2d", "", middle=BOARD))
    while decision := hand.decision:
        wild = decision.seat == 0 and hand.view(0).round == 4
        hand.answer(decision.choose("bet", 4000) if wild else CallPolicy().answer(decision))
    told = review(hand.rules, hand.events_for(0), 0)
    worst = told.lessons[told.marked[0]]
    assert worst.deed == "You bet $40."
    assert worst.why.startswith("That risked $29.75 for a pot of 50c, and your chance of winning was ")


def test_the_costliest_come_first_and_bad_luck_is_no_fault():
    def called_down(mine, theirs):
        hand = Hand(load_game("nl-holdem"), [5000, 5000], deck=Deck.arranged(mine, theirs, middle=BOARD))
        while decision := hand.decision:
            bet = decision.seat == 1 and decision.find("bet")
            hand.answer(decision.choose("bet", hand.view(1).pot) if bet else CallPolicy().answer(decision))
        assert hand.nets[0] < 0
        return review(hand.rules, hand.events_for(0), 0)

    hopeless = called_down("7c 2d", "Kd Kc")
    costs = [hopeless.lessons[place].cost for place in hopeless.marked]
    assert costs == sorted(costs, reverse=True) and hopeless.marked[0] == len(hopeless.lessons) - 1
    assert hopeless.summary.endswith("decisions cost you.")
    unlucky = called_down("Kd Kc", "As Qs")
    assert not any("would have folded" in each.why for each in unlucky.lessons)


def played(rules, deck, seed, opening=()):
    """A hand of three that begins with these answers, and goes on at random."""
    hand, random = Hand(rules, [2000] * 3, deck=deck), Random(seed)
    for answer in opening:
        hand.answer(answer)
    while hand.decision:
        hand.answer(any_answer(hand.decision, random, folding=0))
    return hand


@pytest.mark.parametrize("game", UNLIKE)
def test_changing_the_cards_that_he_could_not_see_and_all_that_came_after_changes_no_word(game):
    rules, deck, random = load_game(game), Deck.seeded(game), Random(game)
    hand, answers, known, turns = Hand(rules, [2000] * 3, deck=deck), [], set(), 0
    while turns < (1 if rules.outline.deals_again else 3):
        known |= seen(hand.view(0))
        turns += hand.decision.seat == 0
        answers.append(any_answer(hand.decision, random, folding=0))
        hand.answer(answers[-1])
    hidden = [card for card in rules.deck if card not in known]
    swap = {card: card for card in known} | dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    other_deck = Deck.stacked(map(swap.get, deck.order(rules.deck)))
    other_answers = [replace(each, cards=tuple(map(swap.get, each.cards))) for each in answers]

    told = []
    for hand in (played(rules, deck, 1, answers), played(rules, other_deck, 2, other_answers)):
        reviews._judged.clear()
        later = range(answers[-1].number + 1, len(hand.events))
        told.append(review(rules, hand.events, 0, skipped=later))  # from every event, the secret ones too
    assert len(told[0].lessons) == turns
    assert wire.encode(told[0]) == wire.encode(told[1])


def test_a_review_can_be_worked_out_one_decision_at_a_time():
    hand = played(load_game("five-card-draw"), Deck.seeded(3), 3)
    reviews._judged.clear()
    tries = [review(hand.rules, hand.events_for(0), 0, afresh=1) for _ in range(8)]
    assert tries.count(None) == len(tries[-1].lessons) - 1 > 0


def test_every_choice_that_is_a_move_has_its_words():
    assert set(TOPICS) - set(PHRASES) == {"muck", "chips", "twice"}
    assert all(set(phrases) >= set(TOPICS[topic].kinds) for topic, phrases in PHRASES.items())


@pytest.mark.long
@pytest.mark.parametrize("game", [game.id for game in Catalogue().games()])
def test_every_game_gets_whole_sentences(game):
    hand = played(load_game(game), Deck.seeded(game), game)
    told = review(hand.rules, hand.events_for(0), 0)
    firsts = {each.view.decision.topic: each.view for each in reversed(told.lessons)}
    summary = re.sub(r"^\d\d+ of ", "Many of ", told.summary)  # large counts are not spelt out
    sentences = [summary, *(hint_for(hand.rules, view).advice for view in firsts.values())]
    for sentence in sentences + [text for each in told.lessons for text in (each.deed, each.why)]:
        assert re.fullmatch(r"[A-Z][^{}]*\.", sentence) and not re.search(r"None|nan\b|  | [.,;]", sentence)
    assert all((each.cost > 0) == (each.verdict == "costly") for each in told.lessons)
