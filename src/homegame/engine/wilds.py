"""Which cards are wild. The table, the views, the referee, the odds and the bots all ask this one reader."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec import Struct

from homegame.cards import ACE, DECK, JOKERS, Card, Cards, parse_card, parse_rank, plural_rank, rank_or_ace
from homegame.errors import BadInput
from homegame.rules.names import listed
from homegame.rules.resolved import Rules

Slots = Sequence[Card | None]


class Following(Struct, frozen=True, omit_defaults=True, gc=False):
    """What the cards dealt up so far have made wild."""

    rank: int | None = None
    due: bool = False
    """Whether the next card dealt up goes wild."""


class Middle(Struct, frozen=True, gc=False):
    """What lies face up between the players and bears on every hand."""

    board: tuple[Card | None, ...] = ()
    """By place, with None where nothing is turned. In a game with no board, the shared last card."""
    following: Following = Following()

    def ranks_at(self, places: Iterable[int]) -> set[int]:
        """Of the cards that are turned at these places. A joker has none."""
        cards = [self.board[place - 1] for place in places if place <= len(self.board)]
        return {card.rank for card in cards if card is not None and not card.is_joker}


class UnknownWild(BadInput):
    """The cards that were given cannot tell which rank is wild, and nobody has said."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)  # as its one argument, so that it comes whole out of a worker process

    def __str__(self) -> str:
        return (
            f"these cards cannot tell which rank is wild in {self.args[0].game.name}, for that depends on "
            'the order in which all the up cards came; give "wild", the ranks that are wild'
        )


class Wilds:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._wild = rules, (wild := rules.game.wild)
        self._ranks = frozenset(map(parse_rank, wild.ranks))
        self._leader = None if wild.follows is None else parse_rank(wild.follows)
        self._lowest_rung = None if wild.climbs_from is None else parse_rank(wild.climbs_from)
        self._jokers = frozenset(JOKERS[: rules.game.pack.jokers])
        self.always = frozenset(map(parse_card, wild.cards)) | _of_ranks(self._ranks)
        if not rules.game.pack.bug:  # the bug is no wild card, and each way to win knows what it can be
            self.always |= self._jokers
        self.never_the_hole = self._as_hole_cards(map(parse_rank, wild.hole_except))

    def after(self, following: Following, card: Card, showing: Slots = ()) -> Following:
        """Take in the next card that is dealt up, to a player who had these up cards before it."""
        if card.is_joker:
            return following
        if self._lowest_rung is not None:
            rung = self._lowest_rung if following.rank is None else following.rank + 1
            return Following(rung) if card.rank == rung else following
        pairs = self._wild.after and any(other and other.rank == card.rank for other in showing)
        if pairs or card.rank == self._leader:
            return Following(due=True)
        return Following(card.rank) if following.due else following

    def ranks(self, middle: Middle) -> frozenset[int]:
        """The ranks that are wild for everyone."""
        ranks, wild = self._ranks, self._wild
        if middle.following.rank is not None:
            ranks |= {middle.following.rank}
        if wild.board:
            ranks |= middle.ranks_at([wild.board])
        if wild.turned and (rank := self.turned(middle)) is not None:
            ranks |= {rank}
        return ranks

    def turned(self, middle: Middle) -> int | None:
        """The lowest or the highest rank on the board, whichever the game makes wild."""
        ranks = middle.ranks_at(range(1, len(middle.board) + 1))
        return (min if self._wild.turned == "lowest" else max)(ranks, default=None)

    def cards(self, down: Cards, middle: Middle) -> frozenset[Card]:
        """The cards that are wild for the holder of `down`; with no down cards, those wild for everyone."""
        wild = self.always
        if middle.following.rank is not None or self._wild.board or self._wild.turned:
            wild |= _of_ranks(self.ranks(middle))
        if self._wild.hole:
            ranks = sorted(rank_or_ace(card) for card in down if card not in self.never_the_hole)
            wild |= self._as_hole_cards(ranks[:1])
        return wild

    def _as_hole_cards(self, ranks: Iterable[int]) -> frozenset[Card]:
        """The cards of these ranks, with the jokers counted among the aces."""
        cards = _of_ranks(ranks)
        return cards | self._jokers if DECK[4 * ACE] in cards else cards

    def told_by(self, up_cards: Sequence[Slots], dead: Slots = ()) -> Following | None:
        """From the seats' up cards as they lie, and `dead` cards, which may have come up at any point.

        None where that is not enough. Their order does not matter if none of them could start anything.
        """
        outline, piles = self._rules.outline, (*up_cards, dead)
        if not self._wild.by_up_cards:
            return Following()
        if outline.up_cards_leave or any(None in cards for cards in up_cards):
            return None
        following, started = Following(), False
        for street, cards in enumerate(zip_longest(*piles)):
            for pile, card in zip(piles, cards, strict=True):
                if card:
                    following = self.after(following, card, pile[:street])
                    started |= following != Following()
        return None if started and (dead or not outline.up_cards_in_order) else following

    def named(self, text: str, board: Slots, up_cards: Sequence[Slots]) -> Following:
        """From somebody's word for the ranks that are wild. He may leave out those that always are."""
        words = [] if text.strip().lower() == "none" else re.findall(r"[^\s,;]+", text)
        more = sorted(set(map(parse_rank, words)) - self.ranks(Middle(tuple(board))))
        if len(more) > self._wild.by_up_cards:
            ranks, game = listed(map(plural_rank, more)), self._rules.game.name
            raise BadInput(
                f"{ranks} cannot {'all be' if self._wild.by_up_cards else 'have gone'} wild in {game}; "
                'more wild ranks for a whole hand are the option "wild"'
            )
        due = any(self.after(Following(), up[-1], up[:-1]).due for up in up_cards if up and up[-1])
        return Following(more[0]) if more else Following(due=due)


def _of_ranks(ranks: Iterable[int]) -> frozenset[Card]:
    return frozenset(card for rank in ranks for card in DECK[4 * rank : 4 * rank + 4])
