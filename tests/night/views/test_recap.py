import shutil
from datetime import datetime
from pathlib import Path

import pytest
from browser.variety import few_or_all
from evening import FIRST_SEAT_WINS, Evening

from homegame import Hand, wire
from homegame.bots.simple import CallPolicy
from homegame.cards import format_cards, parse_cards
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.errors import Refused
from homegame.night.storage import database
from homegame.night.views import rarity, recap
from homegame.night.views.highlights import Played, awards
from homegame.night.views.replays import HandRecord
from homegame.rules.catalogue import Catalogue
from homegame.rules.resolver import resolve
from proofs.manual_clock import ManualClock

CATALOGUE = Catalogue()


def played(game, *cards, middle=(), **options):
    """Ann and Bob call to the end, and show."""
    rules = resolve(CATALOGUE.game(game), CATALOGUE.house(), options)
    hand = Hand(rules, [2000, 2000], deck=Deck.arranged(*cards, middle=middle))
    while decision := hand.decision:
        hand.answer(decision.choose("show") if decision.topic == "muck" else CallPolicy().answer(decision))
    return Played(1, ["Ann", "Bob"], HandRecord(rules, hand.events_for(None), None))


def by_kind(earned):
    return {award.kind: award for award in earned}


def judged(*hands):
    return by_kind(awards([hand._replace(number=number) for number, hand in enumerate(hands, 1)], "$"))


def ended(evening):
    evening.do("Ann", c.EndNight(now=True))
    return evening.club.recaps.of(evening.table.night)


def full_house():
    return played("holdem", "Ks Kd", "Qh Jh", middle="Kh 7h 7c 2h 4d")


def test_a_showdown_gives_the_biggest_pot_the_best_hand_and_the_worst_beat():
    found = judged(played("holdem", "As 3d", "8c 2h", middle="Ah Kd 9s 4c Jh"), full_house())
    assert found["biggest pot"].says.endswith("with a pair of aces")
    assert (found["best hand"].who, format_cards(found["best hand"].exhibits[0].cards)[:2]) == ("Ann", "Ks")
    assert found["best hand"].says == "a full house, kings over sevens: about 1 in 200"
    assert (found["worst beat"].who, found["worst beat"].says) == (
        "Bob",
        "a king-high flush, beaten by Ann with a full house, kings over sevens",
    )
    assert (found["most pots"].who, found["most pots"].figure) == ("Ann", "2")
    assert "most scoops" not in found


def test_a_natural_full_house_is_better_than_four_of_a_kind_among_many_wild_cards():
    wild = played("baseball", "3s 9d Qs Qd 2c 7h 5d", "2d 5c 6h 8s Td Jc Kh")
    assert "four queens" in judged(wild)["best hand"].says
    assert "full house" in judged(wild, full_house())["best hand"].says


def test_a_low_and_a_total_are_weighed_against_poker_hands_by_how_rare_they_are():
    pair = played("holdem", "As 3d", "8c 2h", middle="Ah Kd 9s 4c Jh")
    wheel = played("razz", "As 2d 3c 4h 5s Kd Kc", "Qs Qd Qc Jh Js 9d 9c")
    trips = played("holdem", "9h 9d", "8c 2h", middle="Ah Kd 9s 4c Jh")
    poor_low = played("razz", "Ts 9d 8c 4h 2s Kd Kc", "Qs Qd Qc Jh Js 9h 9c")
    seven = played("7-27", "3s 4d", "9c 8d")
    assert "5-4-3-2-A" in judged(trips, wheel)["best hand"].says
    assert "three nines" in judged(trips, poor_low)["best hand"].says
    assert "7 points" in judged(pair, seven)["best hand"].says
    assert "full house" in judged(full_house(), seven)["best hand"].says


def test_a_scoop_is_a_whole_split_pot_at_a_showdown():
    scoop = played("omaha-8", "As 2d Kc Kh", "Qs Qd Jc Jh", middle="3c 4h 8s Kd 9c")
    split = played("omaha-8", "As 2d Tc 7h", "Qs Qd Jc Jh", middle="3c 4h 8s Kd 9c")
    award = judged(scoop, split, full_house())["most scoops"]
    assert (award.who, award.figure, award.says) == ("Ann", "1", "scoop")
    assert "worst beat" not in judged(split)


