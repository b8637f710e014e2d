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
        self._jokers = frozenset(JOKERS[: rules.game.pack.jokers])
        self.always = frozenset(map(parse_card, wild.cards)) | _of_ranks(self._ranks)
        if not rules.game.pack.bug:  # the bug is no wild card, and each way to win knows what it can be
            self.always |= self._jokers
        self.never_the_hole = self._as_hole_cards(map(parse_rank, wild.hole_except))

    def leads(self, card: Card | None) -> bool:
        """Whether this card, dealt up, makes the next one wild."""
        return card is not None and card.rank == self._leader

    def after(self, following: Following, card: Card) -> Following:
        """Take in the next card that is dealt up. Each card of the leading rank cancels the last."""
        if card.is_joker:
            return following
        if self.leads(card):
            return Following(due=True)
        return Following(card.rank) if following.due else following

    def ranks(self, middle: Middle) -> frozenset[int]:
        """The ranks that are wild for everyone."""
        ranks, place = self._ranks, self._wild.board
        if middle.following.rank is not None:
            ranks |= {middle.following.rank}
        if place and place <= len(middle.board) and (card := middle.board[place - 1]) and not card.is_joker:
            ranks |= {card.rank}
        return ranks

    def cards(self, down: Cards, middle: Middle) -> frozenset[Card]:
        """The cards that are wild for the holder of `down`; with no down cards, those wild for everyone."""
        wild = self.always
        if middle.following.rank is not None or self._wild.board:
            wild |= _of_ranks(self.ranks(middle))
        if self._wild.hole:
            ranks = sorted(rank_or_ace(card) for card in down if card not in self.never_the_hole)
            wild |= self._as_hole_cards(ranks[:1])
        return wild

    def _as_hole_cards(self, ranks: Iterable[int]) -> frozenset[Card]:
        """The cards of these ranks, with the jokers counted among the aces."""
        cards = _of_ranks(ranks)
        return cards | self._jokers if DECK[4 * ACE] in cards else cards

    def told_by(self, up_cards: Sequence[Slots]) -> Following | None:
        """From every seat's up cards as they lie, folded seats included. None where that is not enough."""
        following, outline = Following(), self._rules.outline
        seen = [card for street in zip_longest(*up_cards) for card in street if card]
        if self._leader is None:
            return following
        if len(seen) < sum(map(len, up_cards)) or outline.up_cards_leave:
            return None
        for card in seen:
            following = self.after(following, card)
        return following if outline.up_cards_in_order or not any(map(self.leads, seen)) else None

    def named(self, text: str, board: Slots, up_cards: Sequence[Slots]) -> Following:
        """From somebody's word for the ranks that are wild. He may leave out those that always are."""
        words = [] if text.strip().lower() == "none" else re.findall(r"[^\s,;]+", text)
        more = sorted(set(map(parse_rank, words)) - self.ranks(Middle(tuple(board))))
        if len(more) > (self._leader is not None):
            ranks, game = listed(map(plural_rank, more)), self._rules.game.name
            raise BadInput(
                f"{ranks} cannot {'all be' if self._leader is not None else 'have gone'} wild in {game}; "
                'more wild ranks for a whole hand are the option "wild"'
            )
        due = any(self.leads(cards[-1]) for cards in up_cards if cards)
        return Following(more[0]) if more else Following(due=due)


def _of_ranks(ranks: Iterable[int]) -> frozenset[Card]:
    return frozenset(card for rank in ranks for card in DECK[4 * rank : 4 * rank + 4])
