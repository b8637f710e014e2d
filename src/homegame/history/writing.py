"""Writing a hand of the engine as PHH."""

from collections.abc import Sequence

import tomlkit

from homegame.cards import Card, format_cards
from homegame.engine import events as e
from homegame.errors import BadInput
from homegame.history.actions import player
from homegame.history.record import OWN_FIELDS
from homegame.history.variants import VARIANTS, Variant, usual_rules
from homegame.rules.resolved import Rules, StudRulings

_BETS = {"bring-in": "pb", "check": "cc", "call": "cc"}
_PLAY = ("steps", "pack", "wild", "board", "specials", "pot", "takes_all")
"""The parts of a game that make it the variant that it is."""


def can_write(rules: Rules, events: Sequence[e.Event] = ()) -> bool:
    """Whether PHH has a variant for this game, options and kind of limit, and a way to record the hand."""
    return _variant(rules) is not None and _lack(rules, events) is None


def _lack(rules: Rules, events: Sequence[e.Event]) -> str | None:
    """What PHH has no way to record."""
    if rules.begins_with == "bomb pot":
        return "a bomb pot, which leaves out a betting round"
    for event in events:
        if isinstance(event, e.Stopped | e.Misdealt):
            return "a hand that the clock stopped, or a misdeal"
        if isinstance(event, e.RunsAgreed) and event.twice:
            return "a board that was run twice"
    return None


def write_phh(rules: Rules, events: Sequence[e.Event]) -> str:
    """A hand as PHH, in cents or chips. A card that the events do not tell is written `??`.

    So `hand.events` gives every card, and `hand.events_for(seat)` only those that the seat may see.
    """
    if lack := _lack(rules, events):
        raise BadInput(f"PHH has no way to record {lack}")
    variant = _variant(rules)
    if variant is None:
        raise BadInput(f"PHH has no variant for {rules.game.name} as it was played")
    start = next((event for event in events if isinstance(event, e.Started)), None)
    if start is None:
        raise BadInput("these events do not hold the start of a hand")
    scribe = _Scribe(len(start.stacks))
    for event in events:
        scribe.see(event)
    scribe.finish_deal()

    document = tomlkit.document()
    unit = "tournament chips" if rules.in_a_tournament else "cents"
    document.add(tomlkit.comment(f"Amounts are in {unit}."))
    document.update(_stakes(rules, variant, len(start.stacks)))
    document["starting_stacks"] = list(start.stacks)
    document["actions"] = tomlkit.item(scribe.actions).multiline(True)
    document["players"] = list(start.names)
    if end := next((event for event in reversed(events) if isinstance(event, e.Ended)), None):
        document["finishing_stacks"] = list(end.stacks)
    return tomlkit.dumps(document)


def _variant(rules: Rules) -> Variant | None:
    stakes = rules.stakes
    for variant in VARIANTS:
        if variant.limit == stakes.limit and (stakes.bring_in or not variant.stud):
            usual = usual_rules(variant).game
            if all(getattr(usual, part) == getattr(rules.game, part) for part in _PLAY):
                return variant
    return None


def _stakes(rules: Rules, variant: Variant, seats: int) -> dict[str, object]:
    """With two players PHH lists the dealer first, so the second place is always the big blind's."""
    stakes = rules.stakes
    antes = [stakes.ante] * seats
    antes[1] += stakes.lone_ante
    fields: dict[str, object] = {
        "variant": variant.code,
        "ante_trimming_status": not stakes.lone_ante,
        "antes": antes,
    }
    if variant.stud:
        fields["bring_in"] = stakes.bring_in
        for name, ruling in OWN_FIELDS.items():
            if getattr(rules.stud, ruling) != getattr(StudRulings(), ruling):
                fields[name] = getattr(rules.stud, ruling)
    else:
        fields["blinds_or_straddles"] = [*stakes.blinds, *[0] * seats][:seats]
    if variant.limit == "fixed":
        return fields | {"small_bet": stakes.small, "big_bet": stakes.big}
    return fields | {"min_bet": stakes.small}


class _Scribe:
    """Turns events into actions. The engine deals round the table, and PHH a player at a time."""

    def __init__(self, seats: int) -> None:
        self.actions: list[str] = []
        self.held: list[list[Card | None]] = [[] for _ in range(seats)]
        self.dealing: list[list[Card | None]] = [[] for _ in range(seats)]
        self.discarding: int | None = None
        """The seat whose discards were the last action, in case the next event tells what they were."""

    def see(self, event: e.Event) -> None:
        discarding, self.discarding = self.discarding, None
        match event:
            case e.Reached():
                self.finish_deal()
            case e.Dealt(seat=seat, card=card):
                self.dealing[seat].append(card)
            case e.Looked(to=seat, down=down) if seat == discarding:
                gone = [card for card in self.held[seat] if card not in down]
                self.actions[-1] = f"{player(seat)} sd {_run_together(gone)}"
                self.held[seat] = list(down)
            case e.Looked(to=seat, down=down):
                self.dealing[seat][-1] = down[-1]
            case e.Turned(cards=cards):
                self.actions.append(f"d db {_run_together(cards)}")
            case e.Shared(card=card):
                self.actions.append(f"d db {card}")
            case e.Acted(seat=seat, action=action, total=total) if action not in ("blind", "straddle"):
                self._act(seat, _BETS.get(action, f"cbr {total}"))
            case e.Folded(seat=seat):
                self._act(seat, "f")
            case e.Declined(seat=seat):
                self._act(seat, "sd")
            case e.Discarded(seat=seat, down=count):
                self._act(seat, f"sd {_run_together([None] * count)}")
                self.discarding = seat
                if None in self.held[seat]:
                    del self.held[seat][:count]
            case e.Revealed(seat=seat, down=down):
                shown_before = f"{player(seat)} sm "  # all in, and then dealt another down card
                self.actions = [action for action in self.actions if not action.startswith(shown_before)]
                hidden = (card for card in down if card not in self.held[seat])
                self._act(seat, f"sm {_run_together([card or next(hidden) for card in self.held[seat]])}")
            case e.Mucked(seat=seat):
                self._act(seat, "sm")

    def _act(self, seat: int, deed: str) -> None:
        self.actions.append(f"{player(seat)} {deed}")

    def finish_deal(self) -> None:
        for seat, cards in enumerate(self.dealing):
            if cards:
                self.actions.append(f"d dh {player(seat)} {_run_together(cards)}")
                self.held[seat] += cards
                cards.clear()


def _run_together(cards: Sequence[Card | None]) -> str:
    return format_cards(cards).replace(" ", "")
