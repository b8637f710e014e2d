import pytest
from contest import LEVELS, PLAN, THREE, Contest
from evening import bob_wins
from msgspec.structs import replace

from homegame.money import CHIPS
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, TooLate
from homegame.tournament.levels import Level
from homegame.tournament.plan import BadPlan, Offer
from homegame.tournament.tournament import NotAllowed


def kinds(evening):
    return [entry.kind for entry in evening.table.ledger().entries]


def test_a_tournament_is_played_to_its_end_and_the_ledger_holds_its_entries_and_prizes(evening):
    evening.begin(*THREE)
    assert (evening.public.unit, evening.public.currency) == (CHIPS, "$")
    evening.bust("Ann", "Bob")
    evening.bust("Ann", "Cy")
    assert (evening.table.phase, evening.tournament.ending) == ("lobby", "won")
    assert evening.places == {"Ann": 1, "Cy": 2, "Bob": 3}
    assert evening.nets == {"Ann": 1100, "Cy": -100, "Bob": -1000}
    assert kinds(evening) == ["entry"] * 3 + ["prize"] * 2
    assert evening.see("Bob").status == "Ann has won the tournament."


def test_only_the_host_sets_one_up_and_a_bad_plan_changes_nothing(evening):
    evening.sit(*THREE)
    with pytest.raises(Forbidden):
        evening.do("Bob", c.PlanTournament(PLAN))
    with pytest.raises(BadPlan, match="add up to 90%"):
        evening.do("Ann", c.PlanTournament(replace(PLAN, prizes=(60, 30))))
    assert evening.tournament is None


def test_nothing_is_paid_before_the_start_and_whoever_sits_out_is_not_entered(evening):
    evening.sit(*THREE)
    evening.set_up("Di")
    evening.do("Cy", c.SitOut())
    assert [entrant.name for entrant in evening.board.entrants] == ["Ann", "Bob", "Di"]
    assert {row.bought_in for row in evening.table.ledger().rows} == {0}
    evening.do("Ann", c.PlanTournament(replace(PLAN, entry=500, chips=3000)))
    evening.do("Ann", c.Start())
    assert [(seat.chips, seat.bought_in) for seat in evening.public.seats] == [
        (3000, 500), (3000, 500), (0, 0), (3000, 500),
    ]  # fmt: skip


def test_it_does_not_start_with_more_prizes_than_players(evening):
    evening.set_up("Ann", "Bob", prizes=(50, 30, 20))
    with pytest.raises(Refused, match=r"more prizes \(3\) than players \(2\)\. Change the set-up"):
        evening.do("Ann", c.Start())
    assert (evening.table.phase, kinds(evening)) == ("lobby", [])


def test_a_cash_game_comes_before_and_after_with_its_own_chips_and_one_ledger(evening):
    evening.start(*THREE)
    bob_wins(evening)
    evening.deal()
    evening.do("Ann", c.PlanTournament(PLAN))
    assert (evening.tournament, evening.public.next_tournament) == (None, PLAN)
    evening.play_hand()
    cash = evening.nets
    assert (evening.table.phase, evening.public.next_tournament) == ("lobby", None)
    evening.do("Ann", c.Start())
    evening.bust(*THREE)
    assert evening.nets == {"Ann": cash["Ann"] + 1100, "Bob": cash["Bob"] - 550, "Cy": cash["Cy"] - 550}
    evening.do("Ann", c.Start())
    assert (evening.tournament, evening.public.unit) == (None, "$")
    assert {seat.name: seat.chips - 2000 for seat in evening.public.seats} == cash
    evening.play_hand()
    evening.do("Ann", c.EndNight())
    assert sum(evening.nets.values()) == 0
    assert [hand.in_chips for hand in evening.table.past_hands()] == [False, True, False, False]


def test_a_second_tournament_can_follow_the_first(evening):
    evening.begin("Ann", "Bob", prizes=(100,))
    evening.bust("Ann", "Bob")
    evening.begin(entry=300, prizes=(100,))
    evening.bust("Bob", "Ann")
    assert evening.nets == {"Ann": 700, "Bob": -700}
    assert [result.places[0].name for result in evening.table.ledger().tournaments] == ["Ann", "Bob"]


