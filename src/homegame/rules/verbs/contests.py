"""`choose`, `ghost` and `settle`: who plays a deal, and what comes of it while the game goes on."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from homegame.cards import parse_rank
from homegame.rules.asks import Ask, Asks, Menu
from homegame.rules.names import quoted
from homegame.rules.problems import Fault, KeyPath, advised, guided, keyed
from homegame.rules.schema import Amount, Rank, unreadable
from homegame.rules.text.words import capital, cost, plural_ranks
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.redeals import Redeal
from homegame.rules.verbs.verb import Verb
from homegame.rules.ways.way import Ranked

if TYPE_CHECKING:
    from homegame.rules.checks.flow import Run
    from homegame.rules.game import Game
    from homegame.rules.resolved import Rules, Stakes

LARGEST_MATCH = "largest match"
"""The house's amount that caps a match."""

Prize = Literal["for the pot", "between players", "for a leg", "for lives"]
_PRIZES: dict[Prize, str] = {
    "for the pot": "Losers match the pot",
    "between players": "Losers pay the best",
    "for a leg": "The best earns a leg",
    "for lives": "The worst loses a life",
}
_SHORT = "A player who cannot cover a match cannot go in. If fewer than two can, all share the pot."
_SHORT_IN_A_TOURNAMENT = (
    "Anyone may go in, and a loser who is short pays what they have. "
    "A player with no chips is always in, and is out after one more loss."
)


class Choose(Verb, frozen=True, tag="choose"):
    """Everyone says in or out, in secret. Those who are out sit by until the next `settle` is done."""

    choose: Literal["in or out"]
    wild: Rank | None = None
    """This rank is wild from here on, in place of any that an earlier `choose` named."""

    topics = ("guts",)
    rank_keys = ("wild",)
    pace = 1
    menu = Menu("In or out", "As in Guts: whoever goes in and loses must match the pot.", "Several deals")
    summary = ("In or out, with {wild:words} wild", "In or out")
    asks = Asks(wild=Ask("Wild from here on", none="No change", each="{Ranks}", rare=True))

    @property
    def effect(self) -> Effect:
        return Effect(benches=True, names_wild=self.wild is not None)

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        yield from unreadable(parse_rank, self.wild, (*path, "wild"))
        if not any(isinstance(step, Settle) and step.is_matched for step in game.every_step):
            yield guided(
                path,
                "nothing comes of going in",
                'add { settle = "for the pot" } after it',
                f"add “{Settle.menu.name}” after it",
            )
        if self.wild and not game.pot.judges(Ranked):
            yield Fault((*path, "wild"), "wild cards count only in poker hands, and none wins this game")
        elif self.wild and game.wild.by_up_cards:
            yield Fault((*path, "wild"), "the wild rank cannot both be named here and follow a card")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if run.since_choice is not None:
            yield Fault(path, "players have chosen already, and that has not been settled")

    def told(self, rules: Rules) -> str:
        named = [step.wild for step in rules.plan if isinstance(step, Choose) and step.wild]
        ranks = plural_ranks([self.wild]) if self.wild else ""
        wild = ranks and f"{capital(ranks)} are wild{' instead' * (self.wild != named[0])}. "
        return f"{wild}Everyone chooses in or out, in secret and all at once."

    def cue(self) -> str:
        return f"in or out ({self.wild} wild)" if self.wild else "in or out"


class Ghost(Verb, frozen=True, tag="ghost"):
    """A player who is in alone must beat a hand from the deck, or else pay a match into the pot."""

    ghost: Literal["against a lone player"]

    pace = 0
    menu = Menu("Ghost hand", "A player who is in alone must beat a hand from the deck.", "Several deals")

    @property
    def effect(self) -> Effect:
        return Effect()  # its cards are in no player's hand

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if run.since_choice is None:
            yield Fault(path, "a ghost stands between a choice of in or out and its settle")
        run.cover(path, more=run.cards + run.optional)

    def told(self, rules: Rules) -> str:
        return "A player who is in alone must beat a hand from the deck, or else pay a match into the pot."

    def rulings(self, rules: Rules) -> Iterator[str]:
        yield "A tie with the hand from the deck is a loss."


