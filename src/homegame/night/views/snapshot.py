"""What one viewer is sent whenever the table changes. It never holds a token.

Times are seconds on the table's own clock, which stands still while play is paused or the server is down:
what is left of a deadline is `deadline - Snapshot.now`.
"""

from typing import Literal

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.previews import Preview
from homegame.engine.text.explanation import PotStory
from homegame.engine.view import View
from homegame.money import Cents
from homegame.night.commands import Split, Strength
from homegame.night.storage.contest import Ending
from homegame.night.storage.state import Motion, Phase, Standing
from homegame.rules.standing import Lasting
from homegame.rules.topics import Topic
from homegame.tournament.levels import Chips
from homegame.tournament.plan import Plan
from homegame.tournament.scoreboard import Scoreboard

LINES = 6
"""How many of the hand's latest sentences a screen is sent."""


class Settings(Struct, frozen=True, kw_only=True):
    title: str
    house: str
    """The house's id."""
    rotation: str | None = None
    game: str | None = None
    """The name of the only game that is played. With neither this nor a rotation, it is dealer's choice."""
    buy_in: Cents
    turn_seconds: int | None = None
    live_odds: bool = False
    practice: bool = False
    """Nobody owes anything, and the night stays out of the standings."""


class Turn(Struct, frozen=True):
    """A decision that the table is waiting for."""

    decision: int
    since: float
    deadline: float | None = None


class Seat(Struct, kw_only=True):
    player: int
    name: str
    chair: int
    """From 0, clockwise. It stays the same until the host changes the seats."""
    chips: Cents
    """In `Public.unit`, between hands. During one, `View.seats` has what he can still bet."""
    bought_in: Cents
    net: Cents
    """These two are always money."""
    standing: Standing
    bot: Strength | None
    host: bool
    connected: bool
    ready: bool
    turn: Turn | None
    plays_on: str | None = None
    """The name of the phone that he plays on, if it is not his own."""
    guest: bool = False
    """He has no phone of his own."""


class Called(Struct, frozen=True):
    id: str
    name: str
    about: str
    rules: int
    """Changes whenever the rules card does, so a client knows when to fetch it again."""


class Orbit(Struct, frozen=True):
    caller: int
    hands_left: int
    """After this one."""


class Ballot(Struct):
    """A vote of the live players. Play is stopped until it is decided."""

    number: int
    deadline: float
    voters: list[int]
    go_on: list[int] = []
    stop: list[int] = []
    motion: Motion | None = None
    """What the host asks for, which those in `stop` agree to; None for the clock's vote."""


class Message(Struct, frozen=True):
    """A line of chat, or an announcement. Numbers only rise, so a client can tell what is new."""

    number: int
    text: str
    name: str = ""


class Proposal(Struct, frozen=True):
    number: int
    by: str
    name: str
    about: str


class SeatRequest(Struct, frozen=True):
    number: int
    """Shown on the asking phone and to the host, who can compare the two."""
    player: int
    name: str
    own: bool
    """It is this viewer who asks."""
    present: bool
    """Another phone has the seat, and is connected."""
    borrower: str | None = None
    """The name of the asking phone, if it only wants to borrow the seat."""


class Departed(Struct, frozen=True):
    player: int
    name: str


class DealOffer(Struct, frozen=True):
    split: Split
    amounts: list[Cents]
    agreed: list[int]


class DealTalks(Struct, frozen=True, kw_only=True):
    """No hand is dealt while they last. Every list of amounts is in the order of `players`."""

    number: int
    players: list[int]
    """Those who must agree. It is empty, and nothing can be offered, while a hand or a rebuy is undecided."""
    prizes: Cents
    """What a deal's amounts add up to. Everyone keeps his bounties besides."""
    icm: list[Cents]
    chips: list[Cents]
    until: float | None
    offer: DealOffer | None


class TableTournament(Struct, frozen=True, kw_only=True):
    """It never runs ahead of `Snapshot.runout`."""

    plan: Plan
    board: Scoreboard
    """Until it has begun, its entrants are those whom `Start` would enter, and they have paid nothing."""
    stacks: list[Chips]
    """Of each of `board.entrants`, as of the last finished hand."""
    deciding: list[int]
    decide_by: float | None
    """Those who have just gone out, and until when the table waits for their `BuyBackIn` or `StayOut`."""
    talks: DealTalks | None
    ending: Ending | None


class AllowedExtras(Struct, frozen=True):
    straddle: bool
    bomb_pot: bool
    bomb_pot_every: int | None
    run_it_twice: bool
    rabbit: bool


