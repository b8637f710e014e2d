"""`bet`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from homegame.cards import parse_rank
from homegame.money import format_money
from homegame.ranking.low import Kind
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import listed
from homegame.rules.problems import Fault, KeyPath, advised, keyed
from homegame.rules.schema import Amount, Rank, unreadable
from homegame.rules.text.words import cost, number, ordinal, plural_ranks
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.verb import OPEN_ENDED, Verb
from homegame.rules.ways.low_hand import LOW_CHOICES, LOW_KINDS
from homegame.rules.ways.way import PokerHand

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules, Stakes

SeatNumber = Annotated[int, Meta(ge=1, le=25)]


class Bet(Verb, frozen=True, tag="bet"):
    """A betting round."""

    bet: Literal["small", "big", "fifth street"]
    """The size under fixed limit. On "fifth street" the house says which."""
    forced: Literal["blinds", "bring-in"] | None = None
    opener: SeatNumber | Literal["last opener"] | None = None
    """Who speaks first: the nth seat or the next live one, or whoever opened before. Else the usual rule."""
    post: Amount | None = None
    """A bet that the seat `posted_by`, or the next live one, must open with."""
    posted_by: SeatNumber = 1
    fold: Literal["any time", "only to a raise"] = "any time"
    open_pair: bool = False
    """A pair showing allows the big bet, to whom the house says."""
    needs_pair: Rank | None = None
    """Only a pair of this rank or better may open. If nobody opens, all ante and are dealt again."""
    deals: Annotated[int, Meta(ge=1, le=10)] = 1
    """With `needs_pair`: after this many unopened deals the hand is played out with no betting."""
    or_low: Kind | None = None
    """With `needs_pair`: if nobody opens, this round begins again and the same cards are played for low."""

    topics = ("bet", "open")
    amount_keys = ("post",)
    repeatable = OPEN_ENDED
    pace = 1
    menu = Menu("Betting round", "Check, bet, raise or fold.", "Money")
    summary = ("Bet, with {forced}", "Bet")
    asks = Asks(
        bet=Ask(
            "Size of the bet",
            hint="It matters only in fixed limit. On fifth street the house decides.",
            aside=True,
        ),
        forced=Ask(
            "Forced bets",
            none="None",
            said={"bring-in": "a bring-in"},
            hint="For the first round.",
            rare=True,
        ),
        opener=Ask(
            "Who speaks first",
            {"last opener": "Whoever opened the last round"},
            none="The usual player",
            each="Player {} of those still in",
            unless=("forced", "post"),
            rare=True,
        ),
        post=Ask("One player must open with", none="Nobody has to", unless=("forced",), rare=True),
        posted_by=Ask("The seat that must open", when="post"),
        fold=Ask("Players may fold", when="post"),
        needs_pair=Ask(
            "Needed to open",
            none="Anything",
            each="{Ranks} or better",
            hint="If nobody opens, all ante and are dealt again.",
            unless=("forced", "post"),
            rare=True,
        ),
        deals=Ask("Most deals before it is played out", when="needs_pair", unless=("or_low",)),
        or_low=Ask("If nobody opens, play for low", LOW_CHOICES, none="No, deal again", when="needs_pair"),
        open_pair=Ask("A pair showing allows the big bet", rare=True),
    )

    @property
    def effect(self) -> Effect:
        return Effect(bets=True)

    def is_big(self, rules: Rules) -> bool:
        return self.bet == "big" or (self.bet == "fifth street" and rules.stud.big_bet_from == "fifth card")

    def lacks(self, stakes: Stakes) -> str | None:
        """Why these stakes cannot start it."""
        if self.forced == "blinds" and not stakes.blinds:
            return "it has blinds, and its stakes name none"
        if self.forced == "bring-in" and not stakes.bring_in:
            return "it has a bring-in, and its stakes name none"
        return None

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        yield from unreadable(parse_rank, self.needs_pair, (*path, "needs_pair"))
        keys = ("forced", "post", "needs_pair" if self.needs_pair else "opener")
        if len(starts := [f"{{{key}}}" for key in keys if getattr(self, key)]) > 1:
            yield advised(path, f"{listed(starts)} both say how the round starts", "keep one")
        if self.post is None and (self.posted_by != 1 or self.fold != "any time"):
            yield keyed(
                path, "{posted_by} and {fold} are about a forced bet", 'add one, such as post = "25c"'
            )
        if self.deals > 1 and self.needs_pair is None:
            yield keyed((*path, "deals"), "{deals} does nothing by itself", 'add needs_pair = "J"')
        if self.or_low and (not self.needs_pair or self.deals > 1):
            yield keyed((*path, "or_low"), "{or_low} goes with {needs_pair}, in place of {deals}")
        elif self.or_low and (len(path) > 2 or game.pot.split or not isinstance(game.pot.high, PokerHand)):
            yield keyed((*path, "or_low"), "{or_low} is for the first bet of a high-only poker game")
        if self.needs_pair and not game.pot.judges(PokerHand):
            yield Fault((*path, "needs_pair"), "openers are for poker hands, and none wins this game")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        first = Bet not in run.done
        if not first and (self.forced or self.needs_pair):
            yield keyed(path, f"only the first bet can have {'{forced}' if self.forced else '{needs_pair}'}")
        if first and self.opener == "last opener":
            yield Fault(path, "this is the first bet, so there is no last opener")
        if self.forced == "bring-in" and (run.cards <= run.down + run.blind or run.traded_to):
            yield Fault(path, "the bring-in goes by up cards, and a player may have none")
        if self.needs_pair and run.cards - run.blind < 2:
            yield Fault(path, "nobody can have a pair to open with")

    def stakes_faults(self, stakes: Stakes, path: KeyPath) -> Iterator[Fault]:
        if lack := self.lacks(stakes):
            yield Fault((*path, "forced"), f"the game cannot start: {lack}", 'try stakes = "fixed-limit"')

    def told(self, rules: Rules) -> str:
        stakes, text = rules.stakes, "Bet"
        if stakes.limit == "fixed":
            text += f" ({format_money(stakes.big if self.is_big(rules) else stakes.small, rules.currency)})"
        if self.forced == "blinds":
            text += ", starting left of the blinds"
        elif self.forced == "bring-in":
            worst = "highest" if (way := rules.game.pot.showing) and way.lowball else "lowest"
            text += f"; the {worst} up card brings it in for {format_money(stakes.bring_in, rules.currency)}"
        elif self.post:
            poster = f"the {ordinal(self.posted_by)} seat, or the next live one,"
            text += f"; {poster} must open for {cost(self.post, rules)}"
        elif self.opener == "last opener":
            text += ", starting with whoever opened before"
        elif self.opener:
            seat = "seat or the next live one" if rules.counts_folded_seats else "live seat"
            text += f", starting with the {ordinal(self.opener)} {seat}"
        if self.needs_pair:
            text += f"; only a pair of {plural_ranks([self.needs_pair])} or better may open"
        if self.fold == "only to a raise":
            text += ". Nobody may fold unless it is raised"
        return f"{text}."

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.or_low:
            yield "If nobody opens, the same cards are played for low, and anyone may open."
            yield f"That low is {self.or_low}: {LOW_KINDS[self.or_low]}."
        elif self.needs_pair:
            if self.deals > 1:
                yield f"If nobody opens, all ante again for a new deal, up to {number(self.deals)} in all."
            yield "A last deal that nobody opens is played out with no betting."
