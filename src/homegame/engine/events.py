"""Everything that happens in a hand. Each event's first field, `to`, names who may know of it.

Seats are numbered from 0 at the dealer's left; the dealer is the last. Down cards have no public identity:
public events count them, and `Looked` tells their owner alone what they are. It leaves out his blind cards.

Events are stored, so a change to one of these classes is a change to the format of a stored night.
"""

from typing import Final, Literal, get_args

from msgspec import Struct

from homegame.cards import Card, Cards
from homegame.engine.decisions import Answer, Decision
from homegame.engine.deck import Deck
from homegame.engine.series import DealResult
from homegame.engine.settlement import Claim, Settlement, ShownHand
from homegame.money import Cents
from homegame.rules.topics import Topic
from homegame.rules.verbs.effect import SeenBy

EVERYONE: Final = -1
NOBODY: Final = -2
MOST_SEATS: Final = 26
"""As many as one deck can deal two cards to. Games seat fewer, but a recorded hand may not."""

Action = Literal["blind", "post", "bring-in", "check", "call", "bet", "complete", "raise", "straddle"]
RedealCause = Literal["unopened", "card", "settled"]


class Happening(Struct, frozen=True, tag_field="type", omit_defaults=True, gc=False):
    to: int
    """A seat, `EVERYONE` or `NOBODY`."""

    def reaches(self, seat: int | None) -> bool:
        """The one test of whether a seat may know of this; with None, whether anyone may."""
        return self.to == EVERYONE or (self.to == seat and seat != NOBODY)


class Shuffled(Happening, frozen=True, tag="shuffled"):
    """The order of the cards. With the answers, it is all that is needed to rebuild the hand."""

    deck: Deck


class Started(Happening, frozen=True, tag="started"):
    names: tuple[str, ...]
    stacks: tuple[Cents, ...]
    sells_chips: bool = False
    """Whoever cannot cover a match is offered chips."""


class Reached(Happening, frozen=True, tag="reached"):
    """Play has reached this index in `Rules.plan`."""

    step: int


class Asked(Happening, frozen=True, tag="asked"):
    decision: Decision


class Awaited(Happening, frozen=True, tag="awaited"):
    """The public side of `Asked`."""

    seat: int
    topic: Topic


class Answered(Happening, frozen=True, tag="answered"):
    answer: Answer


class Decided(Happening, frozen=True, tag="decided"):
    """The public side of `Answered`."""

    seat: int


class Paid(Happening, frozen=True, tag="paid"):
    """Chips into the pot that are no bet. Only an "ante" is part of the player's stake."""

    seat: int
    amount: Cents
    what: Literal["ante", "dead ante", "price", "match"]


class BettingBegan(Happening, frozen=True, tag="bettingbegan"):
    round: int
    """From 1, counted anew after a redeal."""


class Acted(Happening, frozen=True, tag="acted"):
    seat: int
    action: Action
    amount: Cents
    """What left his chips."""
    total: Cents
    """His bets in this round so far."""


class BettingEnded(Happening, frozen=True, tag="bettingended"):
    pass


class Folded(Happening, frozen=True, tag="folded"):
    seat: int
    forced: bool = False
    """A board card put him out."""


class Dealt(Happening, frozen=True, tag="dealt"):
    seat: int
    card: Card | None
    """None for a down card."""
    seen_by: SeenBy = "its owner"


class Glimpsed(Happening, frozen=True, tag="glimpsed"):
    """The cards on a player's forehead: for each other seat as they come, and for everyone at the end."""

    seat: int
    cards: Cards


class Looked(Happening, frozen=True, tag="looked"):
    """A player's down cards as they now are."""

    down: Cards


class TurnedUp(Happening, frozen=True, tag="turnedup"):
    seat: int
    card: Card
    how: Literal["shown", "rolled", "dropped", "flipped"]


class ToFlip(Happening, frozen=True, tag="toflip"):
    """It is this player's turn to flip his unseen cards."""

    seat: int