class TableExtras(Struct, frozen=True, kw_only=True):
    """The cash-game extras. What is said of the next hand holds if its game has blinds."""

    allowed: AllowedExtras
    straddler: int | None
    """The player who may straddle the next hand, and whether he will."""
    straddling: bool
    bomb_caller: int | None
    """The player who may make the next hand a bomb pot, and whether it is to be one."""
    bomb_pot: bool
    rabbit: bool
    """The finished hand has one that has yet to be turned up."""


class Public(Struct, kw_only=True):
    """The part that is the same for every viewer."""

    night: int
    phase: Phase
    hand: int
    """The number of the hand being called, read, played or shown down, from 1."""
    seats: list[Seat]
    """By chair. Someone who leaves in mid-hand is listed until that hand is cleared."""
    departed: list[Departed]
    """Everyone else who has played tonight, and so may be named in a correction."""
    dealer: int | None
    lineup: list[int]
    """The player at each of `View.seats`; while reading, those who will be dealt in."""
    left_out: list[int] = []
    """Those who sit this hand out because the game has no seat for them, the dealer first."""
    why_left_out: str | None = None
    seating: list[int] = []
    """The order in which the players will sit from the next hand, if the host has changed it."""
    game: Called | None
    last_game: str | None
    """The name of the game that `Call.again` would call."""
    orbit: Orbit | None
    deadline: float | None
    """When calling, reading or the showdown ends by itself; while playing, when the clock calls a vote."""
    ballot: Ballot | None
    motions: list[Motion]
    """What the host could ask the live players for now."""
    undoable: int
    """How many moves a wind-back would undo."""
    rewinds: int
    """How often this hand has gone back. A choice made in advance should not outlive a change in it."""
    paused: str | None
    """Why play and the clocks are stopped."""
    last_hand: bool
    """The night ends after this hand."""
    house: str
    """The house's name."""
    currency: str
    """Of the night's money."""
    unit: str
    """What stacks, bets and pots are counted in: `currency`, or `money.CHIPS` where there is a tournament."""
    tournament: TableTournament | None
    """From when it is set up until, once it is over, another game takes its place."""
    next_tournament: Plan | None
    """It is set up when the hand on the table has been cleared."""
    settings: Settings
    chat: list[Message]
    announcements: list[Message]
    proposals: list[Proposal]
    extras: TableExtras | None = None
    """None in a format that cannot have them."""


class OfferedPlan(Struct, frozen=True):
    """A choice that the viewer may make ahead of time, with `Plan`."""

    id: str
    label: str
    lasts: Lasting
    on: bool
    topics: tuple[Topic, ...] = ()
    """Of the decisions that a standing choice answers."""
    price: Cents = 0
    """Of a call."""


class You(Struct, kw_only=True):
    role: Literal["player", "spectator", "tv"]
    host: bool
    player: int | None
    name: str | None
    standing: Standing | None
    chat_off: str | None
    """Why this viewer may not chat now."""
    requests: list[SeatRequest]
    """For the host, all that are open; for anyone else, his own."""
    warnings: list[str] = []
    """For the host: what is wrong with the files that this table plays by."""
    claims: list[SeatRequest]
    """Other phones' requests for this viewer's seat, which he may answer with `YieldSeat`."""
    notice: str | None
    """Why this browser lost its seat, or was refused one."""
    take_back: int | None
    """The decision whose answer this viewer may still take back."""
    showable: Cards = ()
    """Once the hand is over, this viewer's cards that he may still `Show`."""
    shared: list[int] = []
    """The players among whom this phone is passed round. `player` is the one who is uncovered, if any."""
    lent: int | None = None
    """This phone's own player, while another phone has borrowed his seat."""
    plans: list[OfferedPlan] = []


class Beat(Struct, frozen=True):
    """An earlier moment of the hand, to be shown in place of the present one."""

    until: float
    view: View
    lines: list[str]
    status: str
    story: PotStory | None = None
    """Of a deal that has just been settled."""


class Snapshot(Struct, kw_only=True):
    version: int
    """Rises with every stored change, except a player's `Plan` that moves nothing."""
    now: float
    table: Public
    you: You
    status: str
    """One plain line: what is happening, and what is wanted from this viewer."""
    view: View | None
    """While playing and at the showdown."""
    lines: list[str]
    """The latest few things that happened in the hand."""
    showdown: tuple[PotStory, ...] | None
    previews: tuple[Preview, ...] = ()
    """While the viewer is stacking: what each set of cards that he may pick would make."""
    runout: tuple[Beat, ...] = ()
    """While an all-in is run out or a deal's result is read: the moments that are still to be shown, in
    order. The rest of the snapshot is ahead of them, and gives the result away."""