def night_of_secrets(folder, bluffer, mucker, folder_of_cards, show=False):
    """Ann bets and takes a pot unseen. Then Cy's aces are shown, and Ann mucks."""
    with Evening(folder) as evening:
        evening.start("Ann", "Bob", "Cy")
        evening.decks = [
            Deck.arranged(folder_of_cards, "4c 4h", bluffer),
            Deck.arranged("As Ad", mucker, folder_of_cards, middle="Ah Kd 9s 4c Jh"),
        ]
        for hand, moves, cards in ((1, ["raise", "fold", "fold"], bluffer), (2, ["fold"], mucker)):
            evening.deal()
            for move in moves:
                evening.act(move)
            while name := evening.awaited:
                evening.act("muck" if evening.see(name).view.decision.topic == "muck" else None)
            if show:
                evening.do("Ann", c.Show(hand, parse_cards(cards)))
            evening.ready()
        return ended(evening)


def test_swapping_cards_that_were_not_shown_changes_no_byte_of_the_recap(tmp_path):
    one = night_of_secrets(tmp_path / "one", "7c 2d", "Ks Kh", "Qs Ts")
    other = night_of_secrets(tmp_path / "other", "Ac As", "8d 3c", "5d 6h")
    assert wire.encode(one) == wire.encode(other)
    assert set(by_kind(one.awards)) == {"biggest pot", "best hand"}


def test_a_bluff_and_a_mucked_hand_count_once_they_are_shown(tmp_path):
    found = by_kind(night_of_secrets(tmp_path / "one", "7c 2d", "Ks Kh", "Qs Ts", show=True).awards)
    assert found["best bluff"].says.endswith("with seven high")
    assert found["worst beat"].says == "three kings, beaten by Cy with three aces"
    honest = night_of_secrets(tmp_path / "other", "Ac As", "Ks Kh", "Qs Ts", show=True)
    assert "best bluff" not in by_kind(honest.awards)


def test_a_pot_that_was_stopped_and_shared_wins_no_award(three):
    three.deal()
    night = ended(three)
    assert (night.hands, night.awards, len(night.results)) == (1, [], 3)


def test_the_recap_waits_for_the_end_is_worked_out_once_and_follows_a_correction(three, monkeypatch):
    readings = []
    monkeypatch.setattr(recap, "awards", lambda *given: readings.append(given) or awards(*given))
    three.decks = [FIRST_SEAT_WINS]
    three.play_hand()
    with pytest.raises(Refused, match="when the night is over"):
        three.club.recaps.of(three.table.night)
    before = ended(three)
    three.do("Ann", c.Correct(three.id("Bob"), three.id("Cy"), 500, "a slip"))
    after = three.club.recaps.of(three.table.night)
    assert (before.results[0][0], after.results[0][0], len(readings)) == ("Bob", "Cy", 1)
    assert after.awards == before.awards != []


def test_a_night_of_the_first_release_has_its_recap(data_dir):
    shutil.copyfile(Path(__file__).parents[2] / "released/nights/format-1.db", data_dir / database.FILE_NAME)
    with Club(data_dir, clock=ManualClock(datetime.fromisoformat("2030-01-01T00:00Z"))) as club:
        night = max(club.books.nights(), key=lambda night: night.hands)
        table = club.table_of(night.night)
        assert table.ended  # nobody has touched it since the release
        found = by_kind(club.recaps.of(night.night).awards)
        biggest = max(table.past_hands(), key=lambda hand: hand.pot)
    assert found["biggest pot"].hand == biggest.number
    assert found["best hand"].exhibits[0].cards


def dealt(game, *cards, going, shown=None):
    """Ann, Bob and Cy. Each of `going` names the seats that go in, until the game ends or is stopped."""
    rules = resolve(CATALOGUE.game(game), CATALOGUE.house())
    hand = Hand(rules, [2000] * 3, deck=Deck.arranged(*cards))
    for seats in going:
        for decision in list(hand.decisions):
            hand.answer(decision.choose("in" if decision.seat in seats else "out"))
    if hand.decision:
        hand.stop()
    return Played(1, ["Ann", "Bob", "Cy"], HandRecord(rules, hand.events_for(None), None, shown or {}))


