import shutil
from datetime import datetime
from pathlib import Path

import pytest
from evening import FIRST_SEAT_WINS, Evening

from homegame import Hand, wire
from homegame.bots.simple import CallPolicy
from homegame.cards import format_cards, parse_cards
from homegame.engine.deck import Deck
from homegame.night import commands as c
from homegame.night.club import Club
from homegame.night.errors import Refused
from homegame.night.storage import database
from homegame.night.views import recap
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