class Settle(Verb, frozen=True, tag="settle"):
    """The live players' hands are compared, and the game goes on unless that wins the pot for good."""

    settle: Prize
    shown: Literal["to everyone", "to those who are in"] = "to everyone"

    against_the_pot = True
    menu = Menu(
        "Settle the deal",
        "Compare hands: losers pay or lose a life, or the best earns a leg.",
        "Several deals",
    )
    summary = "Settle {settle}"
    asks = Asks(
        settle=Ask("What comes of it", _PRIZES),
        shown=Ask(
            "Hands are shown", {"to everyone": "To everyone", "to those who are in": "To those who are in"}
        ),
    )

    @property
    def effect(self) -> Effect:
        return Effect(settles=True)

    @property
    def is_matched(self) -> bool:
        """Whether its losers pay a match."""
        return self.settle in ("for the pot", "between players")

    @property
    def amounts(self) -> dict[str, Amount]:
        return {"settle": LARGEST_MATCH} if self.is_matched else {}

    def faults(self, game: Game, path: KeyPath) -> Iterator[Fault]:
        endless = [step for step in game.steps if isinstance(step, Redeal) and step.is_endless]
        if not game.pot.halves:
            yield Fault(("pot",), "nothing says which hand is best", 'add pot.high.by = "best hand"')
        if not endless:
            yield guided(
                path,
                "nothing follows the last settle",
                'end with { redeal = "until the pot is won" }',
                f"end with the step “{Redeal.menu.name}”",
            )
        for step in endless:
            if (self.settle == "for lives") != bool(step.lives):
                cause = 'a settle "for lives" and a redeal with lives need each other'
                yield Fault(
                    path,
                    cause,
                    in_form=f"lives are lost here and given in “{Redeal.menu.name}”: set both, or neither",
                )
            elif self.settle == "for a leg" and not step.legs:
                yield guided(
                    path,
                    "nothing says how many legs take the pot",
                    "add legs = 2 to the redeal",
                    f"choose that in “{Redeal.menu.name}”",
                )
        if self.settle == "for lives" and game.pot.split:
            yield advised(path, "a pot with two sides has no one worst hand", "keep one side")
        if game.ante is False:
            yield Fault(("ante",), "with no ante there is no pot to play for")
        if any(rule.exactly and not rule.ranks for rule in game.takes_all):
            yield keyed(("takes_all",), "a game that settles each deal cannot end on a hand of no cards")
        if any(step.effect.declares for step in game.every_step):
            yield Fault(path, "a game that settles each deal has no declare")

    def obstacles(self, run: Run, path: KeyPath) -> Iterator[Fault]:
        if self.is_matched and run.since_choice is None:
            yield guided(
                path,
                "nobody has agreed to risk a match",
                'put { choose = "in or out" } before it',
                f"put “{Choose.menu.name}” before it",
            )
        elif not self.is_matched and run.since_choice is not None:
            yield Fault(path, f"nobody can be out when a deal is settled {quoted(self.settle)}")
        elif self.settle == "for lives" and Settle in run.done:
            yield Fault(path, "a deal costs a life only once")
        elif not run.cards:
            yield Fault(path, "the players hold no cards to compare")

    def stakes_faults(self, stakes: Stakes, path: KeyPath) -> Iterator[Fault]:
        if not stakes.ante:
            yield Fault(path, "with no ante there is no pot to play for")
        elif stakes.unbounded:
            yield Fault(path, "a game that settles each deal has no side pots, so its bets need a limit")

    def told(self, rules: Rules) -> str:
        who = "Those who are in" if self.is_matched else "All"
        show = f"{who} show{', but only to each other' * (self.shown != 'to everyone')}."
        match self.settle:
            case "for the pot":
                return f"{show} The best hand takes the pot, and each loser pays a match into the next."
            case "between players":
                return f"{show} Each loser pays a match to the winner, and the pot stays."
            case "for a leg":
                return f"{show} The best hand earns a leg, unless it is tied."
            case "for lives":
                return f"{show} The worst hand loses a life, and so does any that ties it."

    def explained(self, rules: Rules) -> Iterator[str]:
        if self.is_matched:
            yield f"A match is as much as the pot held, up to {cost(LARGEST_MATCH, rules)}. Ties share."
            ghost = " who beats the deck" * any(isinstance(step, Ghost) for step in rules.plan)
            prize = "earns a leg" if rules.legs else "takes the pot, and the game ends"
            yield f"A player in alone{ghost} {prize}."

    def rulings(self, rules: Rules) -> Iterator[str]:
        if self.is_matched:
            yield f"No match is more than {cost(LARGEST_MATCH, rules)}."
            yield _SHORT_IN_A_TOURNAMENT if rules.in_a_tournament else _SHORT
        if self.settle == "for lives":
            yield "Nobody loses a life if that would put everyone out."
        if any(step.effect.bets or step.effect.toll for step in rules.game.every_step):
            yield "Whatever is bet stays in the pot, and there are no side pots."
            yield f"A player who folds {'loses a life, and ' * bool(rules.lives)}is back for the next deal."

    def cue(self) -> str:
        return f"settle {self.settle}"
