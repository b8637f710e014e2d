"""A game file as data, once `extends` has been merged in."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from homegame.cards import Card, Cards, parse_card, parse_rank
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.pack import Pack
from homegame.rules.problems import KeyPath
from homegame.rules.schema import Amount, Part, Place, Rank, Switchable
from homegame.rules.verbs import Step
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.effect import Facing
from homegame.rules.verbs.verb import Verb, located
from homegame.rules.ways import Side
from homegame.rules.ways.low_hand import LowHand
from homegame.rules.ways.way import Counted, FromHand, PokerHand, Ranked, SideName, Way

NO_CARDS = "no cards"
BOMB_POT = "two big blinds"
RULINGS_HINT = "One to a line. They are shown with a ★, and do not change the play."
_OCCASIONS = {
    "dealt up": "Dealt face up",
    "pairs an up card": "Pairing an up card",
    "rolled": "Rolled from the stack",
    "flipped": "Flipped unseen",
    "in the hole": "Turned up from the hole",
}


class Wild(Part, frozen=True):
    ranks: tuple[Rank, ...] = ()
    cards: tuple[str, ...] = ()
    """Single cards, such as "Js"."""
    hole: Literal["lowest"] | None = None
    """The rank of a player's lowest down card is wild in his hand."""
    hole_except: tuple[Rank, ...] = ()
    """Ranks that do not count as the lowest down card."""
    board: Place | None = None
    """The rank of the card at this place is wild, once it is turned."""
    follows: Rank | None = None
    """The rank dealt up next after the latest up card of this rank is wild."""
    after: Literal["a pair"] | None = None
    """The rank dealt up next after the latest up card that pairs one of its holder's is wild."""
    climbs_from: Rank | None = None
    """This rank is wild once it is dealt up; then the next above it instead, once that is; and so on."""
    turned: Literal["lowest", "highest"] | None = None
    """This one of the ranks that are turned on the board is wild."""

    asks = Asks(
        ranks=Ask("Ranks that are always wild", hint="Jokers are under “The deck”."),
        board=Ask("A board card whose rank is wild", hint="Tap it.", when="game.board"),
        turned=Ask(
            "The board's lowest or highest rank is wild",
            {"lowest": "The lowest so far", "highest": "The highest so far"},
            none="Neither",
            when="game.board",
            rare=True,
        ),
        hole=Ask("Each player's lowest hole card is wild", hint="With any others of its rank in that hand."),
        hole_except=Ask("Not counting these as lowest", when="hole"),
        follows=Ask(
            "Wild is whatever is dealt up after",
            none="Nothing: no such rule",
            each="The latest of the {ranks}",
            hint="As in Follow the Queen.",
            rare=True,
            unless=("climbs_from",),
        ),
        after=Ask(
            "Wild is whatever is dealt up after a player pairs an up card", unless=("climbs_from",), rare=True
        ),
        climbs_from=Ask(
            "The wild rank climbs, starting with",
            none="Nothing: no such rule",
            hint="Each rank takes over from the one below when it is dealt up.",
            rare=True,
            unless=("follows", "after"),
        ),
        cards=Ask("Single cards that are wild", hint="Such as the one-eyed jacks.", input="cards", rare=True),
    )

    @property
    def by_up_cards(self) -> bool:
        """Whether the order in which the up cards come makes a rank wild."""
        return bool(self.follows or self.after or self.climbs_from)