class WentAhead(Happening, frozen=True, tag="wentahead"):
    seat: int


class RanOut(Happening, frozen=True, tag="ranout"):
    """He has flipped all his cards and is not ahead. He bets no more, as if he were all in."""

    seat: int


class FlipsEnded(Happening, frozen=True, tag="flipsended"):
    pass


class Discarded(Happening, frozen=True, tag="discarded"):
    seat: int
    down: int
    up: Cards


class Flashed(Happening, frozen=True, tag="flashed"):
    """A down card is shown, to earn a larger draw. It stays down, unless it is among those thrown away."""

    seat: int
    card: Card
    kept: bool


class Stacked(Happening, frozen=True, tag="stacked"):
    """The player now holds this many cards, all down, and has discarded the rest."""

    seat: int
    count: int


class Passed(Happening, frozen=True, tag="passed"):
    seat: int
    receiver: int
    count: int


class Declined(Happening, frozen=True, tag="declined"):
    """The player turned down something optional, or passed it on."""

    seat: int
    topic: Topic


class Laid(Happening, frozen=True, tag="laid"):
    """The board lies face down."""


class Turned(Happening, frozen=True, tag="turned"):
    places: tuple[int, ...]
    """Numbered from 1, as in the layout."""
    cards: Cards
    announce: str = ""
    run: int = 0
    """1 or 2, where the rest of the board is run twice."""


class RunsAgreed(Happening, frozen=True, tag="runsagreed"):
    """The live players have answered. Who would not run it twice is not told."""

    twice: bool


class Hunted(Happening, frozen=True, tag="hunted"):
    """The rabbit: the board that would have come. It is put in from outside, and alone follows `Ended`."""

    places: tuple[int, ...]
    cards: Cards


class Shared(Happening, frozen=True, tag="shared"):
    """The deck was short, so this card serves everyone."""

    card: Card


class RankWentWild(Happening, frozen=True, tag="rankwentwild"):
    """The rank that goes by the up cards is now this one; or none, until the next is dealt."""

    rank: int | None


class Reshuffled(Happening, frozen=True, tag="reshuffled"):
    """Folded and discarded cards became a new deck."""

    count: int


class Redealt(Happening, frozen=True, tag="redealt"):
    """All cards are gathered and the pot stays."""

    why: RedealCause = "unopened"
    seats: tuple[int, ...] = ()
    """Who is dealt in, if not simply those who have not folded."""


class WentLow(Happening, frozen=True, tag="wentlow"):
    """Nobody opened, and `Rules.for_low` are in force."""


class WentIn(Happening, frozen=True, tag="wentin"):
    """These players are in, and the rest sit by until the deal is settled."""

    seats: tuple[int, ...]


class GhostDealt(Happening, frozen=True, tag="ghostdealt"):
    cards: Cards


class Swapped(Happening, frozen=True, tag="swapped"):
    seat: int
    other: int | None
    """None for the deck."""
    stopped: bool = False
    """The other holds the card that stops a swap, so nothing moved."""


class Compared(Happening, frozen=True, tag="compared"):
    """What the hands just `Revealed` are worth. Both may be for those who were in alone."""

    hands: tuple[ShownHand, ...]


class Tallied(Happening, frozen=True, tag="tallied"):
    """Every seat's lives or legs, as they now are."""

    lives: tuple[int, ...] = ()
    legs: tuple[int, ...] = ()


class Settled(Happening, frozen=True, tag="settled"):
    result: DealResult


class Bought(Happening, frozen=True, tag="bought"):
    """Chips that wait for the next deal. Like an answer, this is put into the hand from outside."""

    seat: int
    amount: Cents


class ChipsCame(Happening, frozen=True, tag="chipscame"):
    seat: int
    amount: Cents


class LimitSet(Happening, frozen=True, tag="limitset"):
    seat: int
    most: Cents
    opening: Cents


