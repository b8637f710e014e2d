import json
from itertools import count

import pytest

from homegame.errors import HomegameError
from homegame.rules.catalogue import load_game
from homegame.simulation.observations import Observations
from homegame.simulation.playtest import playtest
from homegame.simulation.report import write_findings
from homegame.simulation.samples import everyone_stays, sample_hand, usual_winners


def findings(game, seats=3, hands=30, policy="call"):
    report = playtest(load_game(game), seats, hands=hands, policy=policy, clock=lambda: 0)
    return {finding.topic: finding for finding in report.findings}


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("chicago", "length pot loss high low scoop seats deck"),
        ("low-stud", "length pot loss low seats deck"),
        ("match-the-pot", "length pot loss seats deck"),
    ],
)
def test_a_report_has_the_findings_that_apply_and_its_shares_add_up(game, topics):
    found = findings(game, hands=10, policy="steady")
    assert list(found) == topics.split()
    for chart in (finding.chart for finding in found.values() if finding.chart):
        assert sum(bar.value for bar in chart.bars) == pytest.approx(1)


def test_the_figures_are_those_of_the_hands_played():
    found = findings("stud-hilo-5")
    assert found["pot"].text == "The usual pot is 30c. The biggest was 30c."
    assert "The worst loss was 10c." in found["loss"].text
    assert "4.0 betting rounds" in found["length"].text
    assert (found["low"].text, found["low"].warning) == ("Nobody won it at a showdown.", True)


def test_it_says_when_the_deck_runs_out_and_what_happens_then():
    crowded, roomy = findings("stud", seats=8, hands=5)["deck"], findings("holdem", hands=5)["deck"]
    assert crowded.warning
    assert "ran out in 5 of 5 hands" in crowded.text
    assert "turned up for all to share" in crowded.text
    assert (roomy.text.count("never ran out"), roomy.warning) == (2, False)


def seat_finding(edge, hands):
    rules = load_game("low-stud")
    seen = Observations(rules, 2)
    seen.see(everyone_stays(rules, 2, 0, 0))
    seen.hands = hands
    for number in range(hands):
        won = edge + (100 if number % 2 else -100)
        seen.nets[0].add(-won)
        seen.nets[1].add(won)
    return next(finding for finding in write_findings(seen) if finding.topic == "seats")


def test_a_seat_has_an_edge_only_when_luck_cannot_explain_it():
    assert "The dealer wins 30c a hand" in seat_finding(30, 400).text
    assert seat_finding(30, 400).warning
    assert not seat_finding(5, 400).warning
    assert "at least 100 hands" in seat_finding(90, 50).text


def test_it_stops_when_its_time_is_up_and_says_so():
    told = []
    report = playtest(
        load_game("holdem"), 2, seconds=100, policy="call", clock=count().__next__,
        progress=lambda *done: told.append(done),
    )  # fmt: skip
    assert report.cut_short
    assert 0 < report.hands == told[-1][0] < 20
    assert told[-1][1] < 20


def test_a_hand_that_outlasts_the_time_is_not_waited_for():
    with pytest.raises(HomegameError, match="not one hand"):
        playtest(load_game("playback"), 2, seconds=5, policy="call", clock=count().__next__)


def test_wild_cards_make_better_hands_win():
    def commonest(game):
        (chart,) = usual_winners(load_game(game), 4, hands=60, seconds=600)
        return max(chart.bars, key=lambda bar: bar.value).label

    assert commonest("five-card-draw") in ("one pair", "two pair")
    assert commonest("wild-draw") in ("four of a kind", "a straight flush", "five of a kind")


@pytest.mark.parametrize("game", ["razz", "auction", "under-10"])
def test_a_sample_hand_reaches_a_showdown(game):
    assert len(sample_hand(load_game(game), 4).settlement.hands) > 1


def test_the_command_prints_the_report_for_people_or_as_json(cli):
    words = "playtest", "7-27", "--seats", "2", "--hands", "4", "--seconds", "600"
    report, printed = json.loads(cli(*words, "--json").out), cli(*words).out
    assert report["hands"] == 4
    assert all(finding["title"] in printed for finding in report["findings"])
