"""Searching everything that the screens were sent for a card that should have been hidden."""

import json
import re
from collections import defaultdict

from homegame import wire
from homegame.engine import events as e

_CARD = re.compile(r'"([2-9TJQKA][cdhs])"|(10|[2-9JQKA])([♣♦♥♠])')
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))


def cards_in(text):
    """Every card that the text names, as data or in a sentence."""
    return {plain or rank.replace("10", "T") + _SUITS[sign] for plain, rank, sign in _CARD.findall(text)}


def find_leaks(frames, records):
    """A sentence for each card that reached a screen before it should have.

    `frames` has the frames of each screen, by its player's name. `records` has, for each hand's number, the
    players' names in seat order and all the hand's events. A screen may be sent the cards of its own hand and
    those that were dealt or turned face up. Those shown down count only once the showdown has begun.
    """
    leaks = []
    for name, texts in frames.items():
        allowed = {number: _allowed(name, *record) for number, record in records.items()}
        for text in texts:
            snapshot = json.loads(text).get("snapshot")
            view = snapshot and snapshot["view"]
            known = set()
            if view:
                in_play, shown_down = allowed[snapshot["table"]["hand"]]
                showing = view["settlement"] or any(seat["awaited"] == "muck" for seat in view["seats"])
                known = in_play | shown_down if showing else in_play
            leaks += [f"{name} was sent {card}: {text}" for card in cards_in(text) - known]
    return leaks + _sent_while_another_held_it(frames)


def _allowed(name, names, events):
    seat = names.index(name) if name in names else None
    in_play, shown_down = set(), set()
    for event in events:
        cards = cards_in(wire.encode(event).decode())
        if isinstance(event, e.Revealed):
            shown_down |= cards
        elif isinstance(event, e.Looked):
            in_play |= cards if event.to == seat else set()
        elif isinstance(event, e.Glimpsed) and event.reaches(seat):
            (shown_down if event.reaches(None) else in_play).update(cards)
        elif isinstance(event, e.Dealt | e.TurnedUp | e.Turned | e.Shared | e.Offered):
            in_play |= cards
    return in_play, shown_down


def _sent_while_another_held_it(frames):
    """A card that will be turned up later is still hidden while its holder has it face down."""
    moments = defaultdict(list)
    for name, texts in frames.items():
        for text in texts:
            snapshot = json.loads(text).get("snapshot")
            if snapshot and snapshot["view"]:
                moments[snapshot["version"]].append((name, snapshot["view"], text))
    leaks = []
    for screens in moments.values():
        for holder, view, _ in screens:
            betting_is_over = view["settlement"] or any(seat["awaited"] == "muck" for seat in view["seats"])
            if view["seat"] is None or betting_is_over:
                continue
            down = set(view["seats"][view["seat"]]["down"])
            leaks += [
                f"{name} was sent {card}, which {holder} held face down"
                for name, _, text in screens
                if name != holder
                for card in down & cards_in(text)
            ]
    return leaks
