"""Everything that a client may ask of a table. No command names its sender: the credential does.

A `player` is the id in `Snapshot.table.seats`, and `hand` is `Snapshot.table.hand`.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from homegame.cards import Card
from homegame.night import capacity
from homegame.rules.extras import Often
from homegame.rules.schema import OptionValue
from homegame.tournament.plan import Plan as TournamentPlan

Strength = Literal["easy", "medium", "hard"]
Split = Literal["icm", "chips", "own"]
"""How a deal divides the prizes."""
Amount = Annotated[int, Meta(ge=1, le=2**53)]
"""`capacity.AMOUNT` is checked where it is used, as the length of `Typed` is."""
Number = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Typed = str
"""What a person typed. Its length is checked where it is used, so that the refusal is in plain words."""
Options = Annotated[dict[Word, OptionValue], Meta(max_length=32)]


class Order(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """In JSON, `type` is the command's tag: `{"type": "sit_out"}`. A released tag never changes."""


class Sit(Order, frozen=True, tag="sit"):
    name: Typed
    buy_in: Amount | None = None
    """Left out, the table's usual buy-in."""
    share: bool = False
    """As a guest on this phone, beside whoever plays on it already."""


class AskForSeat(Order, frozen=True, tag="ask_for_seat"):
    """From a new phone, or after being removed: ask the host for the seat of the player of this name."""

    name: Typed
    share: bool = False
    """Only borrow it, beside whoever plays on this phone already."""


class YieldSeat(Order, frozen=True, tag="yield_seat"):
    """Answer a `SeatRequest` for one's own seat. The new phone may then see all that this one saw."""

    request: Number
    allow: bool = True


class EndLoan(Order, frozen=True, tag="end_loan"):
    """From either phone: a borrowed seat goes back to its own, even in mid-hand."""

    player: Number


class Uncover(Order, frozen=True, tag="uncover"):
    """On a shared phone: show the cards of one of `You.shared`, or with no player, nobody's."""

    player: Number | None = None


class SitOut(Order, frozen=True, tag="sit_out"):
    """Keep the seat and the chips, and be dealt out from the next hand."""


class Leave(Order, frozen=True, tag="leave"):
    """Fold at the first chance, and cash out when the hand is over."""


class ComeBack(Order, frozen=True, tag="come_back"):
    """After sitting out or leaving. Someone who left gets the chips that he left with, and buys none."""


class Rebuy(Order, frozen=True, tag="rebuy"):
    """More chips. During a hand they wait until it is over, or until its next deal."""

    amount: Amount
    bought_in: Number
    """`Seat.bought_in` as the player saw it, so that a second tap is not a second rebuy."""


class Call(Order, frozen=True, tag="call"):
    """The dealer names the game."""

    hand: Number
    game: Word | None = None
    """An id or a name; left out, "surprise me"."""
    options: Options = {}
    again: bool = False
    """In place of `game` and `options`, those of the last hand."""
    orbit: bool = False
    """Everyone deals it once. Then the player on the caller's left calls."""


class EndOrbit(Order, frozen=True, tag="end_orbit"):
    """From its caller or the host. A hand that has been called is still played."""


class Ready(Order, frozen=True, tag="ready"):
    """The player has seen the rules card, or the showdown."""

    hand: Number


class Linger(Order, frozen=True, tag="linger"):
    """The player is studying the showdown, which then waits longer for his `Ready`."""

    hand: Number


class Act(Order, frozen=True, tag="act"):
    """An answer to `Snapshot.view.decision`."""

    hand: Number
    decision: Number
    choice: Word
    amount: Number | None = None
    cards: Annotated[tuple[Card, ...], Meta(max_length=52)] = ()


class Plan(Order, frozen=True, tag="plan"):
    """Make or drop a choice ahead of time. If it answers the decision that is open, it does so at once."""

    hand: Number
    plan: Word
    """An id from `You.plans`."""
    on: bool = True


