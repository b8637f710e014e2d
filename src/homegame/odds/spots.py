"""A spot: the cards that are known in a hand, and how many of which kind are still to come."""

from collections.abc import Sequence

from msgspec import Struct

from homegame.cards import DECK, Card, Cards, parse_cards_or_unknown, require_distinct
from homegame.engine.settlement import Claim
from homegame.errors import BadInput
from homegame.odds.course import Course, course_of
from homegame.rules.resolved import Rules

Slots = tuple[Card | None, ...]
"""Cards, with None for each that is unknown."""
GivenCards = str | Sequence[Card | None]
GivenHand = str | tuple[GivenCards, GivenCards]
"""`"As Ks"`, `"As Ks / 7d"`, or the down cards and the up cards."""


class Prospect(Struct, frozen=True, gc=False):
    """A player's cards once all that are due have come."""

    down: Slots
    up: Slots
    throws: int = 0
    """How many of them he has yet to throw away."""
    ahead: int = 0
    """How many of them are extra cards, which are set against those that his specials earn."""


class Following(Struct, frozen=True, gc=False):
    """Where a game's followed wild card stands after the up cards that are known."""

    rank: int | None
    due: bool
    """Whether the next up card goes wild."""


class Spot(Struct, frozen=True, gc=False):
    hands: tuple[Prospect, ...]
    board: Slots
    """By place; or the one shared card, in a game that has no board."""
    unseen: Cards
    """What the unknown cards may be."""
    following: Following | None = None
    """None where it must be worked out from the up cards."""
    claims: tuple[Claim, ...] = ()
    """Everyone's declaration, once they are made."""


def has_showdown(rules: Rules) -> bool:
    return rules.game.pot.high is not None or rules.game.pot.low is not None


def given_spot(
    rules: Rules, hands: Sequence[GivenHand], board: GivenCards, dead: GivenCards, seats: int | None
) -> Spot:
    """The spot that somebody describes, or `BadInput` saying why it cannot arise in this game."""
    name, course = rules.game.name, course_of(rules)
    if not has_showdown(rules):
        raise BadInput(
            f"{name} has no showdown: no hand is compared with another, so there are no odds to give"
        )
    if isinstance(hands, str):
        raise BadInput('give the hands as a list, such as ["As Ks", "Qh Qd"]')
    held = [_read_hand(hand, number) for number, hand in enumerate(hands, 1)]
    seats = max(len(held), 2) if seats is None else seats
    if seats < len(held):
        raise BadInput(f"{len(held)} hands do not fit in {seats} seats")
    if not 2 <= seats <= rules.game.seats:
        raise BadInput(f"{name} is for 2 to {rules.game.seats} players, not {seats}")
    held += [((), ())] * (seats - len(held))

    turned, gone = _read(board, "the board"), _read(dead, "the dead cards")
    room = course.shape.board or int(course.shape.shared_last_card)
    if len(turned) > room:
        has = f"{room} shared card{'s' * (room > 1)} at most" if room else "no board"
        raise BadInput(f"{name} has {has}, but the board was given {len(turned)}")
    known = [card for cards in (*(down + up for down, up in held), turned, gone) for card in cards if card]
    require_distinct(known)
    shared = bool(turned) and not course.shape.board
    for number, (down, up) in enumerate(held, 1):
        _check_size(rules, number, down, up, shared)

    thrown = [course.thrown if _has_thrown(course, down, up) else 0 for down, up in held]
    spot = spot_of(course, held, thrown, turned, tuple(card for card in DECK if card not in known))
    if (wanted := cards_wanted(course, spot)) > len(spot.unseen):
        raise BadInput(
            f"the deck runs out: {wanted} more cards are needed and only {len(spot.unseen)} are left"
        )
    return spot


