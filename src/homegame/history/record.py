"""Reading PHH text into records. A file's `finishing_stacks` and `winnings` are never looked at."""

import tomllib
from collections.abc import Iterable, Mapping
from decimal import Decimal

from msgspec import Struct, ValidationError, convert

from homegame.errors import BadInput
from homegame.history.actions import Action, read_action
from homegame.history.variants import Variant, variant_named
from homegame.money import MOST_CENTS
from homegame.rules.resolved import Stakes, StudRulings

Fields = Mapping[str, object]

MOST_ACTIONS = 2_000
_MOST_PLACES = 8

OWN_FIELDS = {"_big_bet_from": "big_bet_from", "_bring_in_tie": "bring_in_tie"}
"""The house rulings that PHH has no field for. It leaves names that begin with `_` to its users."""


class Unit(Struct, frozen=True):
    """The chip that a record is played in, so that the engine's whole numbers hold its amounts exactly.

    It is 1 where every amount is an integer. Otherwise it is a hundredth, or less if an amount needs that.
    """

    places: int

    @classmethod
    def fitting(cls, amounts: Iterable[int | Decimal]) -> "Unit":
        return cls(max((max(2, _places(each)) for each in amounts if isinstance(each, Decimal)), default=0))

    def chips(self, amount: int | Decimal) -> int:
        if amount > self.amount(MOST_CENTS):
            raise BadInput(f"an amount is too large: with {self.places} decimals the most is {self.largest}")
        return int(amount * 10**self.places)

    def amount(self, chips: int) -> Decimal:
        return Decimal(chips).scaleb(-self.places)

    def format(self, chips: int) -> str:
        return f"{self.amount(chips):f}"

    @property
    def largest(self) -> str:
        return self.format(MOST_CENTS)


class Record(Struct, frozen=True, kw_only=True):
    """One hand as it was written down. Amounts are in chips of `unit`, and lists are in seat order."""

    variant: Variant
    unit: Unit
    names: tuple[str, ...]
    stacks: tuple[int | None, ...]
    """None where a stack is not known."""
    antes: tuple[int, ...]
    trims_antes: bool
    """A player who cannot pay the whole ante wins only as much of the others' as he paid."""
    stakes: Stakes
    """With no antes, and with no cap on raises, for a record does not say what the cap was."""
    stud: StudRulings
    actions: tuple[Action, ...]


def split_hands(text: str) -> list[tuple[str | None, Fields]]:
    """The hands of a `.phhs` file, each with its table's name; or the one hand of a `.phh`, with None."""
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError) as error:
        raise BadInput(f"this is not PHH, which is written in TOML: {error}") from None
    except RecursionError:
        raise BadInput("this is not PHH: its lists are nested too deeply") from None
    if not fields:
        raise BadInput("there is no hand in this file")
    if all(isinstance(value, dict) for value in fields.values()):
        return list(fields.items())
    for name, value in fields.items():
        if isinstance(value, dict) and "variant" in value:
            raise BadInput(f"in a file of several hands every field belongs under a heading, as [{name}] has")
    return [(None, fields)]


def read_record(fields: Fields) -> Record:
    """Check one hand's fields, and read its actions without yet asking whether they are legal."""
    code = _required(fields, "variant")
    if not isinstance(code, str):
        raise BadInput("`variant` must be a code in quotes, such as 'NT'")
    variant = variant_named(code)
    stacks = _stacks(fields)
    seats = len(stacks)
    antes = _by_seat(fields, "antes", seats)
    forced = [] if variant.stud else _by_seat(fields, "blinds_or_straddles", seats, signed=True)
    blinds, posts = [max(each, 0) for each in forced], [max(-each, 0) for each in forced]
    if any(posts) and not any(blinds):
        raise BadInput("`blinds_or_straddles` has a newcomer's post (a negative amount) but no blind")
    bring_in = _bet(fields, "bring_in") if variant.stud else 0
    sizes = ("small_bet", "big_bet") if variant.limit == "fixed" else ("min_bet", "min_bet")
    small, big = (_bet(fields, name) for name in sizes)
    _refuse_strays(fields, variant)
    if bring_in > small:
        raise BadInput("`bring_in` cannot be more than `small_bet`")

    actions = _actions(fields, seats)
    bets = [action.amount for action in actions if action.amount != action.amount.to_integral_value()]
    unit = Unit.fitting([*filter(None, stacks), *antes, *blinds, *posts, bring_in, small, big, *bets])
    trims = fields.get("ante_trimming_status", False)
    if not isinstance(trims, bool):
        raise BadInput("`ante_trimming_status` must be true or false")
    return Record(
        variant=variant,
        unit=unit,
        names=_names(fields, seats),
        stacks=tuple(None if stack is None else unit.chips(stack) for stack in stacks),
        antes=tuple(map(unit.chips, antes[::-1] if seats == 2 else antes)),  # of two, the dealer's is first
        trims_antes=trims,
        stakes=Stakes(
            limit=variant.limit,
            blinds=tuple(map(unit.chips, blinds)) if any(blinds) else (),
            posts=tuple(map(unit.chips, posts)) if any(posts) else (),
            bring_in=unit.chips(bring_in),
            small=unit.chips(small),
            big=unit.chips(big),
        ),
        stud=_stud_rulings(fields),
        actions=actions,
    )


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise BadInput(f"the field `{name}` is missing")
    return fields[name]