class TakeBack(Order, frozen=True, tag="take_back"):
    """Undo one's own `Act`. The decision is asked again, under a new number."""

    hand: Number
    decision: Number
    """`You.take_back`."""


class Show(Order, frozen=True, tag="show"):
    """Let everyone see some of `You.showable`, while the finished hand is on the table."""

    hand: Number
    cards: Annotated[tuple[Card, ...], Meta(max_length=52)]


class Straddle(Order, frozen=True, tag="straddle"):
    """From `TableExtras.straddler`, for the next hand alone."""

    on: bool = True


class BombPot(Order, frozen=True, tag="bomb_pot"):
    """From `TableExtras.bomb_caller`: the next hand is to be one."""

    on: bool = True


class Rabbit(Order, frozen=True, tag="rabbit"):
    """Turn up the board that would have come, while `TableExtras.rabbit`."""

    hand: Number


class Vote(Order, frozen=True, tag="vote"):
    vote: Number
    """`Ballot.number`."""
    go_on: bool
    """With the hand as it stands. So false is a vote for a wind-back or a misdeal."""


class Say(Order, frozen=True, tag="say"):
    text: Typed


class Propose(Order, frozen=True, tag="propose"):
    """Offer the table a game, as the text of its file."""

    text: Typed


class Enter(Order, frozen=True, tag="enter"):
    """A late entry, by someone who had a seat but was not entered. A newcomer's `Sit` enters him."""


class BuyBackIn(Order, frozen=True, tag="buy_back_in"):
    """A tournament's rebuy."""

    rebuys: Number
    """`Entrant.rebuys` as the player saw it, so that a second tap is not a second rebuy."""


class StayOut(Order, frozen=True, tag="stay_out"):
    """The table need not wait for his rebuy. He may still make one while they are offered."""


class AddOn(Order, frozen=True, tag="add_on"):
    add_ons: Number
    """`Entrant.add_ons` as the player saw it."""


class AskForDeal(Order, frozen=True, tag="ask_for_deal"):
    """From a player who is left in a tournament, or the host: deal no more hands while they talk."""


class ProposeDeal(Order, frozen=True, tag="propose_deal"):
    talks: Number
    """`DealTalks.number`."""
    split: Split
    amounts: Annotated[tuple[Number, ...], Meta(max_length=capacity.SEATS)] = ()
    """For "own", in the order of `DealTalks.players`."""


class AnswerDeal(Order, frozen=True, tag="answer_deal"):
    talks: Number
    agree: bool
    """False ends the talks, whether or not anything has been offered."""


class HostOrder(Order, frozen=True):
    """A command that only the table's host may give."""


class Start(HostOrder, frozen=True, tag="start"):
    """Leave the lobby. A tournament that is set up begins; after one that is over, a cash game does."""


class PlanTournament(HostOrder, frozen=True, tag="plan_tournament"):
    """Set one up in the lobby, after any hand on the table; or change the one that is set up or running."""

    plan: TournamentPlan


class CallOff(HostOrder, frozen=True, tag="call_off"):
    """Abandon the tournament. Everyone gets back what he paid, and the lobby is a cash game's again."""


class MoveClock(HostOrder, frozen=True, tag="move_clock"):
    """Begin the tournament's next level or break, or with `back` the last."""

    level: Number
    on_break: bool
    """Both as the host saw them, so that a second tap moves nothing."""
    back: bool = False


class AddBot(HostOrder, frozen=True, tag="add_bot"):
    strength: Strength = "medium"


class SetStrength(HostOrder, frozen=True, tag="set_strength"):
    player: Number
    strength: Strength


class Remove(HostOrder, frozen=True, tag="remove"):
    """As if the player or bot had left, but he needs the host's consent to come back."""

    player: Number


class Arrange(HostOrder, frozen=True, tag="arrange"):
    """Seat everybody in this order, clockwise. A hand on the table is finished first."""

    players: Annotated[tuple[Number, ...], Meta(max_length=capacity.SEATS)]


class DrawSeats(HostOrder, frozen=True, tag="draw_seats"):
    """As `Arrange`, in a random order."""


