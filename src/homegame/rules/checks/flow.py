"""Following a game's steps at a full table, counting cards, to see that each can be done and that it ends."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import comb

from homegame.cards import DECK
from homegame.rules import steps as verbs
from homegame.rules.game import Game, LowHand, OptionValue, SuitCard
from homegame.rules.names import listed, quoted
from homegame.rules.options import is_on
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.shape import UP_OR_DOWN, cards_dealt, facings
from homegame.rules.steps import UNTIL_NOBODY_TAKES, Step

MOST_CARDS = 13
"""That the steps may deal to one player."""
MOST_COMBINATIONS = 2000
"""Of a hand's own cards with the board's, each of which is ranked whenever the hand is shown."""

_WHILE_TAKING = (verbs.Take, verbs.Bet, verbs.Draw, verbs.Pay, verbs.Limit)
_WHILE_FILLING = (verbs.Deal, verbs.Auction, verbs.Show, verbs.Bet, verbs.Draw, verbs.Pay, verbs.Limit)

Located = tuple[KeyPath, Step]


class _Stuck(Exception):
    """Carries the first fault out of a run; what follows one would only be its echo."""

    def __init__(self, path: KeyPath, cause: str, suggestion: str = "") -> None:
        self.fault = Fault(path, cause, suggestion)


def flow_faults(game: Game) -> list[Fault]:
    """The first fault under the default options, or else under any others."""
    choices = [
        dict.fromkeys(
            (one.default, not one.default)
            if isinstance(one.default, bool)
            else (one.default, one.least, one.most)
        )
        for one in game.options.values()
    ]
    for index, chosen in enumerate(product(*choices)):
        values = dict(zip(game.options, chosen, strict=True))
        try:
            _Run(game, values).play()
        except _Stuck as stuck:
            changed = [f"{n} = {str(v).lower()}" for n, v in values.items() if v != game.options[n].default]
            return [stuck.fault._replace(cause=f"with {listed(changed)}, " * bool(index) + stuck.fault.cause)]
    return []


@dataclass
class _Run:
    """One pass through a game with its options set. Counts of cards are for one player."""

    game: Game
    values: Mapping[str, OptionValue]
    cards: int = 0
    """When he takes no optional card."""
    optional: int = 0
    down: int = 0
    """The fewest that can be down."""
    ups: int = 0
    """The most that can have come up."""
    stacked: int = 0
    traded_to: int = 0
    """While auctions may have left hands of any size, the largest."""
    traded_at: KeyPath = ()
    turned: set[int] = field(default_factory=set)
    done: set[type] = field(default_factory=set)
    shared: bool = False

    def play(self) -> None:
        for path, step in self._written_out(self.game.steps, ("steps",)):
            if isinstance(step, verbs.Repeat):
                self._open_repeat(step, path)
            else:
                self._step(step, path)
        for index, special in enumerate(self.game.specials):
            self._then(special.then, ("specials", index, "then"), cards=0, down=MOST_CARDS)
        self._showdown()

    def _written_out(self, steps: Iterable[Step], path: KeyPath) -> Iterator[Located]:
        for index, step in enumerate(steps):
            if not is_on(step, self.values):
                continue
            times = self.values.get(str(step.repeat), step.repeat) if isinstance(step, verbs.Repeat) else None
            if isinstance(step, verbs.Repeat) and isinstance(times, int):
                yield from list(self._written_out(step.steps, (*path, index, "steps"))) * times
            else:
                yield (*path, index), step

    def _open_repeat(self, repeat: verbs.Repeat, path: KeyPath) -> None:
        body = list(self._written_out(repeat.steps, (*path, "steps")))
        taking = repeat.repeat == UNTIL_NOBODY_TAKES
        full = max((step.up_to or 0 for _, step in body if isinstance(step, verbs.Deal)), default=0)
        if not (any(isinstance(step, verbs.Take) for _, step in body) if taking else full):
            needed = '{ take = "up" }' if taking else '{ deal = "up", up_to = 5 }'
            cause = f"the game cannot end: nothing in this repeat decides {quoted(str(repeat.repeat))}"
            raise _Stuck(path, cause, f"it needs a step such as {needed}")
        for where, step in body:
            sheds = isinstance(step, verbs.Take) and any(isinstance(s, verbs.Discard) for s in step.then)
            if sheds or isinstance(step, verbs.Discard | verbs.Stack):
                raise _Stuck(where, "the game cannot end: this sheds cards as fast as the repeat deals them")
            if not isinstance(step, _WHILE_TAKING if taking else _WHILE_FILLING):
                raise _Stuck(where, f"{quoted(step.verb)} cannot be repeated {repeat.repeat}", "give a count")
            if isinstance(step, verbs.Deal) and step.up_to != full:
                raise _Stuck(where, "every deal in this repeat must stop at one size", f"add up_to = {full}")
        if not taking and self.cards >= full and not self.traded_to:
            raise _Stuck(path, f"this is never done: every hand already has {full} cards")
        for turn in range(MOST_CARDS):
            if turn < 2 if taking else self.cards < full:
                for where, step in body:
                    self._step(step, where)
        if taking:
            self.optional = len(DECK)
        elif self.traded_to <= full:
            self.traded_to = 0

    def _step(self, step: Step, path: KeyPath) -> None:
        if self.shared and isinstance(step, verbs.Deal | verbs.Offer):
            raise _Stuck(path, 'a card is dealt after the one marked "or_shared", which must be the last')
        if isinstance(step, verbs.Show | verbs.Discard | verbs.Pass | verbs.Draw | verbs.Auction):
            self.stacked = 0
        match step:
            case verbs.Deal() | verbs.Offer():
                self._deal(step if isinstance(step, verbs.Deal) else verbs.Deal("up"), path)
            case verbs.Lay() | verbs.Turn():
                self._board(step, path)
            case verbs.Bet():
                self._bet(step, path)
            case verbs.Show(show=count) | verbs.Discard(discard=count) | verbs.Pass(count=count):
                _require(count, self.down, f"{step.verb} {count}", "down cards", path)
                self.down -= 0 if isinstance(step, verbs.Pass) else count
                self.cards -= count if isinstance(step, verbs.Discard) else 0
            case verbs.Stack(stack=count):
                _require(
                    count, 0 if self.traded_to else self.cards - self.shared, f"stack {count}", "cards", path
                )
                self.cards = self.down = self.stacked = count
                self.optional = 0
            case verbs.Roll():
                self._roll(path)
            case verbs.Draw():
                _require(step.draw, self.cards, f"replace {step.draw}", "cards", path)
                if step.who != "everyone" and verbs.Draw not in self.done:
                    raise _Stuck(path, "nobody has drawn yet", 'leave out "who"')
            case verbs.Take():
                more, down = self._then(step.then, (*path, "then"), 1, self.down + (step.take == "down"))
                self.optional += more
                self.ups += 1
                self.down = min(self.down, down)
            case verbs.Auction():
                self.traded_to = max(self.traded_to, step.auction, self.cards + self.optional)
                self.traded_at, self.down = path, 0
            case verbs.Declare() if verbs.Declare in self.done:
                raise _Stuck(path, "a game has only one declare")
        self.done.add(type(step))

    def _deal(self, deal: verbs.Deal, path: KeyPath) -> None:
        if deal.deal == UP_OR_DOWN and not self.down:
            raise _Stuck(path, "to take a card down a player turns one up, and he may have none down")
        if deal.or_shared:
            self._cover(path, more=1)
            self.shared = True
        for facing in facings(deal):
            if deal.up_to is None or self.cards < deal.up_to:
                self.cards += 1
                self.ups += facing == "up"
                self.down += facing == "down" and not (deal.or_shared or (deal.up_to and self.optional))
        if self.traded_to:
            self.traded_to = max(self.traded_to, deal.up_to) if deal.up_to else len(DECK)
        if not deal.or_shared:
            self._cover(path)
        if self.cards > MOST_CARDS:
            raise _Stuck(path, f"this makes {self.cards} cards in a hand, and the limit is {MOST_CARDS}")

    def _roll(self, path: KeyPath) -> None:
        if not self.stacked:
            cause = "there is no card left in a stack to roll"
            raise _Stuck(
                path, cause, "stack the cards just before, as in { stack = 5 }, and roll no more than that"
            )
        self.stacked -= 1
        self.down -= 1
        self.ups += 1
        self.done.add(verbs.Roll)
        if any(special.when == "rolled" and cards_dealt(special.then) for special in self.game.specials):
            self._cover(path)

    def _board(self, step: verbs.Lay | verbs.Turn, path: KeyPath) -> None:
        if isinstance(step, verbs.Lay):
            if self.done & {verbs.Lay, verbs.Turn}:
                raise _Stuck(path, "the board is laid once, before any of it is turned")
            self.done.add(verbs.Lay)
        elif again := self.turned.intersection(step.turn):
            raise _Stuck(path, f"place {min(again)} has already been turned")
        else:
            self.turned.update(step.turn)
        if isinstance(step, verbs.Lay) or verbs.Lay not in self.done:
            self._cover(path)

    def _bet(self, bet: verbs.Bet, path: KeyPath) -> None:
        first = verbs.Bet not in self.done
        if not first and (bet.forced or bet.needs_pair):
            raise _Stuck(
                path, f"only the first bet can have {quoted('forced' if bet.forced else 'needs_pair')}"
            )
        if first and bet.opener == "last opener":
            raise _Stuck(path, "this is the first bet, so there is no last opener")
        if bet.forced == "bring-in" and (self.cards <= self.down or self.traded_to):
            raise _Stuck(path, "the bring-in goes by up cards, and a player may have none")
        if bet.needs_pair and self.cards < 2:
            raise _Stuck(path, "nobody can have a pair to open with")

    def _then(self, steps: Iterable[Step], path: KeyPath, cards: int, down: int) -> tuple[int, int]:
        """Follow one player's steps. He has just gained `cards`; return his gain and his down cards after."""
        most = cards
        for where, step in self._written_out(steps, path):
            match step:
                case verbs.Deal():
                    cards, down = cards + len(facings(step)), down + facings(step).count("down")
                case verbs.Show(show=count) | verbs.Discard(discard=count):
                    _require(count, down, f"{step.verb} {count}", "down cards", where)
                    down -= count
                    cards -= count if isinstance(step, verbs.Discard) else 0
            most = max(most, cards)
            if cards < 0:
                raise _Stuck(where, "this would leave one player short of cards", "deal him as many first")
        return most, down

    def _cover(self, path: KeyPath, more: int = 0) -> None:
        """Discards are shuffled back in, so the deck must cover only what can be out at one time."""
        if (needed := self._out(self.game.seats) + more) > len(DECK):
            if self.optional >= len(DECK):
                raise _Stuck(path, "the deck cannot cover this deal: the players may have taken every card")
            fits = [seats for seats in range(2, self.game.seats) if self._out(seats) + more <= len(DECK)]
            cause = (
                f"the deck cannot cover this deal: {self.game.seats} players can need {needed} cards of 52"
            )
            advice = f"seat {fits[-1]} at most, or deal fewer" if fits else "deal fewer"
            raise _Stuck(path, f"{cause}; {advice}")

    def _out(self, seats: int) -> int:
        laid = self.game.board.size if self.game.board and verbs.Lay in self.done else len(self.turned)
        return seats * (self.cards + self.optional) + laid + self._earned(seats)

    def _earned(self, seats: int) -> int:
        """The most cards that specials can have dealt so far. A card is either dealt up or in the hole."""
        earned: dict[tuple[str | None, str], int] = {}
        for special in self.game.specials:
            if is_on(special, self.values) and (special.when != "rolled" or verbs.Roll in self.done):
                each = {"in the hole": self.cards, "pairs an up card": max(self.ups - 1, 0)}.get(
                    special.when, self.ups
                )
                times = min(seats * each, 4 if special.rank else len(DECK))
                key = (special.rank, special.when)
                earned[key] = earned.get(key, 0) + times * cards_dealt(special.then)
        for rank, when in list(earned):
            if rank and when == "in the hole" and (rank, "dealt up") in earned:
                earned[rank, when] = max(earned[rank, when], earned.pop((rank, "dealt up")))
        return sum(earned.values())

    def _showdown(self) -> None:
        board, low = self.game.board, self.game.pot.low
        if not (self.game.pot.high or low):
            if verbs.Wager not in self.done:
                raise _Stuck(("steps",), "nothing happens in this game")
            return
        if self.traded_to:
            advice = 'end with a repeat "until every hand is full" that deals up_to the auction\'s number'
            raise _Stuck(self.traded_at, "an auction can leave hands of any size at the showdown", advice)
        if self.cards - self.shared < 1:
            raise _Stuck(("steps",), "the players hold no cards at the showdown")
        if board and (left := sorted(set(range(1, board.size + 1)) - self.turned)):
            raise _Stuck(("board", "layout"), f"place {left[0]} is never turned", f"add {{ turn = {left} }}")
        lines = [] if board is None or board.matches else [len(line) for line in board.lines] or [board.size]
        if isinstance(low, LowHand) and low.qualifier and self.cards + max(lines, default=0) < 5:
            raise _Stuck(("pot", "low", "qualifier"), "no low can qualify with fewer than five cards")
        if isinstance(low, SuitCard) and low.among == "down cards" and not self.down:
            raise _Stuck(("pot", "low", "among"), "a player may have no down cards at the showdown")
        if board and board.from_hand:
            _require(board.from_hand, self.cards, f"use {board.from_hand}", "cards", ("board", "from_hand"))
            own = comb(min(self.cards + self.optional + self._earned(2), len(DECK)), board.from_hand)
            if own * sum(comb(line, 5 - board.from_hand) for line in lines) > MOST_COMBINATIONS:
                cause = f"a hand can be made in over {MOST_COMBINATIONS} ways, which is too slow to judge"
                raise _Stuck(("board", "from_hand"), cause, "deal fewer cards")


def _require(wanted: int, held: int, deed: str, what: str, path: KeyPath) -> None:
    if wanted > held:
        raise _Stuck(path, f"a player cannot {deed}: he may hold {f'only {held}' if held else 'no'} {what}")