class Board(Part, frozen=True):
    layout: str
    """A picture, a row to a line: the places' numbers from 1, and "." for a gap."""
    lines: tuple[tuple[Place, ...], ...] = ()
    """A hand may use the cards of one line only. With no lines it may use the whole board."""
    from_hand: FromHand | None = None
    """A hand uses exactly this many of the player's own cards, and the rest from the board."""
    matches: Literal["drop"] | None = None
    """The board is no part of any hand; a player's cards of a turned rank go face up and stop counting."""
    most_from_hand: FromHand | None = None
    """A hand uses no more than this many of the player's own cards."""

    asks = Asks(
        layout=Ask(
            "Draw the board",
            hint="Tap a space to lay a card there, or a card to take it away.",
            start="1 2 3",
            input="layout",
        ),
        lines=Ask(
            "Lines",
            hint="A hand may use the cards of one line only. With no lines, it may use the whole board.",
            unless=("matches",),
        ),
        from_hand=Ask(
            "A hand uses",
            none="Any number of your own cards",
            each="Exactly {} of your own cards",
            unless=("matches", "most_from_hand"),
        ),
        most_from_hand=Ask(
            "A hand may use",
            none="All of your own cards",
            each="At most {} of your own cards",
            unless=("matches", "from_hand"),
            rare=True,
        ),
        matches=Ask(
            "The board knocks cards out",
            hint="It is in nobody's hand. Your cards of a turned rank stop counting.",
        ),
    )

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The layout as place numbers, with 0 for a gap."""
        lines = (line.split() for line in self.layout.splitlines())
        return tuple(tuple(0 if word == "." else int(word) for word in line) for line in lines if line)

    @property
    def size(self) -> int:
        return max(max(row) for row in self.rows)


class NamedBoard(Struct, frozen=True):
    """Places of the board that lie under a name: those of one half of the pot, or one that has an effect."""

    name: str
    places: tuple[int, ...]


class Pot(Part, frozen=True):
    """What wins. With two sides the pot is split; with none, what is left is shared equally."""

    high: Side | None = None
    low: Side | None = None
    first: Side | None = None
    second: Side | None = None
    """Two halves that are not a high and a low. All but the file knows them as "high" and "low" even so."""

    asks = Asks(
        high=Ask("High goes to", none="Nobody: there is no high", unless=("first", "second")),
        low=Ask(
            "Low goes to",
            none="Nobody: there is no low",
            unless=("first", "second"),
        ),
        first=Ask(
            "The first half goes to",
            none="Nobody",
            unless=("high", "low"),
        ),
        second=Ask("The second half goes to", none="Nobody", unless=("high", "low")),
    )

    @property
    def written(self) -> dict[str, Way]:
        """The ways by their keys in the file."""
        return {key: way for key in self.__struct_fields__ if isinstance(way := getattr(self, key), Way)}

    @property
    def halves(self) -> dict[SideName, Way]:
        """The sides that it has, the high first."""
        sides: dict[SideName, Way | None] = {"high": self.high or self.first, "low": self.low or self.second}
        return {name: way for name, way in sides.items() if way}

    def changed(self, change: Callable[[Way], Way]) -> "Pot":
        """With this done to each of its ways."""
        return replace(self, **{key: change(way) for key, way in self.written.items()})

    @property
    def ways(self) -> list[Way]:
        return list(self.halves.values())

    @property
    def split(self) -> bool:
        return len(self.halves) == 2

    @property
    def showing(self) -> Ranked | None:
        """The way by which up cards are compared, if they can be."""
        return next((way for way in self.ways if isinstance(way, Ranked)), None)

    def judges(self, family: type[Way]) -> bool:
        return any(isinstance(way, family) for way in self.ways)

    def label(self, name: SideName) -> str:
        """What players call a side."""
        if (way := self.halves.get(name)) is None:
            return name
        return way.called or ({"high": "first", "low": "second"}[name] if self.first else way.label(name))

    def mention(self, name: SideName) -> str:
        """A side as a thing that is played for: "low", "the top board", "the second half"."""
        way, label = self.halves.get(name), self.label(name)
        if way and way.called:
            return f"the {label}" if way.places else label
        return f"the {label} half" if self.first else label

    @property
    def boards(self) -> tuple[NamedBoard, ...]:
        return tuple(
            NamedBoard(self.label(name), way.places) for name, way in self.halves.items() if way.places
        )


class TakesAll(Switchable, frozen=True):
    """A holding that wins the whole pot, whatever was declared. Ranks are as printed, never wild."""

    exactly: str | None = None
    """These ranks and nothing else, such as "5 A A"; or `NO_CARDS`, which also ends the hand at once."""
    holding: str | None = None
    """At least these ranks, such as "2 2"."""

    summary = ("Exactly {exactly}", "Holding {holding}")
    asks = Asks(
        exactly=Ask(
            "The ranks",
            hint=f"With spaces between, such as 5 A A; or “{NO_CARDS}”.",
            start="5 A A",
            menu=Menu("Exactly these cards", "These ranks and no others; or no cards left at all."),
        ),
        holding=Ask(
            "The ranks",
            hint="With spaces between, such as 2 2.",
            start="2 2",
            menu=Menu("At least these cards", "These ranks, whatever else is in the hand."),
        ),
    )

    @property
    def ranks(self) -> Counter[int]:
        text = "" if self.exactly == NO_CARDS else self.exactly or self.holding or ""
        return Counter(map(parse_rank, text.split()))


class Special(Switchable, frozen=True):
    """Steps that one player does because of one card.

    A card "in the hole" is optional: before each bet its holder may turn it up, and then does the steps.
    """

    when: Literal["dealt up", "rolled", "in the hole", "pairs an up card", "flipped"]
    then: Annotated[tuple[Step, ...], Meta(min_length=1)]
    rank: Rank | None = None
    """Left out, any rank."""
    card: str | None = None
    """In place of a rank, one card, such as "Qs"."""

    menu = Menu("Special card")
    summary = ("{rank} {when:words}", "{card} {when:words}", "Any card {when:words}")
    asks = Asks(
        rank=Ask("Which cards", none="Any card", start="4", unless=("card",)),
        card=Ask("Just one card", hint="Such as Qs, for the queen of spades.", unless=("rank",), rare=True),
        when=Ask("When they are", _OCCASIONS),
        then=Ask("That player must then", start=[{"deal": "down"}], input="own steps"),
    )

    @property
    def gives(self) -> list[Facing]:
        """The cards that it earns."""
        return [facing for step in self.then for facing in step.effect.gives]

    @property
    def tolls(self) -> int:
        """How often it makes its holder pay or fold."""
        return sum(step.effect.toll for step in self.then)

    def fits(self, card: Card) -> bool:
        if self.card is not None:
            return card == parse_card(self.card)
        return self.rank is None or card.rank == parse_rank(self.rank)


class Option(Part, frozen=True):
    """A choice for the dealer: yes or no (see `Switchable`), or a number that a `repeat` names."""

    about: str
    default: bool | int = False
    least: Annotated[int, Meta(ge=1, le=100)] = 1
    most: Annotated[int, Meta(ge=1, le=100)] = 10
    inherited: bool = True
    """False: a game that extends this one has neither the option nor the parts that are only `with` it."""

    asks = Asks(
        about=Ask("What the dealer reads", start=""),
        default=Ask("Unless the dealer changes it", input="usual answer"),
        least=Ask("At least", input="bound"),
        most=Ask("At most", input="bound"),
        inherited=Ask("Games that start from this one have it too", rare=True),
    )


class Game(Part, frozen=True, kw_only=True):
    id: str
    """The file's name without `.toml`; the loader fills it in."""
    format: int = 1
    name: str
    also_called: tuple[str, ...] = ()
    about: str = ""
    """One line, for the picker."""
    family: str = "Our own"
    seats: Annotated[int, Meta(ge=2, le=10)]
    stakes: str = "home"
    """Which of the house's stakes it is played for."""
    ante: bool | Amount = True
    """Whether the stakes' ante is taken; or an amount, or `BOMB_POT`. See `Stakes.ante` for the result."""
    burn: bool = False
    """Burn a card before each `turn` that comes from the deck."""
    pack: Pack = field(default=Pack(), name="deck")
    wild: Wild = Wild()
    points: dict[str, float | tuple[float, ...]] = field(default_factory=dict)
    """What a rank or a single card counts, in wholes and halves; a list is the holder's choice.

    Unlisted, a number card counts its number, a court card 10, and an ace 1 or 11.
    """
    board: Board | None = None
    specials: tuple[Special, ...] = ()
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    pot: Pot = Pot()
    takes_all: tuple[TakesAll, ...] = ()
    options: dict[str, Option] = field(default_factory=dict)
    rulings: tuple[str, ...] = ()
    """Our own readings (★) where the players' rules are silent, a sentence each."""

    asks = Asks(
        name="Name",
        about=Ask("In one line", hint="For the dealer's list of games.", rows=2),
        seats="Most players",
        also_called=Ask("Also called", rare=True),
        family=Ask("Listed under", rare=True),
        burn=Ask("Burn a card before turning any from the deck", when="board"),
        board="Shared cards in the middle",
        points=Ask(
            "What cards count",
            hint="Write 0.5, or “1 or 11”. Other cards count their number, court cards 10, and aces 1 or 11.",
            input="points",
        ),
        takes_all=Ask("Holdings that take the whole pot", noun="holding"),
        specials=Ask("Cards that make their owner pay, or earn something", noun="special card"),
        stakes=Ask("Played for", hint="The house rules say how much each is.", input="stakes"),
        ante=Ask(
            "Ante",
            {
                True: "The usual for these stakes",
                False: "No ante",
                BOMB_POT: "Two big blinds, as in a bomb pot",
            },
        ),
        options=Ask("Choices that the dealer makes", input="options"),
        rulings=Ask("Rulings for the rules card", hint=RULINGS_HINT, rows=4),
    )

    @property
    def deck(self) -> Cards:
        """The cards that it is played with, in the order from which they are shuffled."""
        return self.pack.cards

    @property
    def takes_jokers(self) -> bool:
        """Whether every way to win knows what a joker is worth."""
        return self.pot.judges(Ranked) and not self.pot.judges(Counted)

    @property
    def has_wild_cards(self) -> bool:
        return (
            self.wild != Wild()
            or self.pack.jokers > 0
            or any(step.effect.names_wild for step in self.every_step)
        )

    @property
    def boards(self) -> tuple[NamedBoard, ...]:
        """Each half's own board; or, where the board is in no hand, what each of its cards does."""
        if any(way.reach(self.board).shares for way in self.pot.ways):
            return self.pot.boards
        effects = [step.effect for step in self.every_step]
        return (
            *(NamedBoard("wild", (place,)) for place in [self.wild.board] if place),
            *(NamedBoard("drop", effect.turns) for effect in effects if effect.drops),
            *(NamedBoard("fold", effect.turns) for effect in effects if effect.folds),
        )

    @property
    def may_reshuffle(self) -> bool:
        """Whether discards may have to make a new deck, as far as a rules card need say."""
        lasts = any(step.effect.if_left for step in self.every_step) and all(
            step.effect.if_left for special in self.specials for step in special.then if step.effect.gives
        )
        return any(step.drains_deck for step in self.every_step) or (bool(self.specials) and not lasts)

    @property
    def located(self) -> list[tuple[KeyPath, Verb]]:
        """Every step once, those of the specials included, with the way to each."""
        steps = list(located(self.steps, ("steps",)))
        for index, special in enumerate(self.specials):
            steps += located(special.then, ("specials", index, "then"))
        return steps

    @property
    def every_step(self) -> list[Verb]:
        return [step for _, step in self.located]

    @property
    def for_low(self) -> "Game":
        """As it is played once nobody has opened, if a bet says `or_low`; any other game is itself."""
        for index, step in enumerate(self.steps):
            if isinstance(step, Bet) and step.or_low and isinstance(self.pot.high, PokerHand):
                anyone = replace(step, needs_pair=None, or_low=None)
                steps = (*self.steps[:index], anyone, *self.steps[index + 1 :])
                return replace(self, steps=steps, pot=Pot(low=LowHand.beside(self.pot.high, step.or_low)))
        return self

    @property
    def number_options(self) -> dict[str, Option]:
        return {name: option for name, option in self.options.items() if not isinstance(option.default, bool)}
