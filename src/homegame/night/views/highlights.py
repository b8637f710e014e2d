"""What a night is remembered for. It is given only what an onlooker saw, so it can tell no secret."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import mean
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Card, Cards
from homegame.money import CHIPS, Cents, format_money
from homegame.night.views.rarity import Rarities, Rarity, Shape
from homegame.night.views.replays import HandRecord, payouts
from homegame.night.views.shown_hands import Seen, Showdown, showdowns
from homegame.ranking.holding import Holding
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.ways.way import Counted, Ranked

Honour = Literal["biggest pot", "best hand", "worst beat", "best bluff", "most scoops", "most pots"]

_NOTABLE = 10
"""A hand commoner than one in this many is not said to be rare."""
_BLUFF = 2
"""A bluff is a hand that more than one random deal in this many would equal or beat."""
_NAMES_LENGTH = 32
"""Those who share an award are only counted if their names would take more letters."""


class Exhibit(Struct, frozen=True):
    cards: Cards
    wilds: tuple[tuple[Card, str], ...] = ()
    """As in a `Holding`."""


class Award(Struct, frozen=True):
    kind: Honour
    who: str
    says: str
    hand: int | None = None
    game: str | None = None
    """Both are None for a count over the whole night."""
    exhibits: tuple[Exhibit, ...] = ()
    """His cards; for a beat, then those that beat them."""
    figure: str = ""
    """An amount or a count, to be set large before what it `says`."""


class Played(NamedTuple):
    number: int
    names: Sequence[str]
    """By seat."""
    record: HandRecord


class _Entry(NamedTuple):
    """A hand that was seen, and where."""

    played: Played
    showdown: Showdown
    seen: Seen
    holding: Holding


class _Likeness(NamedTuple):
    """What hands have in common if they are measured against the same deals."""

    rules: Rules
    side: str
    cards: int
    """The fewest that make a whole hand."""


def awards(hands: Sequence[Played], currency: str) -> list[Award]:
    """Those that somebody earned. Of equals, the earliest has it."""
    judge = _Judge(hands, currency)
    found = (judge.biggest_pot(), judge.best_hand(), judge.worst_beat(), judge.best_bluff())
    return list(filter(None, (*found, judge.most_scoops(), judge.most_pots())))


class _Judge:
    def __init__(self, hands: Sequence[Played], currency: str) -> None:
        self._currency = currency
        self._payouts = [
            (hand, paid) for hand in hands for paid in payouts(hand.record.events, won_only=True)
        ]
        self._showdowns = [(hand, showdown) for hand in hands for showdown in showdowns(hand.record)]
        self._entries = [
            _Entry(hand, showdown, seen, seen.holding)
            for hand, showdown in self._showdowns
            for seen in showdown.hands
            if seen.holding and _is_made(showdown, seen, seen.holding)
        ]
        self._rarities = Rarities()
        self._usual = _usual_cards(entry.seen for entry in self._entries)

    def biggest_pot(self) -> Award | None:
        if not self._payouts:
            return None
        hand, paid = max(self._payouts, key=lambda each: _size(*each))
        winners = sorted(paid, key=lambda seat: -paid[seat])
        showdown = next((one for played, one in self._showdowns if played is hand and one.paid == paid), None)
        best = [
            entry
            for seat in winners
            for entry in self._entries
            if entry.showdown is showdown and _has_won(entry.showdown, entry.seen) and entry.seen.seat == seat
        ]
        says = "split" if len(paid) > 1 else f"with {_name(best[0])}{_half(best[0])}" if best else ""
        exhibits = tuple(_exhibit(entry.holding) for entry in best[:2])
        award = _award("biggest pot", hand, _named(hand.names[seat] for seat in winners), says, *exhibits)
        return replace(award, figure=self._say(hand, paid))

    def best_hand(self) -> Award | None:
        if not self._entries:
            return None
        entry = max(self._entries, key=self._merit)
        says = _name(entry) + _half(entry) + _odds(self._rarity(entry))
        return _award("best hand", entry.played, _who(entry), says, _exhibit(entry.holding))

    def worst_beat(self) -> Award | None:
        beats = [(entry, rival) for entry in self._entries if (rival := _beaten_by(entry))]
        if not beats:
            return None
        entry, rival = max(beats, key=lambda beat: self._merit(beat[0]))
        says = f"{_name(entry)}{_half(entry)}, beaten by {_who(rival)} with {_name(rival)}"
        exhibits = _exhibit(entry.holding), _exhibit(rival.holding)
        return _award("worst beat", entry.played, _who(entry), says, *exhibits)

    def best_bluff(self) -> Award | None:
        bluffs = [(hand, showdown) for hand, showdown in self._showdowns if self._is_bluff(showdown)]
        if not bluffs:
            return None
        hand, showdown = max(bluffs, key=lambda bluff: _size(bluff[0], bluff[1].paid))
        seen = showdown.hands[0]
        says = f"with {_called(seen, seen.holding) if seen.holding else 'nothing'}"
        award = _award("best bluff", hand, hand.names[seen.seat], says, Exhibit(seen.cards))
        return replace(award, figure=self._say(hand, showdown.paid))

    def most_scoops(self) -> Award | None:
        scoopers = (
            hand.names[min(showdown.winners)]
            for hand, showdown in self._showdowns
            if len(hand.record.rules.halves) > 1 and showdown.called and len(showdown.winners) == 1
        )
        return _most("most scoops", "scoop", Counter(scoopers))

    def most_pots(self) -> Award | None:
        won = {(hand.number, hand.names[seat]): None for hand, paid in self._payouts for seat in paid}
        counts = Counter(name for _, name in won)
        return _most("most pots", "pot", counts) if max(counts.values(), default=0) > 1 else None

    def _is_bluff(self, showdown: Showdown) -> bool:
        """He bet, nobody called, and what he then showed was poor on every side."""
        uncalled = {share.reason for share in showdown.shares} == {"uncontested"} and not showdown.called
        return bool(uncalled and showdown.paid and showdown.hands) and all(
            seen.bet
            and (not seen.holding or self._rarities.of(seen.shape, seen.holding.score).one_in < _BLUFF)
            for seen in showdown.hands
        )

    def _merit(self, entry: _Entry) -> tuple[Rarity, int]:
        return self._rarity(entry), entry.holding.score

    def _rarity(self, entry: _Entry) -> Rarity:
        """Among whole deals of its game, so that neither a pat hand nor an early one outranks a better."""
        shape = entry.seen.shape
        own, down = self._usual[_likeness(shape)]
        whole = shape._replace(own=own, down=down, board=(True,) * shape.rules.outline.board)
        return self._rarities.of(whole, entry.holding.score)

    def _say(self, hand: Played, paid: Mapping[int, Cents]) -> str:
        is_money, amount = _size(hand, paid)
        return format_money(amount, self._currency) if is_money else f"{format_money(amount, CHIPS)} chips"


def _size(hand: Played, paid: Mapping[int, Cents]) -> tuple[bool, int]:
    """Any pot of money is larger than one of a tournament's chips."""
    return not hand.record.rules.in_a_tournament, sum(paid.values())


