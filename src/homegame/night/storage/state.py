"""A night as it is stored: everything but the hand in play, the past hands and the ledger's entries.

Its size does not grow with the number of hands. A change to these structs is a change to the stored format.
None is ever sent: clients get their namesakes in `views.snapshot`, which says what the shared fields mean.
"""

from datetime import date, datetime
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from homegame.cards import Cards
from homegame.money import Cents
from homegame.night import capacity
from homegame.night.commands import Strength
from homegame.night.storage.contest import Contest, Outcome
from homegame.rules.extras import Extras
from homegame.rules.schema import OptionValue
from homegame.tournament.plan import Plan

Phase = Literal[
    "lobby",  # the host has not started, or a tournament has just ended
    "waiting",  # too few can play, or a tournament is held up
    "calling",  # the dealer is choosing a game
    "reading",  # everyone has the rules card
    "playing",
    "showdown",  # the hand is over and still on the table
    "ended",
]
Standing = Literal["in", "out", "left", "removed"]
"""Dealt in whenever he has chips; sitting out; gone of his own will; put out by the host."""
Motion = Literal["wind back", "misdeal"]
"""What the host may ask the live players to agree to."""
Shown = dict[int, Cards]
"""By seat, the cards that players chose to show once a hand was over."""


class Settings(Struct, kw_only=True):
    title: str
    house: str
    rotation: str | None = None
    game: str | None = None
    buy_in: Cents
    turn_seconds: int | None = None
    live_odds: bool = False
    practice: bool = False
    extras: Extras | UnsetType = UNSET
    """The host's, in place of the house's."""


class Called(Struct, frozen=True):
    id: str
    name: str
    about: str
    rules: int
    most_seats: int = capacity.SEATS
    """A rotation may seat fewer than its game does."""
    options: dict[str, OptionValue] = {}
    """Those that the dealer set."""
    card: int = 0
    """The same wherever this game is played with the same options."""


class Orbit(Struct):
    called: Called
    dealers: list[int]
    """So far, from the one who called it."""


class Ballot(Struct):
    number: int
    deadline: float
    voters: list[int]
    go_on: list[int] = []
    stop: list[int] = []
    motion: Motion | None = None


class Message(Struct, frozen=True):
    number: int
    text: str
    name: str = ""


class Proposal(Struct, frozen=True):
    number: int
    by: str
    name: str
    about: str


class Loan(Struct, frozen=True):
    """A phone that plays a seat which is not its own. It sees hands before the first as a watcher does."""

    key: str
    first_hand: int = 0


class Player(Struct, kw_only=True, omit_defaults=True):
    id: int
    """His index in `NightState.players`."""
    name: str
    key: str | None = None
    """The digest of his own phone's key. A guest on somebody else's has none."""
    first_hand: int = 0
    """That key sees earlier hands as a watcher does, for it was given the seat without its history."""
    loan: Loan | None = None
    covered: bool = False
    """His phone is shared, or was until just now, so it gets his cards only while he is uncovered."""
    bot: Strength | None = None
    chair: int = 0
    standing: Standing = "in"
    chips: Cents = 0
    """During a hand, what he began it with and any that he has been given since. While the night has a
    `tournament` they are that one's chips, and no money."""
    bought_in: Cents = 0
    cashed_out: Cents = 0
    left_with: Cents = 0
    """The part of `cashed_out` that he gets back as chips if he returns."""
    unattended: bool = False
    """The table answers for him at once."""
    lapses: int = 0
    """How many times running the turn clock has acted for him."""
    habits: dict[str, bool] = {}
    """His standing choices that outlast a hand, by id, the latest last."""
    refusals: list[str] = []
    """Those for the hand in play."""
    advance: str | None = None
    """His move in advance. It counts only while it is still offered."""
    straddle: bool | None = None
    """What he has chosen for the next hand, in place of his habit."""

    @property
    def seated(self) -> bool:
        return self.standing in ("in", "out")

    @property
    def phone(self) -> str | None:
        """The key that plays this seat."""
        return self.loan.key if self.loan else self.key

    @property
    def keeper(self) -> str | None:
        """The key that has the say over this seat: his own, or for a guest the one that he plays on."""
        return self.key or self.phone

    @property
    def sees_from(self) -> int:
        """The first hand of which `phone` may see his cards."""
        return max(self.first_hand, self.loan.first_hand if self.loan else 0)


