"""The referee against the table: given a hand that the engine played, it agrees or refuses."""

from collections import Counter

from msgspec.structs import replace

from homegame import BadInput, Hand, format_cards
from homegame.cards import RANKS
from homegame.engine import events as e
from homegame.engine.watcher import Watcher
from homegame.referee.finished import FinishedHand, Player
from homegame.referee.verdict import settle


def report_of(hand: Hand) -> FinishedHand:
    """A finished hand as its players would give it, with the up cards of those who folded."""
    state, watcher = hand._state, Watcher(hand.rules, None)
    folded_with = {}
    for event in hand.events:
        if isinstance(event, e.Folded):
            folded_with[event.seat] = watcher.view().seats[event.seat].up
        watcher.see(event)
    view = watcher.view()
    players = [
        Player(
            seen.name,
            seen.stake,
            format_cards(state.hidden(seat)),
            format_cards(folded_with.get(seat, state.up[seat])),
            seen.folded,
            seen.claim,
        )
        for seat, seen in enumerate(view.seats)
    ]
    board = list(view.board)
    while board and board[-1] is None:
        board.pop()
    assert hand.settlement is not None
    dead = sum(hand.settlement.payouts) - sum(player.paid for player in players)
    return FinishedHand(hand.rules.game.id, tuple(players), board=format_cards(board), dead=dead)


def check_referee(hand: Hand) -> Counter[str]:
    """Report a finished hand in three ways, and count the reports that were settled and refused."""
    tally: Counter[str] = Counter()
    if hand.rules.against_the_pot or (hand.settlement and hand.settlement.ending):
        return tally
    whole = report_of(hand)
    bare = tuple(replace(player, up="") if player.folded else player for player in whole.players)
    wild = " ".join(RANKS[rank] for rank in hand.view(None).wild_ranks)
    reports = {
        "whole": whole,
        "without folded cards": replace(whole, players=bare),
        "with the wild ranks": replace(whole, players=bare, wild=wild),
    }
    assert hand.settlement is not None
    for form, report in reports.items():
        try:
            payouts = settle(hand.view(None).in_force(hand.rules), report).settlement.payouts
        except BadInput:
            tally[f"{form}, refused"] += 1
        else:
            assert payouts == hand.settlement.payouts, f"the referee differs from the table: {report}"
            tally[f"{form}, agreed"] += 1
    return tally