class Offered(Happening, frozen=True, tag="offered"):
    """A card is on offer in the middle; None once it is taken or discarded."""

    card: Card | None
    price: Cents = 0


class Ware(Struct, frozen=True, gc=False):
    card: Card
    price: Cents


class Stocked(Happening, frozen=True, tag="stocked"):
    """The row of cards for sale, as it now is."""

    row: tuple[Ware, ...]


class Lot(Struct, frozen=True, gc=False):
    """A card at auction."""

    owner: int
    card: Card | None
    """None for a down card."""
    least: Cents
    proposer: int
    bidder: int | None = None
    bid: Cents = 0


class Listed(Happening, frozen=True, tag="listed"):
    lot: Lot


class Bid(Happening, frozen=True, tag="bid"):
    seat: int
    amount: Cents


class Sold(Happening, frozen=True, tag="sold"):
    """The lot went to its highest bidder, who paid its owner. With no bidder, it stays where it was."""

    lot: Lot


class Wagered(Happening, frozen=True, tag="wagered"):
    seat: int
    amount: Cents
    outcome: Literal["between", "outside", "post", "no room", "missed"]
    """The last is for a tournament's player who had no chips to lose, and is out of the hand."""
    won: Cents
    """From the pot; negative for a loss."""


class Declared(Happening, frozen=True, tag="declared"):
    claims: tuple[Claim | None, ...]


class Revealed(Happening, frozen=True, tag="revealed"):
    seat: int
    down: Cards


class Mucked(Happening, frozen=True, tag="mucked"):
    seat: int


class Stopped(Happening, frozen=True, tag="stopped"):
    """The hand was stopped before its end, and the pots are shared."""


TurnTaking = Reached | Awaited | Asked | Answered | Decided | BettingBegan | BettingEnded
"""These only mark how far play has come, and whose turn it is. Most events are these."""
TURN_TAKING = frozenset(get_args(TurnTaking))
Deed = Acted | Folded | Declined | Paid | Listed | Bid | Sold
"""What an answer can lead to in public, short of showing a card."""


class Rewound(Happening, frozen=True, tag="rewound"):
    """Answers were undone here. They are gone from the events, and what they answered is asked again."""

    seat: int | None
    """Who took his own back; None if the hand was wound back to the last card."""
    undone: tuple[Deed, ...]
    asked: int
    """How many decisions had been asked. Numbers go on from here, so that none is used twice."""


class Misdealt(Happening, frozen=True, tag="misdealt"):
    """The hand is void, and everyone has the chips that he began it with."""


class Ended(Happening, frozen=True, tag="ended"):
    settlement: Settlement
    stacks: tuple[Cents, ...]


Event = (
    Shuffled | Started | Reached | Asked | Awaited | Answered | Decided | Paid | BettingBegan | Acted
    | BettingEnded | Folded | Dealt | Looked | TurnedUp | Discarded | Stacked | Passed | Declined | Laid
    | Turned | Shared | RankWentWild | Reshuffled | Redealt | LimitSet | Offered | Listed | Bid | Sold
    | Wagered | Declared | Revealed | Mucked | Stopped | Rewound | Misdealt | Ended
    | WentLow | WentIn | GhostDealt | Swapped | Compared | Tallied | Settled | Bought | ChipsCame
    | Stocked | Flashed | Glimpsed | ToFlip | WentAhead | RanOut | FlipsEnded | RunsAgreed | Hunted
)  # fmt: skip


# Events cannot change, so those that come up on every turn are made once for each seat.
_SEATS = range(MOST_SEATS)
AWAITED = {topic: [Awaited(EVERYONE, seat, topic) for seat in _SEATS] for topic in get_args(Topic)}
DECIDED = [Decided(EVERYONE, seat) for seat in _SEATS]
DEALT_DOWN = [Dealt(EVERYONE, seat, None) for seat in _SEATS]
FOLDED = [Folded(EVERYONE, seat) for seat in _SEATS]
