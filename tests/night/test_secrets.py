import re
from typing import get_args

import pytest
from contest import PLAN

from homegame import wire
from homegame.engine.deck import Deck
from homegame.errors import StaleAnswer
from homegame.night import commands as c
from homegame.night.errors import Forbidden, NotFound, TooLate

PLAYERS_COMMANDS = [
    *(c.SitOut(), c.Leave(), c.ComeBack(), c.Rebuy(1, 2000), c.Call(1, "razz"), c.Ready(1), c.Linger(1)),
    *(c.Act(1, 1, "fold"), c.Vote(1, True), c.Say("hello"), c.Propose("name = 'X'"), c.YieldSeat(1)),
    *(c.Uncover(1), c.EndLoan(1)),
    *(c.TakeBack(1, 1), c.Show(1, ()), c.Plan(1, "muck"), c.EndOrbit()),
    *(c.Straddle(), c.BombPot(), c.Rabbit(1)),
    *(c.Enter(), c.BuyBackIn(0), c.StayOut(), c.AddOn(0)),
    *(c.AskForDeal(), c.ProposeDeal(1, "icm"), c.AnswerDeal(1, True)),
]
HOSTS_COMMANDS = [
    *(c.Start(), c.AddBot(), c.SetStrength(0, "easy"), c.Remove(0), c.HandOver(1), c.GiveSeat(1)),
    *(c.Skip(1, 1), c.PlayOn(0), c.MoveOn(1, "calling"), c.Pause(), c.Configure(live_odds=True)),
    *(
        c.Correct(0, 1, 5, "mine"),
        c.Judge(1, True),
        c.EndNight(),
        c.KeepPlaying(),
        c.WindBack(1),
        c.Misdeal(1),
        c.Arrange((0, 2, 1)),
        c.DrawSeats(),
        c.SetExtras(rabbit=True),
    ),
    *(c.PlanTournament(PLAN), c.CallOff(), c.MoveClock(1, False)),
]
EVERY_COMMAND = [c.Sit("Eve"), c.AskForSeat("Bob"), *PLAYERS_COMMANDS, *HOSTS_COMMANDS]
HANDS = {"Bob": {"As", "Ad"}, "Cy": {"7c", "2d"}, "Ann": {"8c", "2h"}}


def cards_in(data):
    text = data.decode().translate(str.maketrans("♣♦♥♠", "cdhs"))
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text)) & set().union(*HANDS.values())


@pytest.fixture
def dealt(three):
    three.decks = [
        Deck.arranged(*(" ".join(sorted(cards)) for cards in HANDS.values()), middle="Ah Kd 9s 4c Jh")
    ]
    three.deal()
    return three


def test_these_tests_try_every_command():
    assert {type(command) for command in EVERY_COMMAND} == set(get_args(c.Command))


def test_each_command_is_only_for_those_who_may_give_it(three):
    before = three.see("Ann")
    for name, commands in (
        ("TV", EVERY_COMMAND),
        ("Eve", PLAYERS_COMMANDS + HOSTS_COMMANDS),
        ("Bob", HOSTS_COMMANDS),
    ):
        for command in commands:
            with pytest.raises(Forbidden):
                three.do(name, command)
    assert three.see("Ann") == before


def test_the_tvs_link_gives_nothing_even_with_a_players_key(dealt):
    _, credential = dealt.club.enter(dealt.table.tv_link, dealt.key("Ann"), owner=True)
    snapshot = dealt.table.snapshot(credential)
    assert (snapshot.you.role, snapshot.you.host, snapshot.view.seat) == ("tv", False, None)


def test_a_browser_with_no_key_is_not_the_host_of_a_table_that_has_none(evening):
    table, nobody = evening.club.enter(evening.club.create_table().link)
    for command in (c.AddBot(), c.Sit("Eve")):
        with pytest.raises(Forbidden):
            table.apply(nobody, c.Request("1", command))


def test_the_owner_has_the_hosts_powers_but_sees_no_cards(dealt):
    _, owner = dealt.club.enter(dealt.link, "laptop", owner=True)
    assert dealt.table.apply(owner, c.Request("1", c.AddBot()))
    assert cards_in(dealt.table.frame(owner)) == set()


def test_nobody_answers_for_another_seat(dealt):
    with pytest.raises(StaleAnswer, match="another player's"):
        dealt.do("Bob", dealt.command_for("Ann", "fold"))


def test_one_players_request_id_does_not_swallow_anothers(three):
    assert three.do("Bob", c.SitOut(), id="1") and three.do("Cy", c.SitOut(), id="1")


def test_an_answer_counts_once_and_only_in_its_own_hand(dealt):
    answer = dealt.command_for("Ann", "call")
    assert dealt.do("Ann", answer, id="tap") and not dealt.do("Ann", answer, id="tap")
    with pytest.raises(StaleAnswer):
        dealt.do("Ann", answer)
    for _ in range(3):
        dealt.play_hand()
    dealt.deal()
    assert dealt.command_for("Ann", "call").decision == answer.decision
    with pytest.raises(TooLate):
        dealt.do("Ann", answer)


def test_a_viewer_sees_only_his_own_cards_and_those_shown_then_and_in_the_replay(dealt):
    viewers = {name: HANDS.get(name, set()) for name in ("Ann", "Bob", "Cy", "Eve", "TV")}
    assert {name: cards_in(dealt.table.frame(dealt.who(name))) for name in viewers} == viewers
    with pytest.raises(NotFound):
        dealt.replay("Ann", 1)
    dealt.act("fold")
    while dealt.see(dealt.awaited).view.decision.topic != "muck":
        dealt.act()
    dealt.act("muck")
    for name, own in viewers.items():
        assert cards_in(dealt.table.frame(dealt.who(name))) <= own | HANDS["Bob"]
    dealt.ready()
    dealt.play_hand("razz")
    for name, own in viewers.items():
        assert cards_in(wire.encode(dealt.replay(name, 1))) == own | HANDS["Bob"]
        assert cards_in(wire.encode(dealt.table.hand_record(dealt.who(name), 1))) == own | HANDS["Bob"]


def test_a_bot_is_given_only_its_own_view_and_cannot_answer_for_others(evening):
    evening.start("Ann", "Bob", bots=1)
    evening.deal("mexican-stud")
    (turn,) = evening.table.bot_turns()
    assert [None in seat.down for seat in turn.view.seats] == [True, False, True]
    assert evening.table.answer_for_bot(turn, evening.see("Bob").view.decision.harmless())
    assert [bool(seat.turn) for seat in evening.public.seats] == [True, True, False]


def test_no_secret_is_in_a_snapshot_and_no_key_is_on_the_disk(dealt, data_dir):
    token = dealt.club.new_host_token()
    frames = b"".join(dealt.table.frame(dealt.who(name)) for name in ("Ann", "Bob", "Eve", "TV"))
    for secret in (dealt.link, dealt.table.tv_link, token, dealt.key("Bob"), dealt.who("Bob").key):
        assert secret.encode() not in frames
    dealt.club.close()
    stored = (data_dir / "homegame.db").read_bytes()
    assert token.encode() not in stored and dealt.key("Bob").encode() not in stored