def _list(fields: Fields, name: str) -> list[object]:
    values = _required(fields, name)
    if not isinstance(values, list):
        raise BadInput(f"`{name}` must be a list in square brackets")
    return values


def _number(value: object, name: str, signed: bool = False) -> int | Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or not Decimal(value).is_finite():
        raise BadInput(f"`{name}` must hold plain numbers, such as 400 or 2.50")
    if value < 0 and not signed:
        raise BadInput(f"`{name}` cannot hold a negative amount")
    return value


def _places(amount: Decimal) -> int:
    """How many decimals it takes to write the amount."""
    for places in range(_MOST_PLACES + 1):
        if amount > MOST_CENTS or amount == round(amount, places):
            return places
    raise BadInput(f"{amount} has more than {_MOST_PLACES} decimals")


def _bet(fields: Fields, name: str) -> int | Decimal:
    amount = _number(_required(fields, name), name)
    if not amount:
        raise BadInput(f"`{name}` must be more than 0")
    return amount


def _stacks(fields: Fields) -> list[int | Decimal | None]:
    stacks = [
        None if isinstance(value, Decimal) and str(value) == "Infinity" else _number(value, "starting_stacks")
        for value in _list(fields, "starting_stacks")
    ]
    if len(stacks) < 2 or 0 in stacks:
        raise BadInput("`starting_stacks` must list two players or more, each with some chips")
    return stacks


def _by_seat(fields: Fields, name: str, seats: int, signed: bool = False) -> list[int | Decimal]:
    amounts = [_number(value, name, signed) for value in _list(fields, name)]
    if len(amounts) != seats:
        raise BadInput(f"`{name}` has {len(amounts)} amounts, but `starting_stacks` has {seats} players")
    return amounts


def _refuse_strays(fields: Fields, variant: Variant) -> None:
    """A forced bet that the variant does not have would be ignored, and the stacks would come out wrong."""
    name = "blinds_or_straddles" if variant.stud else "bring_in"
    value = fields.get(name)
    if any(value) if isinstance(value, list) else value:
        raise BadInput(f"the variant {variant.code} has no `{name}`")


def _stud_rulings(fields: Fields) -> StudRulings:
    try:
        return convert(
            {ruling: fields[name] for name, ruling in OWN_FIELDS.items() if name in fields}, StudRulings
        )
    except ValidationError as error:
        raise BadInput(str(error).replace("$.", "_")) from None


def _names(fields: Fields, seats: int) -> tuple[str, ...]:
    names = _list(fields, "players") if "players" in fields else [""] * seats
    if len(names) != seats:
        raise BadInput(f"`players` has {len(names)} names, but `starting_stacks` has {seats} players")
    return tuple(str(name).strip() or f"p{seat}" for seat, name in enumerate(names, 1))


def _actions(fields: Fields, seats: int) -> tuple[Action, ...]:
    lines = _list(fields, "actions")
    if len(lines) > MOST_ACTIONS:
        raise BadInput(f"a hand may have {MOST_ACTIONS} actions at most, and this has {len(lines)}")
    actions = []
    for number, line in enumerate(lines, 1):
        if not isinstance(line, str):
            raise BadInput(f"action {number} must be text in quotes, such as 'p1 cc'")
        if action := read_action(number, line, seats):
            actions.append(action)
    return tuple(actions)
