"""What a step does, as data. The outline, the checker, the odds and the bots know a verb by this alone."""

from typing import Literal

from msgspec import Struct

Facing = Literal["down", "up"]
SeenBy = Literal["its owner", "the others", "nobody"]
"""Who may look at a down card. One that its owner may not is *blind*."""


class Effect(Struct, frozen=True, kw_only=True):
    """For one player who stays in the hand."""

    gives: tuple[Facing, ...] = ()
    """The cards that he gets, whether he wants them or not."""
    up_to: int | None = None
    """They stop coming once he holds this many."""
    either_way: bool = False
    """He may take the up card down instead, by turning up another."""
    in_seat_order: bool = True
    """The cards go round the table from the dealer's left."""
    or_shared: bool = False
    """A short deck makes the card a shared one."""
    inert: bool = False
    """The cards set off no special."""
    row: int = 0
    """How many cards lie face up in the middle for him to buy his from."""
    seen_by: SeenBy = "its owner"
    """Of the down cards."""
    if_left: bool = False
    """They come only while the deck lasts."""

    optional: Facing | None = None
    """A card that he may take."""
    replaces: int = 0
    """How many cards he may change for new ones."""
    priced: bool = False
    """Taking or replacing costs money."""
    trades_to: int = 0
    """He may sell cards, and buy them until he holds this many."""

    shows: int = 0
    rolls: int = 0
    throws: int = 0
    passes: int = 0
    """These four count down cards: picked to turn up, turned up from a stack, thrown away, and exchanged."""
    keeps: int | None = None
    """He keeps this many of all his cards, as a stack."""
    flips: bool = False
    """He turns up all his cards that nobody has seen."""

    lays: bool = False
    turns: tuple[int, ...] = ()
    """The board is laid face down; these places of it are turned."""
    drops: bool = False
    folds: bool = False
    """For the ranks that are turned: his cards of them count no more; he is out if he shows one."""
    bets: bool = False
    declares: bool = False
    toll: bool = False
    """He must pay or fold."""

    benches: bool = False
    """He may sit out until hands are next compared."""
    names_wild: bool = False
    settles: bool = False
    """Hands are compared, and the game may go on."""
    redeals: bool = False

    def after(self, down: int, up: int) -> tuple[int, int]:
        """His down and up cards afterwards, if he takes nothing optional."""
        if self.keeps is not None:
            return self.keeps, 0
        for facing in self.gives:
            if self.up_to is None or down + up < self.up_to:
                down, up = down + (facing == "down"), up + (facing == "up")
        turned = self.shows + self.rolls
        return down - turned - self.throws, up + turned

    @property
    def deals_up(self) -> bool:
        """Whether he may be dealt a card face up, other than in place of one."""
        return "up" in (*self.gives, self.optional) or self.either_way

    @property
    def changes_up_cards(self) -> bool:
        return bool(
            self.deals_up
            or self.shows
            or self.rolls
            or self.flips
            or self.drops
            or self.keeps
            or self.exchanges
        )

    @property
    def exchanges(self) -> bool:
        """Whether the cards that he ends with depend on more than the deck and what he throws away."""
        return bool(self.optional or self.replaces or self.trades_to or self.passes)