def test_calling_it_off_in_mid_hand_returns_everything_that_was_paid(evening):
    evening.begin(*THREE, bounty=200, rebuy=Offer(1000, 1000, 2))
    evening.bust("Ann", "Bob")
    evening.do("Bob", c.BuyBackIn(0))
    evening.deal()
    evening.do("Ann", c.CallOff())
    assert (evening.table.phase, evening.tournament) == ("lobby", None)
    assert {(row.net, row.bought_in, row.chips) for row in evening.table.ledger().rows} == {(0, 2000, 2000)}
    with pytest.raises(TooLate):
        evening.do("Ann", c.CallOff())


def test_a_tournament_that_is_to_follow_this_hand_can_be_called_off_and_the_hand_goes_on(evening):
    evening.start(*THREE)
    evening.deal()
    evening.do("Ann", c.PlanTournament(PLAN))
    evening.do("Ann", c.CallOff())
    evening.play_hand()
    assert (evening.table.phase, evening.tournament) == ("calling", None)


def test_once_it_has_begun_only_the_levels_can_be_changed(evening):
    evening.begin(*THREE)
    with pytest.raises(NotAllowed, match="cannot change"):
        evening.do("Ann", c.PlanTournament(replace(PLAN, entry=5)))
    evening.do("Ann", c.PlanTournament(replace(PLAN, levels=(LEVELS[0], Level(5, 100, 200)))))
    assert evening.board.next.big_blind == 200


@pytest.mark.parametrize("how", ["ended", "forgotten"])
def test_a_night_that_ends_in_mid_tournament_is_settled_by_icm(evening, how):
    evening.begin(*THREE, bounty=100)
    evening.hold(Ann=1500, Bob=1000, Cy=500)
    evening.bust("Ann", "Cy")
    assert evening.table.phase == "playing"
    if how == "ended":
        evening.do("Ann", c.EndNight())
        evening.shove(evening.lineup[0])
        evening.ready()
    else:
        evening.restart(downtime=19 * 3600)
    ledger, (ann, bob, _) = evening.table.ledger(), evening.tournament.stacks
    assert (ledger.ended, ledger.warning, evening.tournament.ending) == (True, None, "stopped")
    assert ann + bob == 3000
    assert evening.nets["Ann"] == round(900 + 1200 * ann / 3000) + 200 - 1100
    assert evening.nets["Cy"] == -1100


def test_ending_the_night_before_the_start_costs_nobody_anything(evening):
    evening.set_up(*THREE)
    evening.do("Ann", c.EndNight())
    assert (evening.tournament, kinds(evening)) == (None, [])


def test_the_lobby_that_follows_a_tournament_is_forgotten_like_any_night(evening):
    evening.begin("Ann", "Bob")
    evening.bust("Ann", "Bob")
    evening.restart(downtime=19 * 3600)
    assert (evening.table.ended, evening.nets) == (True, {"Ann": 400, "Bob": -400})


def test_bots_do_not_play_on_by_themselves_and_are_paid_nothing_real(evening):
    evening.begin("Ann", "Bob", bots=2)
    evening.hold(Ann=900, Bob=800, Sprocket=1300)
    evening.bust("Sprocket", "Ann", "Bob")
    assert evening.places == {"Sprocket": 1, "Gizmo": 2, "Ann": 3, "Bob": 4}
    assert evening.table.ledger().payments == []


def test_a_practice_table_plays_one_for_nothing(data_dir):
    with Contest(data_dir, practice=True) as evening:
        evening.begin("Ann", "Bob")
        evening.bust("Ann", "Bob")
        assert evening.places == {"Ann": 1, "Bob": 2}
        assert (evening.table.ledger().payments, evening.club.books.standings()) == ([], [])


def test_nobody_buys_chips_as_in_a_cash_game(evening):
    evening.begin(*THREE)
    with pytest.raises(Refused, match="only chips for sale"):
        evening.do("Bob", c.Rebuy(500, 1000))


def test_a_correction_moves_money_and_no_chips(evening):
    evening.begin(*THREE)
    evening.deal()
    assert "none of the tournament's chips" in evening.table.correction_warnings(0, 1, 300)[0]
    evening.do("Ann", c.Correct(0, 1, 300, "a side bet"))
    assert evening.nets == {"Bob": 300, "Cy": 0, "Ann": -300}
    assert [seat.chips for seat in evening.public.seats] == [1000] * 3