class HandOver(HostOrder, frozen=True, tag="hand_over"):
    """Make this player the host instead."""

    player: Number


class GiveSeat(HostOrder, frozen=True, tag="give_seat"):
    """Answer a `SeatRequest`. A seat whose phone is here is given only between hands."""

    request: Number
    allow: bool = True


class Skip(HostOrder, frozen=True, tag="skip"):
    """Take the harmless choice, once, for a player who is away or has kept the table waiting."""

    hand: Number
    decision: Number
    """`Turn.decision`."""


class PlayOn(HostOrder, frozen=True, tag="play_on"):
    """Sit an absent player out, and take the harmless choice for him until he comes back."""

    player: Number


class MoveOn(HostOrder, frozen=True, tag="move_on"):
    """Stop waiting: call a game for the dealer, deal the called game, or clear the showdown."""

    hand: Number
    phase: Literal["calling", "reading", "showdown"]


class WindBack(HostOrder, frozen=True, tag="wind_back"):
    """Ask the live players to undo every move since the last card."""

    hand: Number


class Misdeal(HostOrder, frozen=True, tag="misdeal"):
    """Ask the live players to void the hand. Every cent goes back, and the same player deals again."""

    hand: Number


class Pause(HostOrder, frozen=True, tag="pause"):
    """Stop play and every clock, or start them again."""

    paused: bool = True


class Configure(HostOrder, frozen=True, tag="configure"):
    """Change the `Settings` that are given. The house, rotation and game count from the next hand."""

    title: Typed | UnsetType = UNSET
    house: Word | UnsetType = UNSET
    rotation: Word | UnsetType | None = UNSET
    game: Word | UnsetType | None = UNSET
    buy_in: Amount | UnsetType = UNSET
    turn_seconds: Annotated[int, Meta(ge=5, le=3600)] | UnsetType | None = UNSET
    live_odds: bool | UnsetType = UNSET


class SetExtras(HostOrder, frozen=True, tag="set_extras"):
    """Change those of the house's `Extras` that are given, for this table and from the next hand."""

    straddle: bool | UnsetType = UNSET
    bomb_pot: bool | UnsetType = UNSET
    bomb_pot_every: Often | UnsetType | None = UNSET
    run_it_twice: bool | UnsetType = UNSET
    rabbit: bool | UnsetType = UNSET


class Correct(HostOrder, frozen=True, tag="correct"):
    """Move chips from one player to another, on the record.

    With no giver it adds to the taker's buy-in, and with no taker it takes back some of the giver's.
    """

    giver: Number | None
    taker: Number | None
    amount: Amount
    reason: Typed


class Judge(HostOrder, frozen=True, tag="judge"):
    """Accept a proposed game, which saves it in the data folder, or turn it down."""

    proposal: Number
    accept: bool


class EndNight(HostOrder, frozen=True, tag="end_night"):
    """Cash everyone out. A hand in play is finished first, or with `now` its pots are shared equally."""

    now: bool = False


class KeepPlaying(HostOrder, frozen=True, tag="keep_playing"):
    """Take back an `EndNight` that is waiting for the hand to finish."""


Command = (
    Sit | AskForSeat | SitOut | Leave | ComeBack | Rebuy | Call | Ready | Act | Vote | Say | Propose
    | Start | AddBot | SetStrength | Remove | HandOver | GiveSeat | Skip | PlayOn | MoveOn | Pause
    | Configure | Correct | Judge | EndNight | KeepPlaying | YieldSeat | TakeBack | WindBack | Misdeal
    | Linger | Show | Plan | EndOrbit | Straddle | BombPot | Rabbit | SetExtras
    | EndLoan | Uncover | Arrange | DrawSeats
    | PlanTournament | CallOff | MoveClock | Enter | BuyBackIn | StayOut | AddOn
    | AskForDeal | ProposeDeal | AnswerDeal
)  # fmt: skip


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """A command and the sender's name for it. Sent again with the same `id`, it counts once."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    command: Command
