"""What the referee's page must ask about a hand, so that the page itself knows no game."""

from msgspec import Struct

from homegame.cards import Cards
from homegame.engine.valuer import Valuer
from homegame.errors import BadInput
from homegame.odds.ranges import takes_ranges
from homegame.rules.game import Game, NamedBoard
from homegame.rules.house import House
from homegame.rules.options import options_of
from homegame.rules.resolved import Rules
from homegame.rules.resolver import resolve
from homegame.rules.schema import GameOption, OptionValue


class Form(Struct, frozen=True, kw_only=True):
    seats: int
    down: int
    """A player's usual cards. All count as down in a game that does not mind which are up."""
    up: int
    extra: int
    """How many more than the usual he can come to hold."""
    open_ended: bool
    """Whether players take as many cards as they like, so that no number is usual."""
    layout: tuple[tuple[int, ...], ...]
    boards: tuple[NamedBoard, ...]
    shared_last_card: bool
    """Whether a short deck makes the last card a shared one."""
    may_end_early: bool
    """Whether there can be a showdown before the whole board is turned."""
    sides: dict[str, str]
    """What players call the high and the low side, for those that the game has."""
    declares: bool
    ranges: bool
    """Whether a range may stand for a player's cards."""
    deck: Cards
    wild: Cards
    """The cards that are wild for everyone, whatever is dealt."""


def form_of(rules: Rules) -> Form:
    game, outline, valuer = rules.game, rules.outline, Valuer.of(rules)
    up = outline.up if outline.facing_matters or game.wild.by_up_cards or outline.folding else 0
    wild = valuer.wilds.always
    return Form(
        seats=game.seats,
        down=outline.least_cards - up,
        up=up,
        extra=outline.most_cards - outline.least_cards,
        open_ended=outline.least_cards + outline.most_cards >= len(rules.deck),
        layout=game.board.rows if game.board else (),
        boards=game.boards,
        shared_last_card=outline.shared_last_card,
        may_end_early=outline.may_end_early,
        sides={side: game.pot.label(side) for side in valuer.sides},
        declares=rules.declares,
        ranges=takes_ranges(rules),
        deck=rules.deck,
        wild=tuple(card for card in rules.deck if card in wild),
    )


def showdown_options(game: Game, house: House) -> tuple[GameOption, ...]:
    """The options that can change what is asked about a hand, or who wins it."""

    def showdown(chosen: dict[str, OptionValue]) -> object:
        try:
            rules = resolve(game, house, chosen)
        except BadInput:
            return None
        return form_of(rules), rules.game.pot, rules.game.pack, rules.game.wild, rules.game.takes_all

    usual = showdown({})
    return tuple(
        option
        for option in options_of(game, house)
        if any(showdown({option.name: value}) != usual for value in option.values if value != option.default)
    )
