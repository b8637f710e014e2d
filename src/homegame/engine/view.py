"""What one seat knows about a hand. `Watcher` builds it from the events that the seat may see."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Card, Cards
from homegame.engine.chase import Chase
from homegame.engine.decisions import Decision
from homegame.engine.events import Lot, Ware
from homegame.engine.pots import OpenPot
from homegame.engine.series import Series
from homegame.engine.settlement import Claim, Settlement, ShownHand
from homegame.engine.streets import Showing, Street
from homegame.engine.wilds import Following, Middle
from homegame.money import Cents
from homegame.ranking.holding import Holding
from homegame.rules.game import NamedBoard
from homegame.rules.resolved import Rules
from homegame.rules.topics import Topic


class SeatView(Struct, kw_only=True):
    name: str
    stack: Cents
    bet: Cents = 0
    """In front of him in this betting round."""
    stake: Cents = 0
    """His antes, blinds and bets in the whole hand, `bet` included."""
    down: tuple[Card | None, ...] = ()
    """None for a card that the viewer does not know. Others' folded and mucked hands are empty."""
    forehead: int = 0
    unseen: int = 0
    """How many of `down` he may not look at: those that the others see and, last, those that none do."""
    up: Cards = ()
    wild: Cards = ()
    """Those of his cards, and of the board, that the viewer can tell are wild in his hand."""
    dropped: Cards = ()
    """Those of his up cards that no longer count."""
    folded: bool = False
    mucked: bool = False
    spent: bool = False
    """He ran out of cards to flip, and stays in as if he were all in."""
    claim: Claim | None = None
    went: Literal["in", "out"] | None = None
    """From a choice of in or out until its result has been told."""
    awaited: Topic | None = None
    """What the table is waiting for him to decide."""
    actions: tuple[tuple[int, str], ...] = ()
    """The round and the `Acted.action` of everything that he has done in this deal's betting."""
    drew: int | None = None
    """How many cards he took at his latest draw or offer of a card; None before the first."""
    last: str = ""
    """His latest deed in a word or two: "Raise", "Threw 2"."""
    label: str = ""
    """To show by his seat: `last`, until he is asked again or the lot or offer that it answered is gone."""
    points: tuple[str, ...] = ()
    """In a game won on points, what his cards that the viewer can see add up to: "8½", or "7" and "17"."""

    @property
    def to_bet(self) -> Cents:
        """The chips that he can still put in."""
        return 0 if self.spent else self.stack


class SecondRun(Struct, frozen=True):
    """The namesakes in `View` are then the first run's. Elsewhere a card is marked wild if it is on both."""

    board: tuple[Card | None, ...]
    """With the cards that the two runs share."""
    wild: Cards = ()
    high: Holding | None = None
    low: Holding | None = None


class View(Struct, kw_only=True):
    seat: int | None
    """The viewer; None for someone who sees only what is public."""
    seats: list[SeatView]
    sides: tuple[str, str] = ("high", "low")
    """What players call the two sides of this game's pot, such as "27" and "7"."""
    pot: Cents = 0
    """Everything in the middle, this round's bets included."""
    pots: tuple[OpenPot, ...] = ()
    """While there are side pots, the main pot and then each of them."""
    layout: tuple[tuple[int, ...], ...] = ()
    """The board's picture: rows of place numbers from 1, with 0 for a gap."""
    boards: tuple[NamedBoard, ...] = ()
    """The parts of it that have a name: one half's own board, or a card that has an effect."""
    board: tuple[Card | None, ...] = ()
    """The card at each place (place 1 first), or None while it is face down or not yet dealt."""
    laid: bool = False
    """Whether the unturned places hold face-down cards."""
    wild: Cards = ()
    """The board and offered cards that are wild for the viewer."""
    wild_ranks: tuple[int, ...] = ()
    """The ranks that everyone knows to be wild."""
    jokers: Literal["wild", "bug"] | None = None
    """What the jokers are, in a deck that has any."""
    following: Following = Following()
    wild_news: tuple[str, str] | None = None
    """Where the wild rank changes with the cards, words for what is wild now, if anything, and why."""
    announcement: str = ""
    offer: Card | None = None
    row: tuple[Ware, ...] = ()
    """The cards for sale in the middle."""
    lot: Lot | None = None
    gone: Cards = ()
    """Cards that the viewer saw leave play since the last shuffle."""
    receiver: int | None = None
    """The seat that will get the cards that the viewer is asked to pass."""
    received: Cards = ()
    """The viewer's cards that have just been passed to him."""
    step: int = 0
    """How far play has come in `Rules.plan`."""
    round: int = 0
    """How many betting rounds have begun."""
    decision: Decision | None = None
    """What the viewer must decide now."""
    high: Holding | None = None
    low: Holding | None = None
    """The viewer's best on each side so far."""
    settlement: Settlement | None = None
    """Set once the hand is over."""
    mucked: ShownHand | None = None
    """What the viewer's own hand was worth, if he mucked it."""
    series: Series | None = None
    """In a game of several deals."""
    for_low: bool = False
    """Nobody opened, and the game has turned to low."""
    chase: Chase | None = None
    """While cards are being flipped."""
    bomb_pot: bool = False
    second_run: SecondRun | None = None
    """Once the live players have agreed to run it twice."""
    rabbit: tuple[Card | None, ...] = ()
    """Once it is turned up, the card that would have come at each place that `board` lacks."""
    streets: tuple[Street, ...] = ()
    """This deal's betting rounds. Bots read them."""
    given: Cards = ()
    """What another player took from the viewer in the swap that is under way. Bots remember it."""

    def for_screens(self) -> "View":
        """Without what no screen draws."""
        return replace(self, streets=(), given=())

    def as_street(self) -> Street:
        """What everyone knows of the table now."""
        players = []
        for seat in self.contenders:
            he = self.seats[seat]
            own = len(he.down) - he.forehead - he.unseen
            players.append(Showing(seat, he.to_bet, he.up, own, he.forehead, he.unseen, he.drew, he.claim))
        return Street(self.step, self.pot, self.middle, self.for_low, tuple(players))

    def in_force(self, rules: Rules) -> Rules:
        """The rules that cards are judged by now, given those that were called."""
        return rules.for_low if self.for_low else rules

    @property
    def middle(self) -> Middle:
        return Middle(self.board, self.following)

    @property
    def by_run(self) -> tuple["View", ...]:
        """The hand as it stands on each run of the board, with any other run's cards gone."""
        if self.second_run is None:
            return (self,)
        boards = self.board, self.second_run.board
        return tuple(
            replace(
                self, board=own, second_run=None, gone=(*self.gone, *(c for c in other if c and c not in own))
            )
            for own, other in (boards, boards[::-1])
        )

    @property
    def for_sale(self) -> Cards:
        """The card on offer and those in the row."""
        return (*filter(None, [self.offer]), *(ware.card for ware in self.row))

    @property
    def contenders(self) -> list[int]:
        """The seats that have not folded, mucked or gone out."""
        return [
            n for n, seat in enumerate(self.seats) if not (seat.folded or seat.mucked or seat.went == "out")
        ]
