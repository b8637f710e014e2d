"""Whole tournaments in which anybody may try anything."""

import re
from contextlib import suppress
from random import Random

import pytest
from contest import PLAN

from homegame import wire
from homegame.bots.simple import RandomPolicy
from homegame.errors import HomegameError
from homegame.night import commands as c
from homegame.rules.catalogue import Catalogue
from homegame.rules.text.cards import rules_card
from homegame.tournament.levels import Level
from homegame.tournament.plan import Offer

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve")
GAMES = [game.id for game in Catalogue().games()]
QUICK = ("nl-holdem", "guts")
STEEP = (Level(1, 10, 20), Level(1, 25, 50, break_minutes=1), Level(1, 100, 200, 25))
OPTIONS = {"bounty": 101, "rebuy": Offer(700, 300, 2), "add_on": Offer(333, 150, 2), "late_entry": 2}
MONEY = re.compile(r"\$|\b\d\d+c\b|\bcents?\b")
MOST_STEPS = 5000


def whim(evening, chance):
    table, player = evening.public, chance.randrange(len(NAMES))
    talks, name = table.tournament.talks.number if table.tournament.talks else 0, chance.choice(NAMES)
    own = (
        *(c.Sit(name), c.SitOut(), c.Leave(), c.ComeBack(), c.Enter(), c.AddOn(0), c.StayOut()),
        *(c.AskForDeal(), c.ProposeDeal(talks, "icm"), c.AnswerDeal(talks, chance.random() < 0.7)),
        c.TakeBack(table.hand, evening.see(name).you.take_back or 0),
    )
    hosts = (
        *(c.AddBot(), c.Remove(player), c.DrawSeats(), c.Misdeal(table.hand), c.WindBack(table.hand)),
        c.Correct(player, 0, 35, "a side bet"),
        c.MoveClock(evening.board.level.number, evening.board.on_break, back=chance.random() < 0.3),
    )
    return chance.choice([*((name, command) for command in own), *(("Ann", command) for command in hosts)])


def step(evening, chance, policy):
    table = evening.public
    names = {seat.player: seat.name for seat in table.seats}
    if table.ballot:
        for voter in set(table.ballot.voters) - {*table.ballot.stop, *table.ballot.go_on}:
            with suppress(HomegameError):
                evening.do(names[voter], c.Vote(table.ballot.number, chance.random() < 0.3))
        evening.wait(30)
    elif table.phase == "playing":
        evening.act(policy=policy)
    elif table.phase == "calling":
        with suppress(HomegameError):
            evening.do(evening.dealer, c.Call(table.hand, chance.choice(GAMES)))
        if evening.table.phase == "calling":
            evening.do("Ann", c.MoveOn(table.hand, "calling"))
    elif table.phase == "waiting":
        for player in table.tournament.deciding[:1]:
            evening.do(names[player], chance.choice([c.BuyBackIn(0), c.StayOut()]))
        evening.wait(15)
    else:
        evening.do("Ann", c.MoveOn(table.hand, table.phase))
        evening.wait(10)


def check_the_table(evening):
    seen = evening.see()
    tournament, board = seen.table.tournament, seen.table.tournament.board
    offers = ((OPTIONS["rebuy"], "rebuys"), (OPTIONS["add_on"], "add_ons"))
    bought = sum(offer.chips * getattr(each, kind) for each in board.entrants for offer, kind in offers)
    assert sum(tournament.stacks) == len(board.entrants) * tournament.plan.chips + bought
    assert not MONEY.search(str((seen.status, seen.lines, seen.showdown)))
    for each in board.entrants:
        if each.name in NAMES and each.player not in seen.table.lineup:
            assert evening.see(each.name).view == seen.view


def play(evening, seed, **schedule):
    chance, policy = Random(seed), RandomPolicy(seed)
    evening.set_up(*NAMES[:4], bots=1, game=None, chips=300, entry=1001, levels=STEEP, **OPTIONS)
    evening.do("Ann", c.Configure(**schedule))
    evening.connect("Eve")
    evening.do("Ann", c.Start())
    for _ in range(MOST_STEPS):
        if evening.table.phase == "lobby":
            return
        check_the_table(evening)
        if (roll := chance.random()) < 0.15:
            with suppress(HomegameError):
                evening.do(*whim(evening, chance))
        elif roll < 0.16:
            evening.restart(downtime=100)
        else:
            step(evening, chance, policy)
    pytest.fail("It did not end.")


def check_the_result(evening):
    ledger = evening.table.ledger()
    (result,) = ledger.tournaments
    places = [each.place for each in result.places]
    assert len(places) == len(evening.board.entrants) >= len(PLAN.prizes)
    assert all(place == places.index(place) + 1 for place in places)
    assert sum(each.prize for each in result.places) == evening.board.pool
    assert sum(each.prize + each.bounties - each.paid for each in result.places) == 0
    assert sum(row.net for row in ledger.rows) == sum(row.due for row in ledger.rows) == 0
    for hand in evening.table.past_hands()[:3]:
        replay = evening.replay("Ann", hand.number)
        words = [step.lines for step in replay.steps], replay.showdown, rules_card(replay.rules)
        assert hand.in_chips and not MONEY.search(wire.encode(words).decode())


@pytest.mark.parametrize(
    "schedule",
    [
        {"rotation": "horse"},
        {},
        *(pytest.param({"game": game}, marks=() if game in QUICK else pytest.mark.long) for game in GAMES),
    ],
    ids=lambda schedule: next(iter(schedule.values()), "dealer's choice"),
)
def test_no_chip_is_lost_everyone_has_a_place_and_the_ledger_sums_to_zero(evening, schedule, request):
    play(evening, request.node.callspec.id, **schedule)
    check_the_result(evening)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(30))
def test_so_it_is_under_dealers_choice_and_in_the_cash_game_that_follows(evening, seed):
    play(evening, seed)
    check_the_result(evening)
    nets = evening.nets
    evening.sit("Ann", "Flo")
    evening.do("Ann", c.Start())
    assert evening.nets == nets | {"Flo": 0}