def test_each_deal_that_is_shown_down_counts_and_a_pot_goes_with_its_own_deal():
    found = judged(dealt("guts", "As Ad", "Ks Kd", "7c 2d", going=[(0, 1)]))
    assert (found["biggest pot"].who, found["biggest pot"].says) == ("Ann", "with a pair of aces")
    assert found["worst beat"].says == "a pair of kings, beaten by Ann with a pair of aces"
    later = judged(dealt("guts", "As Ad", "Ks Kd", "7c 2d", going=[(0, 1, 2), (0,)]))
    assert later["best hand"].says.startswith("a pair of aces")
    assert (later["biggest pot"].figure, later["biggest pot"].exhibits) == ("60c", ())


def test_hands_that_were_shown_only_to_those_who_were_in_never_reach_the_recap():
    one, other = (
        judged(dealt("three-five-seven", *cards, "7c 2d 4h", going=[(0, 1)]))
        for cards in (("As Ad Ac", "Ks Kd Kc"), ("Qs 9d 8c", "Js 6d 2c"))
    )
    assert one == other
    assert list(one) == ["biggest pot"]


def test_going_in_alone_on_nothing_is_a_bluff_once_it_is_shown():
    def alone(cards, **how):
        return judged(dealt("guts", cards, "Ks Kd", "Qc Qd", going=[(0,)], **how))

    assert alone("7c 2d", shown={0: parse_cards("7c 2d")})["best bluff"].says == "with seven high"
    assert "best bluff" not in alone("7c 2d") | alone("As Ad", shown={0: parse_cards("As Ad")})


def test_a_hand_is_named_with_its_board_or_its_half():
    boards = played("double-board-holdem", "As Ad", "Ks Kd", middle="2c 7d 9h Kh Kc 4d 3s 8s Jc Th")
    assert judged(boards)["best hand"].says.startswith("four kings on the bottom board")
    halves = played("drawmaha", "As Ad Ac Ah 2d", "Ks Qd 9c 7h 3d", middle="4c 6d Th Js 8h")
    assert judged(halves)["best hand"].says.startswith("four aces for draw")


def test_a_hand_is_as_rare_as_its_own_deck_makes_it():
    royal = played("royal-holdem", "As Ad", "Qh Jh", middle="Ah Kd Kc Ts Qc")
    assert "kings over sevens" in judged(royal, full_house())["best hand"].says
    joker = judged(played("joker-draw", "As Ad Ac Ah Jk", "Ks Qd 9c 7h 3d"))["best hand"]
    assert joker.says.startswith("five aces")
    assert [format_cards([card]) for card, _ in joker.exhibits[0].wilds] == ["Jk"]


def kinds_of_ending(game):
    outline = resolve(game, CATALOGUE.house()).outline
    return {*map(type, game.pot.ways), game.pack, (outline.deals_again, bool(game.pot.boards))}


@few_or_all(kinds_of_ending)
def test_a_night_of_any_games_has_a_recap_of_cards_that_an_onlooker_saw(three, games, monkeypatch):
    monkeypatch.setattr(rarity, "_MOST_VALUED", 100)
    for game in games:
        for name in ("Ann", "Bob", "Cy"):
            if (stack := three.seat(name).chips) < 2000:
                three.do(name, c.Rebuy(2000 - stack, three.row(name).bought_in))
        three.play_hand(game)
    night = ended(three)
    assert (night.hands, night.games) == (len(games), len(games))
    assert "best hand" in by_kind(night.awards)
    for number in range(1, night.hands + 1):
        record = three.table.hand_record(three.who("TV"), number)
        public = wire.encode(record.events).decode()
        for award in awards([Played(number, ["Ann", "Bob", "Cy"], record)], "$"):
            cards = [card for exhibit in award.exhibits for card in exhibit.cards]
            assert all(f'"{format_cards([card])}"' in public for card in cards), award
