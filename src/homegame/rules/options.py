"""The dealer's options: which a game has, reading the values chosen, and the game that results."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from homegame.cards import RANK_WORDS, parse_rank
from homegame.errors import BadInput
from homegame.money import format_money
from homegame.ranking.low import Kind
from homegame.rules.checks.seats import can_seat
from homegame.rules.game import Game
from homegame.rules.house import House
from homegame.rules.names import name_key, quoted, suggest
from homegame.rules.schema import GameOption, OptionValue, Switchable, is_on
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.declares import Declare
from homegame.rules.verbs.own_cards import Roll
from homegame.rules.verbs.repeats import Repeat
from homegame.rules.verbs.verb import Verb
from homegame.rules.ways.high_hand import HighHand
from homegame.rules.ways.low_hand import LowHand
from homegame.rules.ways.way import Ranked

S = TypeVar("S", bound=Switchable)

RESERVED_NAMES = ("declare", "high_only", "wild", "suit", "suit_card", "talk")
"""No game may give these to options of its own. Any other general option yields to one of the same name."""
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def options_of(game: Game, house: House | None = None) -> tuple[GameOption, ...]:
    """The options that make sense in this game, its own first, with the house's usual values as defaults."""
    own = [
        GameOption(name, option.about, "switch", option.default, (False, True))
        if isinstance(option.default, bool)
        else GameOption(
            name, option.about, "number", option.default, (*range(option.least, option.most + 1),)
        )
        for name, option in game.options.items()
    ]
    taken = set(map(name_key, game.options))
    general = (
        replace(option, excludes="") if name_key(option.excludes) in taken else option
        for option in _general_options(game)
        if name_key(option.name) not in taken
    )
    options = (*own, *general)
    return options if house is None else tuple(_as_usual(option, game, house) for option in options)


def options_among(games: Iterable[Game]) -> dict[str, GameOption]:
    """Every option that any of these games has, by the `name_key` of its name."""
    return {name_key(option.name): option for game in games for option in options_of(game)}


def respelt(
    values: Mapping[str, OptionValue], options: Mapping[str, GameOption], house: House
) -> dict[str, OptionValue]:
    """A house's usual values as their options spell them. What no option takes stays as it was written."""
    spelt = {}
    for name, value in values.items():
        option = options.get(name_key(name))
        spelt[option.name if option else name] = value
        if option:
            with suppress(BadInput):
                spelt[option.name] = read_value(option, value, house)
    return spelt


def _as_usual(option: GameOption, game: Game, house: House) -> GameOption:
    for name, value in (house.options | house.own_stakes(game).options).items():
        if name_key(name) == name_key(option.name):
            with suppress(BadInput):  # an option of the same name in another game may take other values
                option = replace(option, default=read_value(option, value, house))
    return option


def _general_options(game: Game) -> Iterator[GameOption]:
    shows_down = not any(step.effect.settles for step in game.steps)
    turns_low = game.for_low is not game
    if turns_low:
        yield GameOption("low_only", "Play for low, as if nobody opened", "switch", False, (False, True))
    if game.pot.split and shows_down:
        declares = any(isinstance(step, Declare) for step in game.steps)
        yield GameOption("declare", "Declare with coins", "switch", declares, (False, True))
    if isinstance(game.pot.high, Ranked) and isinstance(game.pot.low, Ranked):
        yield GameOption("high_only", "High hand takes all", "switch", False, (False, True), "low_only")
        yield GameOption("low_only", "Low hand takes all", "switch", False, (False, True), "high_only")
    if isinstance(game.pot.high, HighHand) and not game.pot.low and shows_down and not turns_low:
        yield GameOption("hi_lo", "Split with the low hand, and declare", "switch", False, (False, True))
    if isinstance(game.steps[-1], Roll):
        yield GameOption("last_bet", "Bet after the last card is rolled", "switch", False, (False, True))
    if game.pot.judges(Ranked):
        yield GameOption("wild", "More wild ranks", "ranks", "", RANK_WORDS[game.pack.ranks.start :])
    if game.takes_jokers:
        yield from game.pack.options()
    offered = [option for way in game.pot.ways for option in way.options()]
    yield from (one for one in offered if sum(other.name == one.name for other in offered) == 1)
    yield from dict.fromkeys(option for step in game.every_step for option in step.options)
    yield GameOption("ante", "Ante", "amount", "", ())
    if can_seat(game, game.seats + 1):
        yield GameOption(
            "more_seats", "More seats, as far as the deck allows", "switch", False, (False, True)
        )