def _likeness(shape: Shape) -> _Likeness:
    """A game that settles in the middle of a deal has whole hands of several sizes."""
    outline = shape.rules.outline
    return _Likeness(shape.rules, shape.half.name, shape.own if outline.settles else outline.least_cards)


def _usual_cards(hands: Iterable[Seen]) -> dict[_Likeness, tuple[int, int]]:
    """For each game and side, how many cards a player had to choose from tonight, and how many lay down."""
    groups = defaultdict[_Likeness, list[Seen]](list)
    for seen in hands:
        groups[_likeness(seen.shape)].append(seen)
    return {
        like: (
            round(mean(max(seen.had, like.cards) for seen in group)),
            round(mean(seen.shape.down for seen in group)),
        )
        for like, group in groups.items()
    }


def _is_made(showdown: Showdown, seen: Seen, holding: Holding) -> bool:
    """Without a showdown, a few low cards or a total that is still changing is no hand yet."""
    way = seen.shape.half.way
    return showdown.called or (isinstance(way, Ranked) and len(holding.cards) == way.size)


def _has_won(showdown: Showdown, seen: Seen) -> bool:
    """Whether this hand took its side of the main pot."""
    reasons = (seen.shape.half.name, "both", "uncontested")
    return any(seen.seat in s.winners and s.reason in reasons for s in showdown.shares)


def _beaten_by(entry: _Entry) -> _Entry | None:
    """The better hand on its own side, if that left it with none of the main pot."""
    if entry.seen.seat in entry.showdown.winners:
        return None
    rivals: Iterator[_Entry] = (
        entry._replace(seen=seen, holding=seen.holding)
        for seen in entry.showdown.hands
        if seen.shape.half == entry.seen.shape.half and seen.holding and _has_won(entry.showdown, seen)
    )
    return next((rival for rival in rivals if rival.holding.score > entry.holding.score), None)


def _award(kind: Honour, hand: Played, who: str, says: str, *exhibits: Exhibit) -> Award:
    return Award(kind, who, says, hand.number, hand.record.rules.game.name, exhibits)


def _most(kind: Honour, thing: str, counts: Counter[str]) -> Award | None:
    if not counts:
        return None
    most = max(counts.values())
    leaders = [name for name, count in counts.items() if count == most]
    says = thing + "s" * (most > 1) + " each" * (len(leaders) > 1)
    return Award(kind, _named(leaders), says, figure=str(most))


def _named(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return (
        listed(names) if len(names) == 1 or len(listed(names)) <= _NAMES_LENGTH else f"{len(names)} players"
    )


def _who(entry: _Entry) -> str:
    return entry.played.names[entry.seen.seat]


def _name(entry: _Entry) -> str:
    return _called(entry.seen, entry.holding)


def _half(entry: _Entry) -> str:
    """A hand's name tells a high from a low, but not one board from another."""
    pot, half = entry.seen.shape.rules.game.pot, entry.seen.shape.half
    return (
        f" {'on' if half.way.places else 'for'} {pot.mention(half.name)}" if pot.first and pot.split else ""
    )


def _called(seen: Seen, holding: Holding) -> str:
    """A bare number is not understood without its word."""
    return holding.name + (" points" if isinstance(seen.shape.half.way, Counted) else "")


def _exhibit(holding: Holding) -> Exhibit:
    return Exhibit(holding.cards, holding.wilds)


def _odds(rarity: Rarity) -> str:
    """To one figure, which is all that the estimate is good for."""
    if rarity.one_in < _NOTABLE:
        return ""
    figure = f"{float(f'{rarity.one_in:.1g}'):,.0f}"
    return f": 1 in {figure} or rarer" if rarity.or_rarer else f": about 1 in {figure}"