def spot_of(
    course: Course,
    held: Sequence[tuple[Slots, Slots]],
    thrown: Sequence[int],
    board: Slots,
    unseen: Cards,
    mucked: int = 0,
) -> Spot:
    """Fill out hands that have already thrown away `thrown` cards, and share the last card if it must be.

    `mucked` of the unseen cards lie in folded hands, and so are not in the deck.
    """

    def filled(board: Slots, shared: bool) -> Spot:
        hands = (_prospect(course, *cards, gone, shared) for cards, gone in zip(held, thrown, strict=True))
        return Spot(tuple(hands), board, unseen)

    if course.shape.board:
        return filled(board + (None,) * (course.shape.board - len(board)), False)
    spot = filled(board, bool(board))
    waiting = all(
        len(down + up) < len(hand.down + hand.up) for (down, up), hand in zip(held, spot.hands, strict=True)
    )
    short = cards_wanted(course, spot) > len(unseen) - mucked
    return (
        filled((None,), True) if course.shape.shared_last_card and not board and waiting and short else spot
    )


def open_places(course: Course, board: Slots) -> list[int]:
    """The places, from 1, whose cards are still to be turned."""
    unknown = [place for place, card in enumerate(board, 1) if card is None]
    return [place for place in unknown if place in course.turned or not course.shape.board]


def cards_wanted(course: Course, spot: Spot) -> int:
    return sum((hand.down + hand.up).count(None) for hand in spot.hands) + len(
        open_places(course, spot.board)
    )


def _prospect(course: Course, down: Slots, up: Slots, thrown: int, shared: bool) -> Prospect:
    throws = course.thrown - thrown
    due = course.down + course.up - thrown - (shared and not thrown)
    due_up = course.shape.up if thrown else course.up
    missing, missing_up = max(due - len(down) - len(up), 0), max(due_up - len(up), 0)
    if course.shape.facing_matters and course.shown and missing_up > missing:  # he has yet to turn some up
        staying = len(down) - (missing_up - missing)
        down, up, missing_up = down[:staying], up + down[staying:], missing
    if not (up and course.earners and not course.stacks):  # else his extra cards hide how many are to come
        missing_up = min(missing_up, missing)
    down, up = down + (None,) * max(missing - missing_up, 0), up + (None,) * missing_up
    ahead = len(down) + len(up) - due
    if course.stacks and throws:
        throws, ahead = throws + ahead, 0
    return Prospect(down, up, throws, ahead)


def _has_thrown(course: Course, down: Slots, up: Slots) -> bool:
    """Whether a hand reads as one that is already cut down to the cards that its player keeps."""
    size = len(down) + len(up)
    rolling = course.stacks and bool(up) and not course.up
    return size == course.shape.least_cards or rolling or size > course.down + course.up


def _check_size(rules: Rules, number: int, down: Slots, up: Slots, shared: bool) -> None:
    course = course_of(rules)
    name, size, extra = (
        rules.game.name,
        len(down) + len(up),
        course.shape.most_cards - course.shape.least_cards,
    )
    most = max(course.shape.most_cards, course.down + course.up) - shared
    if size > most:
        beside = " beside a shared last card" if shared else ""
        raise BadInput(f"hand {number} has {size} cards, but a hand of {name} holds {most} at most{beside}")
    misfit = (
        len(down) > course.down + course.shown + extra or len(up) > max(course.up, course.shape.up) + extra
    )
    if misfit and (course.shape.facing_matters or rules.game.wild.follows):
        raise BadInput(
            f"in {name} it matters which cards are down, and a full hand has {course.down} down and "
            f'{course.up} up; hand {number} has {len(down)} and {len(up)}. Write "down cards / up cards"'
        )


def _read_hand(hand: GivenHand, number: int) -> tuple[Slots, Slots]:
    if isinstance(hand, str):
        if hand.count("/") > 1:
            raise BadInput(f'hand {number} has more than one slash: write "down cards / up cards"')
        hand = hand.partition("/")[::2]
    if len(hand) != 2 or any(isinstance(part, int | None) for part in hand):
        raise BadInput(f"hand {number} must be text, or a pair of its down cards and its up cards")
    return _read(hand[0], f"hand {number}"), _read(hand[1], f"hand {number}")


def _read(cards: GivenCards, what: str) -> Slots:
    if not isinstance(cards, str):
        if not all(isinstance(card, Card | None) for card in cards):
            raise BadInput(f"{what}: give text, or cards from `parse_cards`")
        return tuple(cards)
    try:
        return parse_cards_or_unknown(cards)
    except BadInput as error:
        raise BadInput(f"{what}: {error}") from None
