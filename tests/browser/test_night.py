"""A whole night on eight phones and a TV, with everything that goes wrong at one."""

import json
from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import expect
from serving import ServerProcess, running_server

from browser.checks import assert_fits
from browser.leaks import cards_in, find_leaks
from browser.party import Party, flatten, folding, keep_sockets, lively, menu, staying, tap
from homegame.engine.deck import Deck
from homegame.night.clock import Clock
from homegame.night.storage.store import Store
from proofs.manual_clock import ManualClock

EARLY = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus")
LATE = "Hal"
GAMES = (
    *("fiery-cross", "razz", "7-27", "auction", "push-high", "wild-draw"),
    *("omaha-8", "under-10", "own-hole-card", "nl-holdem"),
)


def held(page):
    return page.locator(".held [data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")


def play_three_handed(party):
    """Three players, different each hand, go to the showdown; the others fold when they can."""
    stayers = party.chance.sample([seat["name"] for seat in party.watcher.catch_up()["view"]["seats"]], 3)
    while turn := party.next_turn():
        name, decision = turn
        party.act(name, decision, (lively if name in stayers else folding)(decision, party.chance))


def a_late_joiner_is_dealt_into_the_next_hand(party):
    party.call("itzy-bitzy")
    party.all_ready("reading")
    late = party.join(LATE, prepare=flatten)
    expect(late.locator(".status")).to_contain_text("next hand")
    play_three_handed(party)
    party.all_ready("showdown")


def a_rebuy_adds_chips(party):
    before = party.seat("Cy")["chips"]
    menu(party.pages["Cy"], "Money", "Buy more chips", "$10", "Buy $10")
    party.until(lambda table: any(seat["bought_in"] == 3000 for seat in table["seats"]))
    assert party.seat("Cy")["chips"] == before + 1000


def a_dropped_phone_comes_back_to_its_cards(party):
    page = party.pages["Bob"]
    _, decision = party.play(staying, until=lambda name, _: name == "Bob")
    cards = held(page)
    page.context.set_offline(True)
    page.evaluate("sockets.at(-1).close()")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert held(page) == cards
    party.act("Bob", decision, staying(decision, None))


def half_the_table_votes_to_play_on(party):
    party.server.advance(15 * 60)
    votes = ["Stop and split the pot"] * 4 + ["Play on"] * 4
    for page, vote in zip(party.pages.values(), votes, strict=True):
        expect(page.locator(".status")).to_contain_text("Time is up")
        tap(page, vote)
    assert party.until(lambda table: not table["ballot"])["phase"] == "playing"


def a_killed_server_resumes_the_hand(party, server):
    party.play(staying, until=lambda name, decision: decision["number"] > 3)
    turn = party.next_turn()
    cards = {name: held(page) for name, page in party.pages.items()}
    server.kill()
    expect(party.pages["Ann"].get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    party.attach(server)
    party.until(lambda table: all(seat["connected"] for seat in table["seats"]))
    assert party.next_turn() == turn
    assert {name: held(page) for name, page in party.pages.items()} == cards
    assert all(len(hand) == 2 for hand in cards.values())


@pytest.mark.long
def test_a_night_on_eight_phones_hides_every_hidden_card_and_sums_to_zero(screen, tmp_path):
    data, seeds = tmp_path / "night", count()
    clock = ManualClock(Clock().date())  # a real server takes over, and ends a night that is long past
    with running_server(data, clock=clock, decks=lambda: Deck.seeded(next(seeds))) as server:
        party = Party(server, screen)
        for name in EARLY:
            party.join(name, host=name == "Ann", prepare=keep_sockets)
        tv = party.open("the TV", server.links.tv, "laptop", prepare=flatten)
        tap(party.pages["Ann"], "Start the night")
        a_late_joiner_is_dealt_into_the_next_hand(party)
        a_rebuy_adds_chips(party)
        for game in GAMES:
            party.deal(game)
            assert len(party.table["lineup"]) == 8
            if game == "razz":
                half_the_table_votes_to_play_on(party)
            if game == "omaha-8":
                a_dropped_phone_comes_back_to_its_cards(party)
            play_three_handed(party)
            expect(tv.locator(".sentence.win").first).to_be_visible()
            assert_fits(party.pages["Dee"])
            party.move_on("showdown")
        party.deal("holdem")
        party.watcher.socket.close()

    # Only a process can be killed, so the last hand moves to one, on the same folder and port.
    process = ServerProcess(data)
    process.port = int(server.url.rpartition(":")[2])
    with process, party:
        party.attach(process)
        a_killed_server_resumes_the_hand(party, process)
        menu(party.pages["Ann"], "End the night", "End after this hand")
        party.until(lambda table: table["last_hand"])
        party.play(folding)
        for page in party.pages.values():
            expect(page.locator(".ledger tfoot")).to_have_text("Total$170$170$0")
        ledger = process.fetch("/api/table/ledger", homegame_table=process.links.key).json()
        expect(party.pages[LATE].locator(".payments li")).to_have_count(len(ledger["payments"]))

    assert ledger["hands"] == len(GAMES) + 2
    assert sum(row["net"] for row in ledger["rows"]) == 0
    assert 0 < len(ledger["payments"]) < 8

    records = stored_hands(data, ledger["night"], ledger["hands"])
    assert find_leaks(party.frames, records) == []
    assert all(any(map(cards_in, frames)) for frames in party.frames.values())
    swapped = {"Bob": [text for text in party.frames["Ann"] if json.loads(text).get("snapshot")]}
    assert find_leaks(swapped, records), "the search must notice when one player gets another's frames"


def stored_hands(data, night, hands):
    with closing(Store(data, writable=False)) as store:
        events = {number: store.finished_hand(night, number)[1] for number in range(1, hands + 1)}
    return {
        number: (next(event.names for event in hand if hasattr(event, "names")), hand)
        for number, hand in events.items()
    }
