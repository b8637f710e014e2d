"""A spot: the cards that are known in a hand, and how many of which kind are still to come."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Card, Cards, parse_cards_or_unknown, require_distinct
from homegame.engine.settlement import Claim
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Following, Middle, UnknownWild
from homegame.errors import BadInput
from homegame.odds.ranges import Range, looks_like_a_range, parse_range, takes_ranges
from homegame.rules.names import quoted
from homegame.rules.outline import Outline
from homegame.rules.resolved import Rules

Slots = tuple[Card | None, ...]
"""Cards, with None for each that is unknown."""
GivenCards = str | Sequence[Card | None]
GivenWild = str | Following | None
GivenHand = str | tuple[GivenCards, GivenCards]
"""`"As Ks"`, `"As Ks / 7d"`, the down cards and the up cards, or a range such as `"QQ+, AKs"`."""


class Prospect(Struct, frozen=True, gc=False):
    """A player's cards once all that are due have come."""

    down: Slots
    up: Slots
    throws: int = 0
    """How many of them he has yet to throw away."""
    ahead: int = 0
    """How many of them are extra cards, which are set against those that his specials earn."""
    one_of: Range = ()
    """What his two unknown cards may be, if not just any."""


class Spot(Struct, frozen=True, gc=False):
    hands: tuple[Prospect, ...]
    board: Slots
    """By place; or the one shared card, in a game that has no board."""
    unseen: Cards
    """What the unknown cards may be."""
    following: Following | None = None
    """After the up cards that are known. None where those and the unknown ones all come in seat order."""
    claims: tuple[Claim, ...] = ()
    """Everyone's declaration, once they are made."""


def given_spot(
    rules: Rules,
    hands: Sequence[GivenHand],
    board: GivenCards,
    dead: GivenCards,
    seats: int | None,
    wild: GivenWild,
) -> Spot:
    """The spot that somebody describes, or `BadInput` saying why it cannot arise in this game."""
    name, outline = rules.game.name, rules.outline
    if not rules.halves:
        raise BadInput(
            f"{name} has no showdown: no hand is compared with another, so there are no odds to give"
        )
    if not rules.has_odds:
        raise BadInput(f"{name} is not won by the best hand at one showdown, so there are no odds to give")
    if isinstance(hands, str):
        raise BadInput('give the hands as a list, such as ["As Ks", "Qh Qd"]')
    ranges = {n: hand for n, hand in enumerate(hands) if isinstance(hand, str) and _is_range(rules, hand)}
    held = [((), ()) if n in ranges else _read_hand(hand, n + 1) for n, hand in enumerate(hands)]
    seats = max(len(held), 2) if seats is None else seats
    if seats < len(held):
        raise BadInput(f"{len(held)} hands do not fit in {seats} seats")
    if not 2 <= seats <= rules.game.seats:
        raise BadInput(f"{name} is for 2 to {rules.game.seats} players, not {seats}")
    held += [((), ())] * (seats - len(held))

    turned, gone = _read(board, "the board"), _read(dead, "the dead cards")
    room = outline.board or int(outline.shared_last_card)
    if len(turned) > room:
        has = f"{room} shared card{'s' * (room > 1)} at most" if room else "no board"
        raise BadInput(f"{name} has {has}, but the board was given {len(turned)}")
    known = [card for cards in (*(down + up for down, up in held), turned, gone) for card in cards if card]
    require_distinct(known, rules.deck)
    shared = bool(turned) and not outline.board
    for number, (down, up) in enumerate(held, 1):
        _check_size(rules, number, down, up, shared)

    thrown = [outline.thrown if _has_thrown(outline, down, up) else 0 for down, up in held]
    spot = spot_of(outline, held, thrown, turned, tuple(card for card in rules.deck if card not in known))
    if (wanted := cards_wanted(outline, spot)) > len(spot.unseen):
        raise BadInput(
            f"the deck runs out: {wanted} more cards are needed and only {len(spot.unseen)} are left"
        )
    prospects = tuple(
        replace(hand, one_of=_read_range(rules, ranges[n], n + 1, spot.unseen)) if n in ranges else hand
        for n, hand in enumerate(spot.hands)
    )
    following = _following(rules, [up for _, up in held], turned, gone, wild)
    return replace(spot, hands=prospects, following=following)


def _following(
    rules: Rules, ups: list[Slots], board: Slots, dead: Slots, wild: GivenWild
) -> Following | None:
    wilds, outline = Valuer.of(rules).wilds, rules.outline
    if wild is not None:
        return wilds.named(wild, board, ups) if isinstance(wild, str) else wild
    if outline.up_cards_in_order and not dead:
        return None
    came = [tuple(filter(None, up)) for up in ups]
    told = wilds.told_by(came, dead) if any(came) or dead else Following()
    if told is None:
        raise UnknownWild(rules)
    return None if outline.up_cards_in_order else told


