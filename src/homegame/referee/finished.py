"""A finished hand as somebody reports it, and the two forms that it is written in: JSON, and a typed line."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

import msgspec
from msgspec import Struct

from homegame.cards import format_cards, parse_cards_or_unknown
from homegame.errors import BadInput
from homegame.money import Cents, format_money, parse_money
from homegame.rules.names import quoted
from homegame.rules.resolved import Rules
from homegame.rules.schema import OptionValue

USUAL_STAKE = 100
"""What each player is taken to have paid where a typed hand names no money at all."""

_WORD = re.compile(r"\b(high|hi|low|lo|both|folded|folds?|paid)\b", re.IGNORECASE)
_CLAIMS = {"high": "high", "hi": "high", "low": "low", "lo": "low", "both": "both"}


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    paid: Cents
    """His stake: his bets, blinds and equal ante."""
    down: str = ""
    up: str = ""
    """In the order that they were dealt."""
    folded: bool = False
    declare: str | None = None
    """High, low or both."""
    range: str = ""
    """For the odds, in place of his cards: the hands that he may hold."""


class FinishedHand(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[Player, ...]
    """In seat order, from the dealer's left."""
    options: dict[str, OptionValue] = {}
    board: str = ""
    """In the order of the board's places."""
    dead: Cents = 0
    """Money in the pot that is nobody's stake."""
    wild: str | None = None
    """The ranks that were wild at the end, such as "Q 7". It is needed where the cards cannot tell."""


def from_json(fields: dict[str, object]) -> FinishedHand:
    """Read parsed JSON. A null counts as left out, and other keys are ignored unless they look misspelt."""
    given = _known_fields(fields, FinishedHand, "")
    if isinstance(players := given.get("players"), list):
        given["players"] = [
            _known_fields(p, Player, f"players[{n}].") if isinstance(p, dict) else p
            for n, p in enumerate(players)
        ]
    if isinstance(wild := given.get("wild"), list | int):
        given["wild"] = " ".join(map(str, wild if isinstance(wild, list) else [wild]))
    try:
        return msgspec.convert(given, FinishedHand)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(str(error)) from None


def _known_fields(fields: dict[str, object], kind: type[Struct], where: str) -> dict[str, object]:
    known = kind.__struct_fields__
    for key in fields:
        if key not in known and (meant := get_close_matches(key[:40].lower(), known, n=1, cutoff=0.75)):
            raise BadInput(f"{quoted(key)} is not a field; did you mean {quoted(meant[0])}?")
    for key in {"paid", "dead"} & {*known}:
        if fields.get(key) is not None and type(fields[key]) is not int:
            raise BadInput(f"expected an integer at `{where}{key}`; money is whole cents, such as 150")
    return {key: value for key, value in fields.items() if key in known and value is not None}


def from_typing(
    rules: Rules, lines: Sequence[str], board: str = "", pot: str | None = None, wild: str | None = None
) -> FinishedHand:
    """Read a line for each player, such as `Ann: As 2d / 3h 4s 5c both paid $1.50` or `Di: folded`.

    `pot` is everything in the middle. Whatever of it the players are not said to have paid is dead money.
    """
    currency = rules.currency
    typed = [_typed_player(line, f"Player {number}", currency) for number, line in enumerate(lines, 1)]
    told = any(paid for _, paid in typed)
    outline = rules.outline
    contested = sum(not player.folded for player, _ in typed) > 1
    slash_is_needed = (
        contested
        and outline.up
        and (outline.facing_matters or (rules.game.wild.by_up_cards and wild is None))
    )
    players = []
    for player, paid in typed:
        if told and not paid and not player.folded:
            raise BadInput(f"say what {player.name} paid too, as in `paid 1.50`")
        if slash_is_needed and not player.folded and not player.up:
            raise BadInput(
                f"{player.name}: in {rules.game.name} it matters which cards are down, "
                "so write the down cards, a slash, and then the up cards"
            )
        unpriced = not told and pot is None and not player.folded
        players.append(msgspec.structs.replace(player, paid=USUAL_STAKE) if unpriced else player)
    staked = sum(player.paid for player in players)
    dead = 0 if pot is None else parse_money(pot, currency) - staked
    if dead < 0:
        raise BadInput(f"the players paid {format_money(staked, currency)}, which is more than the pot")
    return FinishedHand(rules.game.id, tuple(players), board=board, dead=dead, wild=wild)


def _typed_player(line: str, unnamed: str, currency: str) -> tuple[Player, bool]:
    """The player, and whether the line says what he paid."""
    name, _, rest = line.rpartition(":")
    name = name.strip() or unnamed
    cards, *tail = _WORD.split(rest)
    paid, folded, claims = None, False, set()
    try:
        for word, after in zip(map(str.lower, tail[::2]), tail[1::2], strict=True):
            if word == "paid":
                if paid is not None:
                    raise BadInput("say once what he paid, in all")
                paid = parse_money(after.strip(" ,;"), currency)
                continue
            if word in _CLAIMS:
                claims.add(_CLAIMS[word])
            else:
                folded = True
            cards += f" {after}"
        if len(claims) > 1:
            raise BadInput("declare one of high, low and both")
        if cards.count("/") > 1:
            raise BadInput("write the down cards, one slash, and then the up cards")
        down, up = (format_cards(parse_cards_or_unknown(part)) for part in cards.partition("/")[::2])
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    return Player(name, paid or 0, down, up, folded, next(iter(claims), None)), paid is not None
