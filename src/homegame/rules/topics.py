"""What a hand can ask of a player: each topic of decision, its choices, and what the table is told of it."""

from typing import Literal, NamedTuple

from homegame.cards import SUITS

LONGEST_ROW = 4
"""Of cards for sale. Each has a choice of its own, and a button on a phone."""

Topic = Literal[
    "bet", "open", "facing", "show", "stack", "draw", "discard", "pass", "take", "buy", "keep", "hole", "pay",
    "auction", "name", "consent", "bid", "wager", "declare", "muck", "guts", "swap", "chips", "shop",
    "twice",
]  # fmt: skip

CHOICES = (
    "fold", "check", "call", "bet", "raise", "bring-in", "complete", "up", "down", "show", "stack", "stand",
    "draw", "discard", "pass", "decline", "take", "buy", "keep", "pay", "sell", "refuse", "agree", "bid",
    "wager", "high", "low", "both", "muck", "draw:all",
    *(f"ask:{seat}" for seat in range(10)),
    *(f"name:{index}" for index in range(13)),
    "out", "in", "swap",
    *(f"buy:{place}" for place in range(LONGEST_ROW)),
    *(f"draw:{suit}" for suit in SUITS),
)  # fmt: skip
"""The id of every choice. Learning programs know them by number, so a new one goes at the end."""


class Question(NamedTuple):
    kinds: tuple[str, ...]
    """Of the choices that it may offer."""
    awaited: str
    """It follows "Waiting for Ann"."""
    declined: tuple[str, str] | None = None
    """Where a no is announced: a label for the seat, and what follows the player's name in a sentence."""
    amount: Literal["cost", "total", "reserve"] = "cost"
    """What an amount means: what he pays now, all his bets in the round, or the least price of a card."""
    veiled: tuple[str, ...] = ()
    """The kinds that only some hidden cards allow. A table must not show who was offered them."""
    may_buy: bool = False
    """Buying chips answers it too, so its one choice is not all that a player can do."""


TOPICS: dict[Topic, Question] = {
    "bet": Question(
        ("fold", "check", "call", "bet", "raise", "bring-in", "complete"), "to bet", amount="total"
    ),
    "open": Question(
        ("fold", "check", "bet"),
        "to open or check",
        amount="total",
        veiled=("bet",),
    ),
    "facing": Question(("up", "down"), "to choose how the card comes"),
    "show": Question(("show",), "to turn up a card"),
    "stack": Question(("stack", "fold"), "to stack cards"),
    "draw": Question(("stand", "draw"), "to replace cards or stand", ("Stands", "stands pat")),
    "discard": Question(("discard",), "to discard"),
    "pass": Question(("pass",), "to pass cards"),
    "take": Question(("decline", "take"), "to take a card or not", ("No card", "takes no card")),
    "buy": Question(("decline", "buy"), "to buy the card or let it go", ("Lets it go", "lets it go")),
    "keep": Question(("keep", "pass"), "to keep the card or pass it", ("Passes it", "passes it on")),
    "hole": Question(("decline", "show"), "to look in the hole", veiled=("show",)),
    "pay": Question(("fold", "pay"), "to pay or fold"),
    "auction": Question(
        ("decline", "sell", "ask"),
        "to start an auction or not",
        ("No auction", "starts no auction"),
        "reserve",
    ),
    "name": Question(("name",), "to name a card", amount="reserve"),
    "consent": Question(("refuse", "agree"), "to agree to an auction", ("Refuses", "will not sell")),
    "bid": Question(("pass", "bid"), "to bid", ("Pass", "passes")),
    "wager": Question(("pass", "wager"), "to bet against the pot", ("Pass", "passes")),
    "declare": Question(("high", "low", "both"), "to declare"),
    "muck": Question(("muck", "show"), "to show or muck"),
    "guts": Question(("out", "in"), "to choose in or out"),
    "swap": Question(("keep", "swap"), "to keep or swap", ("Keeps", "keeps the card")),
    "chips": Question(("decline",), "to buy chips or not", may_buy=True),
    "shop": Question(("take", "buy"), "to buy a card or take a free one"),
    "twice": Question(("refuse", "agree"), "to run it once or twice"),
}

BETTING = tuple(topic for topic, question in TOPICS.items() if question.amount == "total")