def spot_of(
    outline: Outline,
    held: Sequence[tuple[Slots, Slots]],
    thrown: Sequence[int],
    board: Slots,
    unseen: Cards,
    mucked: int = 0,
) -> Spot:
    """Fill out hands that have already thrown away `thrown` cards, and share the last card if it must be.

    `mucked` of the unseen cards lie in folded hands, and so are not in the deck.
    """
    if dropped := Middle(board).ranks_at(outline.dropping):
        held = [_as_dealt(outline, down, up, dropped) for down, up in held]

    def filled(board: Slots, shared: bool) -> Spot:
        hands = (_prospect(outline, *cards, gone, shared) for cards, gone in zip(held, thrown, strict=True))
        return Spot(tuple(hands), board, unseen)

    if outline.board:
        return filled(board + (None,) * (outline.board - len(board)), False)
    spot = filled(board, bool(board))
    waiting = all(
        len(down + up) < len(hand.down + hand.up) for (down, up), hand in zip(held, spot.hands, strict=True)
    )
    short = cards_wanted(outline, spot) > len(unseen) - mucked
    if not short:
        return spot
    sharing = filled((None,), True) if outline.shared_last_card and not board and waiting else spot
    if cards_wanted(outline, sharing) <= len(unseen) or outline.stacks or not outline.thrown:
        return sharing
    return replace(spot, hands=tuple(map(_thrown_unseen, spot.hands)))


def _as_dealt(outline: Outline, down: Slots, up: Slots, dropped: set[int]) -> tuple[Slots, Slots]:
    """A down card that was dropped lies with the up cards, where it must not pass for one that is to come."""
    facings = [facing for effect in outline.usual for facing in effect.gives][: len(down + up)]
    back = [card for card in up if card and card.rank in dropped][: max(len(up) - facings.count("up"), 0)]
    return (*down, *back), tuple(card for card in up if card not in back)


def _thrown_unseen(hand: Prospect) -> Prospect:
    """Where the deck lasts only because discards come back, a hand that nobody knows throws at random."""
    return hand if any(hand.down) else replace(hand, down=hand.down[hand.throws :], throws=0)


def open_places(outline: Outline, board: Slots) -> list[int]:
    """The places, from 1, whose cards are still to be turned."""
    unknown = [place for place, card in enumerate(board, 1) if card is None]
    return [place for place in unknown if place in outline.turned or not outline.board]


def cards_wanted(outline: Outline, spot: Spot) -> int:
    return sum((hand.down + hand.up).count(None) for hand in spot.hands) + len(
        open_places(outline, spot.board)
    )


def _prospect(outline: Outline, down: Slots, up: Slots, thrown: int, shared: bool) -> Prospect:
    if outline.flips:  # those that he has yet to flip will be up
        staying = outline.down + outline.thrown - thrown
        down, up = down[:staying], up + down[staying:]
    throws = outline.thrown - thrown
    due = outline.given_down + outline.given_up - thrown - (shared and not thrown)
    due_up = outline.up if thrown else outline.given_up
    missing, missing_up = max(due - len(down) - len(up), 0), max(due_up - len(up), 0)
    if outline.facing_matters and outline.shown and missing_up > missing:  # he has yet to turn some up
        staying = len(down) - (missing_up - missing)
        down, up, missing_up = down[:staying], up + down[staying:], missing
    if not (up and outline.earners and not outline.stacks):  # else his extra cards hide how many are to come
        missing_up = min(missing_up, missing)
    down, up = down + (None,) * max(missing - missing_up, 0), up + (None,) * missing_up
    ahead = len(down) + len(up) - due
    if outline.stacks and throws:
        throws, ahead = throws + ahead, 0
    return Prospect(down, up, throws, ahead)


def _has_thrown(outline: Outline, down: Slots, up: Slots) -> bool:
    """Whether a hand reads as one that is already cut down to the cards that its player keeps."""
    size = len(down) + len(up)
    rolling = outline.stacks and bool(up) and not outline.given_up
    return size == outline.least_cards or rolling or size > outline.given_down + outline.given_up


def _check_size(rules: Rules, number: int, down: Slots, up: Slots, shared: bool) -> None:
    outline = rules.outline
    name, size, extra = (
        rules.game.name,
        len(down) + len(up),
        outline.most_cards - outline.least_cards,
    )
    most = max(outline.most_cards, outline.given_down + outline.given_up) - shared
    if size > most:
        beside = " beside a shared last card" if shared else ""
        raise BadInput(f"hand {number} has {size} cards, but a hand of {name} holds {most} at most{beside}")
    misfit = (
        len(down) > outline.given_down + outline.shown + extra
        or len(up) > max(outline.given_up, outline.up) + extra
    )
    if misfit and (outline.facing_matters or rules.game.wild.by_up_cards):
        raise BadInput(
            f"in {name} it matters which cards are down, and a full hand has {outline.given_down} down "
            f"and {outline.given_up} up; hand {number} has {len(down)} and {len(up)}. "
            'Write "down cards / up cards"'
        )


def _is_range(rules: Rules, hand: str) -> bool:
    """Two cards, a comma and two more are a range only where they could not be a hand."""
    try:
        parse_cards_or_unknown(hand.replace("/", " "))
    except BadInput:
        return looks_like_a_range(hand)
    return takes_ranges(rules) and looks_like_a_range(hand)


def _read_range(rules: Rules, text: str, number: int, unseen: Cards) -> Range:
    try:
        hands = parse_range(text, rules)
    except BadInput as error:
        raise BadInput(f"hand {number}: {error}") from None
    if left := tuple(filter(set(unseen).issuperset, hands)):
        return left
    raise BadInput(f"every hand of {quoted(text)} needs a card that is on the board, dead or in another hand")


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