def choose(game: Game, house: House, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
    """A value for every option. What was chosen may be text as it is typed: "yes", "3", "Hearts"."""
    options = {name_key(option.name): option for option in options_of(game, house)}
    values = {option.name: option.default for option in options.values()}
    said: dict[str, OptionValue] = {}
    for name, value in chosen.items():
        if name_key(name) not in options:
            advice = suggest(name, values) or "it has none"
            raise BadInput(f"{game.name} has no option {quoted(name)}; {advice}")
        option = options[name_key(name)]
        said[option.name] = read_value(option, value, house)
    values |= said
    for option in sorted(options.values(), key=lambda option: option.name not in said):
        if values[option.name] and values.get(option.excludes):
            if option.excludes in said:
                raise BadInput(f"choose only one of {quoted(option.name)} and {quoted(option.excludes)}")
            values[option.excludes] = False
    if (general := general_values(game, values)).get("high_only") or general.get("low_only"):
        values["declare"] = False
    return values


def general_values(game: Game, values: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """The values of the options that are not the game's own."""
    return {name: value for name, value in values.items() if name not in game.options}


def read_value(option: GameOption, value: object, house: House) -> OptionValue:
    text = str(value).strip().lower() if isinstance(value, OptionValue) else "?"
    wanted = suggest(text, map(str, option.values))
    match option.kind:
        case "switch":
            if text in _YES_OR_NO:
                return _YES_OR_NO[text]
            wanted = "use true or false"
        case "ranks":
            try:
                ranks = {parse_rank(word) for word in re.findall(r"[^\s,;]+", text)}
            except BadInput:
                wanted = 'give ranks, such as "2" or "2 J"'
            else:
                words = [RANK_WORDS[rank] for rank in sorted(ranks)]
                if set(words) <= set(option.values):
                    return " ".join(words)
                wanted = f"this game's deck runs from {option.values[0]} to ace"
        case "amount":
            try:
                typed = format_money(value, house.currency) if type(value) is int else str(value).strip()
                return typed and format_money(house.cents(typed), house.currency)
            except BadInput as error:
                wanted = str(error)
        case "number":
            wanted = f"use a number from {option.values[0]} to {option.values[-1]}"
    for allowed in option.values:
        if option.kind != "switch" and text == str(allowed):
            return allowed
    raise BadInput(f"the option {quoted(option.name)} cannot be {quoted(str(value))}; {wanted}")


def apply(game: Game, values: Mapping[str, OptionValue], usual_low: Kind) -> Game:
    """The game as it is played with these values, which come from `choose`."""
    if general_values(game, values).get("low_only"):
        game = game.for_low
    general, pot = general_values(game, values), game.pot
    steps = _steps(game.steps, values, general)
    if general.get("high_only"):
        pot = replace(pot, low=None).changed(lambda way: way.lenient())
    elif general.get("low_only"):
        pot = replace(pot, high=None).changed(lambda way: way.lenient())
    elif general.get("hi_lo") and isinstance(high := pot.high, HighHand):
        pot, steps = replace(pot, low=LowHand.beside(high)), _with_declare(steps)
    if "declare" in general:
        steps = _with_declare(steps) if general["declare"] else _without_declare(steps)
    if general.get("last_bet"):
        steps += (Bet("big"),)
    wild_already = {parse_rank(rank) for rank in game.wild.ranks}
    more = [rank for rank in str(values.get("wild", "")).split() if parse_rank(rank) not in wild_already]
    return replace(
        game,
        steps=steps,
        pack=game.pack.resolved(general),
        specials=tuple(
            replace(one, then=_steps(one.then, values, general)) for one in _kept(game.specials, values)
        ),
        takes_all=tuple(_kept(game.takes_all, values)),
        wild=replace(game.wild, ranks=(*game.wild.ranks, *more)),
        pot=pot.changed(lambda way: way.resolved(values, usual_low).dealt_from(game.pack)),
    )


def _kept(parts: Iterable[S], values: Mapping[str, OptionValue]) -> Iterator[S]:
    return (replace(part, with_option=None, without_option=None) for part in parts if is_on(part, values))


def _steps(
    steps: Iterable[Verb], values: Mapping[str, OptionValue], general: Mapping[str, OptionValue]
) -> tuple[Verb, ...]:
    kept: list[Verb] = []
    for step in _kept(steps, values):
        if isinstance(step, Repeat) and isinstance(step.repeat, str):
            step = replace(step, repeat=values.get(step.repeat, step.repeat))
        if step.inner_key:
            step = replace(step, **{step.inner_key: _steps(step.inner, values, general)})
        kept.append(step.resolved(general))
    return tuple(kept)


def _with_declare(steps: tuple[Verb, ...]) -> tuple[Verb, ...]:
    """A declare comes last, except that a closing roll stays hidden until after it, and a redeal waits."""
    if any(isinstance(step, Declare) for step in steps):
        return steps
    end = (
        len(steps) - 1 if steps and (isinstance(steps[-1], Roll) or steps[-1].effect.redeals) else len(steps)
    )
    return (*steps[:end], Declare("coins"), *steps[end:])


def _without_declare(steps: tuple[Verb, ...]) -> tuple[Verb, ...]:
    """The bet straight after a declare goes with it: without one, nothing has changed since the last."""
    return tuple(
        step
        for before, step in zip((None, *steps), steps, strict=False)
        if not isinstance(step, Declare) and not (isinstance(before, Declare) and isinstance(step, Bet))
    )