class Asking(Struct, frozen=True):
    """A key that wants a player's seat."""

    number: int
    player: int
    key: str
    share: bool = False
    """Only as a loan."""


class BigBlind(Struct, frozen=True):
    player: int
    chair: int
    posted: tuple[int, ...] = ()
    """Everyone who has posted it this time round."""
    reseated: bool = False
    """The seats have been changed since this time round began."""


class BombPots(Struct, frozen=True):
    hands: int = 0
    """Dealt since the last one."""
    called: bool = False
    """For the next hand."""
    just_dealt: bool = False
    """The last hand to be dealt was one."""
    again: bool = False
    """That hand was misdealt, and the next takes its place."""


class Cue(Struct, frozen=True):
    """The screens show the hand as it was before this event, until this time."""

    event: int
    until: float


class NightState(Struct, kw_only=True):
    settings: Settings
    currency: str
    day: date
    changed: datetime
    touched: datetime | None = None
    """When a person last gave a command. Clocks and bots change a table that everyone has left."""
    version: int = 0
    confidences: int = 0
    """How many of those changes one phone alone was told of. The version that is sent leaves them out."""
    time: float = 0.0
    """The table's clock at the last change. It goes on from here after a restart or a pause."""
    host: str | None = None
    """The digest of the host's key."""
    house: int = 0
    """The stored house that the players were last told of. It serves if the file goes missing."""
    declined_house: int | None = None
    """An edit of that house which the table could not take up, and has been told of."""
    players: list[Player] = []
    phase: Phase = "lobby"
    since: float = 0.0
    """When the phase began."""
    paused: str | None = None
    last_hand: bool = False
    hand: int = 1
    hands_played: int = 0
    dealer: int | None = None
    big_blind: BigBlind | None = None
    """Of the last hand that was dealt, if it had blinds; in a tournament, of the last that had them."""
    big_blind_before: BigBlind | None = None
    """What a tournament's goes back to after a misdeal."""
    deal_held: bool = False
    """The dealer's hand was put off, so the deal is still his."""
    bomb_pots: BombPots | UnsetType = UNSET
    """Only at a table that has them."""
    called: Called | None = None
    last_called: Called | None = None
    """Of the last hand that was dealt."""
    orbit: Orbit | None = None
    only_rules: int | None = None
    """The stored rules of `settings.game`, where that game is not taken from the catalogue."""
    lineup: list[int] = []
    """The player at each seat of the hand on the table."""
    left_out: list[int] = []
    """Those for whom it had no seat."""
    seating: list[int] = []
    """The order in which the players will sit once it is cleared, if the host has changed that."""
    briefed: list[int] = []
    """Who has played by `last_rules`, the latest to be called, and so needs no rules card for them."""
    last_rules: int | None = None
    ready: list[int] = []
    asked: dict[int, float] = {}
    """When each open decision was put, by its number."""
    own_answers: list[int] = []
    """The latest decisions of this hand that people answered for themselves."""
    untapped: list[int] = []
    """The decisions of this hand that the table answered for someone, whether or not he had asked it to."""
    moment: int = 0
    """Rises whenever moves in advance lapse. At 0 the first release dealt the hand, and it goes on as it
    began, with everything asked."""
    reopenable: bool = False
    """Nothing has come of the finished hand but its own winnings, so they can be unbooked."""
    cues: list[Cue] = []
    """Of the hand on the table, in order."""
    lingering: list[int] = []
    """Who has asked for more time to read its showdown."""
    shown: Shown = {}
    shown_until: float = 0.0
    """The showdown lasts at least this long, for a look at them."""
    vote_at: float | None = None
    overtime: float = 0.0
    """What a vote to go on adds, in seconds, by the house as it was when the hand was dealt."""
    vote_seconds: float = 0.0
    ballot: Ballot | None = None
    rotation_hands: int = 0
    recent: list[str] = []
    """The ids of the games last played, newest first."""
    serial: int = 0
    """The last number given to a message, ballot, proposal or request."""
    chat: list[Message] = []
    announcements: list[Message] = []
    proposals: list[Proposal] = []
    askings: list[Asking] = []
    notices: dict[str, str] = {}
    """By key: why it lost a seat, or was refused one."""
    tournament: Contest | None = None
    next_plan: Plan | None = None
    """Of a tournament that is set up once the hand on the table is cleared."""
    outcomes: list[Outcome] = []
    """Of the night's tournaments that are over."""
