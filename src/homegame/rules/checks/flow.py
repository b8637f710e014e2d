"""Following a game's steps at a full table, counting cards, to see that each can be done and that it ends."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from msgspec.structs import replace

from homegame.rules.checks.pot import count_path
from homegame.rules.game import Game
from homegame.rules.names import listed, quoted
from homegame.rules.problems import Code, Fault, KeyPath, advised, keyed
from homegame.rules.schema import OptionValue, is_on
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.contests import Settle
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.repeats import Repeat, full_hand
from homegame.rules.verbs.verb import UNTIL_NOBODY_TAKES, Verb
from homegame.rules.ways.way import Way

MOST_CARDS = 13
"""That the steps may deal to one player."""
MOST_COMBINATIONS = 2000
"""Of a hand's own cards with the board's, each of which is ranked whenever the hand is shown."""

Located = tuple[KeyPath, Verb]


class _Stuck(Exception):
    """Carries the first fault out of a run; what follows one would only be its echo."""

    def __init__(
        self, path: KeyPath, cause: str, advice: str = "", code: Code = "invalid", in_form: str = ""
    ) -> None:
        self.fault = Fault(path, cause, advice, code, in_form)


def flow_faults(game: Game, fresh_draws: bool = False) -> list[Fault]:
    """The first fault under the default options, or else under any others. The dealer may take jokers out."""
    game = replace(game, pack=replace(game.pack, jokers=0))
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
            Run(game, values, fresh_draws).play()
        except _Stuck as stuck:
            changed = [f"{n} = {str(v).lower()}" for n, v in values.items() if v != game.options[n].default]
            fault, lead = stuck.fault, f"with {listed(changed)}, " * bool(index)
            return [fault._replace(cause=lead + fault.cause, in_form=fault.in_form and lead + fault.in_form)]
    return []


@dataclass
class Run:
    """One pass through a game with its options set. Counts of cards are for one player."""

    game: Game
    values: Mapping[str, OptionValue]
    fresh_draws: bool = False
    """Whether the deck must cover one player's draw without his own discards."""
    cards: int = 0
    """When he takes no optional card."""
    optional: int = 0
    down: int = 0
    """The fewest that can be down, of those that he may look at."""
    blind: int = 0
    unseen: int = 0
    """The down cards that he may not look at, and those of them that nobody may."""
    ups: int = 0
    """The most that can have come up."""
    may_show: bool = False
    """Whether he can have had an up card, however it came."""
    stacked: int = 0
    traded_to: int = 0
    """While auctions may have left hands of any size, the largest."""
    traded_at: KeyPath = ()
    turned: set[int] = field(default_factory=set)
    done: set[type[Verb]] = field(default_factory=set)
    row: int = 0
    """The most cards that have lain in a row for sale."""
    laid: bool = False
    rolled: bool = False
    flipped: bool = False
    shared: bool = False
    last: Verb | None = None
    since_choice: list[Verb] | None = None
    """While some players may be out, the steps that the others have done."""
    uneven: bool = False
    """Those who were in have done what those who were out have not."""

    def playable(self, way: Way) -> int:
        """How many cards a hand can be picked from for this way, by a player who takes no optional one."""
        board, reach = self.game.board, way.reach(self.game.board)
        down = self.down + self.blind if reach.down_only else self.cards
        return reach.playable(down, 0, board.size if board else 0)

    def play(self) -> None:
        for path, step in self._written_out(self.game.steps, ("steps",)):
            if isinstance(step, Repeat):
                self._open_repeat(step, path)
            else:
                self._step(step, path)
        for index, special in enumerate(self.game.specials):
            self._then(special.then, ("specials", index, "then"), cards=0, down=MOST_CARDS)
        self._showdown()

    def _written_out(self, steps: Iterable[Verb], path: KeyPath) -> Iterator[Located]:
        for index, step in enumerate(steps):
            if not is_on(step, self.values):
                continue
            times = self.values.get(str(step.repeat), step.repeat) if isinstance(step, Repeat) else None
            if isinstance(step, Repeat) and isinstance(times, int):
                yield from list(self._written_out(step.steps, (*path, index, "steps"))) * times
            else:
                yield (*path, index), step

    def _open_repeat(self, repeat: Repeat, path: KeyPath) -> None:
        body = list(self._written_out(repeat.steps, (*path, "steps")))
        taking = repeat.repeat == UNTIL_NOBODY_TAKES
        full = full_hand(step for _, step in body)
        if not (any(step.effect.optional for _, step in body) if taking else full):
            needed = '{ take = "up" }' if taking else '{ deal = "up", up_to = 5 }'
            cause = f"the game cannot end: nothing in this repeat decides {quoted(str(repeat.repeat))}"
            raise _Stuck(path, cause, f"it needs a step such as {needed}")
        for where, step in body:
            if any(each.effect.throws or each.effect.keeps for each in (step, *step.inner)):
                raise _Stuck(where, "the game cannot end: this sheds cards as fast as the repeat deals them")
            if repeat.repeat not in step.repeatable:
                raise _Stuck(
                    *advised(where, f"{quoted(step.verb)} cannot be repeated {repeat.repeat}", "give a count")
                )
            if step.effect.gives and step.effect.up_to != full:
                raise _Stuck(where, "every deal in this repeat must stop at one size", f"add up_to = {full}")
        if not taking and self.cards >= full and not self.traded_to:
            raise _Stuck(path, f"this is never done: every hand already has {full} cards")
        for turn in range(MOST_CARDS):
            if turn < 2 if taking else self.cards < full:
                for where, step in body:
                    self._step(step, where)
        if taking:
            self.optional = len(self.game.deck)
        elif self.traded_to <= full:
            self.traded_to = 0

    def _step(self, step: Verb, path: KeyPath) -> None:
        effect = step.effect
        if self.shared and effect.gives:
            raise _Stuck(
                *keyed(path, "a card is dealt after the one marked {or_shared}, which must be the last")
            )
        if effect.replaces:
            held = self.cards - self.blind
            _require(effect.replaces, held, f"replace {effect.replaces}", self._seen("cards"), path)
            if self.fresh_draws:
                self.cover(path, more=effect.replaces)
        _refuse(step.obstacles(self, path))
        self._follow_the_deal(step, path)
        self.row = max(self.row, effect.row)
        if effect.gives:
            self._deal(effect, path)
        if count := effect.shows + effect.throws + effect.passes:
            _require(count, self.down, step.cue(), self._seen("down cards"), path)
        if count or effect.replaces or effect.trades_to:
            self.stacked = 0
        self.down -= effect.shows + effect.throws + effect.rolls
        self.cards -= effect.throws
        if effect.keeps:
            _require(
                effect.keeps, 0 if self.traded_to else self.cards - self.shared, step.cue(), "cards", path
            )
            self.cards = self.down = self.stacked = effect.keeps
            self.optional = 0
        if effect.rolls:
            self.stacked, self.ups, self.rolled = self.stacked - effect.rolls, self.ups + effect.rolls, True
            if any(special.when == "rolled" and special.gives for special in self.game.specials):
                self.cover(path)
        if effect.flips:
            self._flip(effect, path)
        if effect.optional:
            more, down = self._then(
                step.inner, (*path, step.inner_key), 1, self.down + (effect.optional == "down")
            )
            self.optional, self.ups, self.down = self.optional + more, self.ups + 1, min(self.down, down)
        if effect.trades_to:
            self.traded_to = max(self.traded_to, effect.trades_to, self.cards + self.optional)
            self.traded_at, self.down = path, 0
        if effect.lays or (effect.turns and not self.laid):
            self.laid = effect.lays
            self.cover(path, more=len(effect.turns))
        self.may_show |= bool(self.ups or effect.shows or self.game.specials)
        self.turned.update(effect.turns)
        self.done.add(type(step))

    def _seen(self, cards: str) -> str:
        return f"{cards} that he can see" if self.blind else cards

    def _flip(self, flip: Effect, path: KeyPath) -> None:
        """Cards that come only while the deck lasts need no cover here, but later deals allow for them."""
        self.ups, self.blind, self.unseen = self.ups + self.unseen, self.blind - self.unseen, 0
        self.flipped = True
        earned = [step.effect for special in self.game.specials for step in special.then]
        if any(each.gives and not each.if_left for each in earned):
            self.cover(path)
        if flip.bets:
            self.done.add(Bet)

    def _follow_the_deal(self, step: Verb, path: KeyPath) -> None:
        """What may follow a choice of in or out, a settle and a redeal."""
        if self.last and self.last.effect.redeals:
            raise _Stuck(*advised(path, "nothing can follow a redeal", "make that the last step"))
        if self.uneven and not step.effect.redeals:
            raise _Stuck(path, "those who were out have missed steps, so only a redeal can follow the settle")
        if step.effect.benches:
            self.since_choice = []
        elif step.effect.settles:
            self.uneven = any(each.effect != Effect() for each in self.since_choice or ())
            self.since_choice = None
        elif self.since_choice is not None:
            self.since_choice.append(step)
        self.last = step

    def _deal(self, deal: Effect, path: KeyPath) -> None:
        if deal.or_shared:
            self.cover(path, more=1)
            self.shared = True
        for facing in deal.gives:
            if deal.up_to is None or self.cards < deal.up_to:
                self.cards += 1
                self.ups += facing == "up"
                if facing == "down" and deal.seen_by != "its owner":
                    self.blind, self.unseen = self.blind + 1, self.unseen + (deal.seen_by == "nobody")
                elif facing == "down":
                    self.down += not (deal.or_shared or (deal.up_to and self.optional))
        if self.traded_to:
            self.traded_to = max(self.traded_to, deal.up_to) if deal.up_to else len(self.game.deck)
        if not deal.or_shared:
            self.cover(path)
        if self.cards > MOST_CARDS:
            raise _Stuck(path, f"this makes {self.cards} cards in a hand, and the limit is {MOST_CARDS}")

    def _then(self, steps: Iterable[Verb], path: KeyPath, cards: int, down: int) -> tuple[int, int]:
        """Follow one player's steps. He has just gained `cards`; return his gain and his down cards after."""
        most = cards
        for where, step in self._written_out(steps, path):
            effect = step.effect
            if count := effect.shows + effect.throws:
                _require(count, down, step.cue(), "down cards", where)
            seen = effect.gives.count("down") if effect.seen_by == "its owner" else 0
            cards, down = cards + len(effect.gives) - effect.throws, down + seen - count
            most = max(most, cards)
            if cards < 0:
                raise _Stuck(
                    *advised(where, "this would leave one player short of cards", "deal him as many first")
                )
        return most, down

    def cover(self, path: KeyPath, more: int = 0) -> None:
        """Discards are shuffled back in, so the deck must cover only what can be out at one time."""
        seats, deck = self.game.seats, len(self.game.deck)
        if (needed := self._out(seats) + more) > deck:
            if self.optional >= deck:
                raise _Stuck(path, "the deck cannot cover this deal: the players may have taken every card")
            fits = [fewer for fewer in range(2, seats) if self._out(fewer) + more <= deck]
            cause = f"the deck cannot cover this deal: {seats} players can need {needed} cards of {deck}"
            advice = f"seat {fits[-1]} at most, or deal fewer" if fits else "deal fewer"
            raise _Stuck(path, f"{cause}; {advice}")

    def _out(self, seats: int) -> int:
        laid = self.game.board.size if self.game.board and self.laid else len(self.turned)
        return seats * (self.cards + self.optional) + laid + self.row + self._earned(seats)

    def _earned(self, seats: int) -> int:
        """The most cards that specials can have dealt so far. A card is either dealt up or in the hole."""
        earned: dict[tuple[str | None, str], int] = {}
        for special in self.game.specials:
            begun = {"rolled": self.rolled, "flipped": self.flipped}.get(special.when, True)
            if is_on(special, self.values) and begun:
                each = {"in the hole": self.cards, "pairs an up card": max(self.ups - 1, 0)}.get(
                    special.when, self.ups
                )
                times = min(seats * each, 4 if special.rank else len(self.game.deck))
                key = (special.rank, special.when)
                earned[key] = earned.get(key, 0) + times * len(special.gives)
        for rank, when in list(earned):
            if rank and when == "in the hole" and (rank, "dealt up") in earned:
                earned[rank, when] = max(earned[rank, when], earned.pop((rank, "dealt up")))
        return sum(earned.values())

    def _showdown(self) -> None:
        board, halves = self.game.board, self.game.pot.halves
        if Settle in self.done and not (self.last and self.last.effect.redeals):
            raise _Stuck(("steps",), "nothing follows the last settle", "end with a redeal")
        if not halves:
            if not any(verb.against_the_pot for verb in self.done):
                raise _Stuck(("steps",), "nothing happens in this game")
            return
        if self.traded_to:
            advice = 'end with a repeat "until every hand is full" that deals up_to the auction\'s number'
            raise _Stuck(self.traded_at, "an auction can leave hands of any size at the showdown", advice)
        if self.cards - self.shared < 1:
            raise _Stuck(("steps",), "the players hold no cards at the showdown")
        if board and (left := sorted(set(range(1, board.size + 1)) - self.turned)):
            raise _Stuck(("board", "layout"), f"place {left[0]} is never turned", f"add {{ turn = {left} }}")
        for key, way in self.game.pot.written.items():
            self._half(way, ("pot", key))

    def _half(self, way: Way, path: KeyPath) -> None:
        board, reach = self.game.board, way.reach(self.game.board)
        if reach.down_only and not self.down + self.blind:
            raise _Stuck((*path, "among"), "a player may have no down cards at the showdown")
        _refuse(way.obstacles(self, path))
        if board and (reach.exactly or reach.at_most):
            path = count_path(way, board, path)
            _require(reach.exactly or 0, self.cards, f"use {reach.exactly}", "cards", path)
            own = min(self.cards + self.optional + self._earned(2), len(self.game.deck))
            if reach.ways(own, board.size) > MOST_COMBINATIONS:
                cause = f"a hand can be made in over {MOST_COMBINATIONS} ways, which is too slow to judge"
                raise _Stuck(*advised(path, cause, "deal fewer cards"))


def _refuse(faults: Iterable[Fault]) -> None:
    for fault in faults:
        raise _Stuck(*fault)


def _require(wanted: int, held: int, deed: str, what: str, path: KeyPath) -> None:
    if wanted > held:
        raise _Stuck(path, f"a player cannot {deed}: he may hold {f'only {held}' if held else 'no'} {what}")
