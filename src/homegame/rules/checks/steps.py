"""Checking each step, special and option by itself, whatever comes before it."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from homegame.cards import parse_card, parse_rank
from homegame.rules.game import Game, Special
from homegame.rules.names import listed, name_key, quoted, suggest
from homegame.rules.options import RESERVED_NAMES
from homegame.rules.problems import Fault, KeyPath, advised, keyed
from homegame.rules.schema import Switchable, unreadable
from homegame.rules.verbs import Step
from homegame.rules.verbs.effect import Effect
from homegame.rules.verbs.repeats import Repeat
from homegame.rules.verbs.verb import Verb

MOST_STEPS = 200
"""With every repeat written out."""
MOST_OPTIONS = 5


def step_faults(game: Game) -> Iterator[Fault]:
    for path, step in game.located:
        yield from _step(game, step, path)
    for index, special in enumerate(game.specials):
        yield from _special(game, special, ("specials", index))
    yield from _options(game)
    yield from _something_to_win(game)
    if _written_out(game, [*game.steps, *(step for one in game.specials for step in one.then)]) > MOST_STEPS:
        yield Fault(("steps",), f"with its repeats written out, the game has over {MOST_STEPS} steps")


def _step(game: Game, step: Verb, path: KeyPath) -> Iterator[Fault]:
    if "then" in path and not step.personal:
        allowed = listed(
            (quoted(str(verb.__struct_config__.tag)) for verb in get_args(Step) if verb.personal), "or"
        )
        yield Fault(
            path,
            f'{quoted(step.verb)} is for the whole table, and "then" is for one player',
            f"use {allowed}",
        )
    else:
        yield from step.faults(game, path)


def _special(game: Game, special: Special, path: KeyPath) -> Iterator[Fault]:
    yield from unreadable(parse_rank, special.rank, (*path, "rank"))
    yield from unreadable(parse_card, special.card, (*path, "card"))
    if special.rank and special.card:
        yield keyed(path, "{rank} and {card} both say which cards are special", "keep one")
    elif special.card and (special.gives or special.tolls or special.when == "in the hole"):
        yield keyed(
            path, "one {card} cannot be turned up from the hole, earn a card or cost a price", 'give a "rank"'
        )
    by_up_card = special.when in ("dealt up", "pairs an up card")
    if not any(_can_set_off(special, step.effect) for step in game.every_step):
        yield Fault(
            (*path, "when"), f"this can never happen: no step brings a card that is {_awaited(special)}"
        )
    for index, step in enumerate(special.then):
        feeds = step.personal and special.rank is None and _can_set_off(special, step.effect)
        if special.when in ("flipped", "pairs an up card") and step.effect.seen_by == "nobody":
            yield from _earned_unseen(special, step, (*path, "then", index))
        if feeds or (by_up_card and step.effect.replaces):
            advice = 'give a "rank", or add specials = false to the deal' if feeds else "deal a card instead"
            cause = "the game might never end, for the new card can set off this special again"
            yield (Fault if feeds else advised)((*path, "then", index), cause, advice)


def _earned_unseen(special: Special, step: Verb, path: KeyPath) -> Iterator[Fault]:
    if special.rank is None or not step.effect.if_left:
        cause = "the game might never end, for the new card is flipped too and can earn another"
        yield advised(path, cause, 'it needs reshuffle = false, and the special a "rank"')


def _awaited(special: Special) -> str:
    return "dealt up" if special.when == "pairs an up card" else special.when


def _can_set_off(special: Special, effect: Effect) -> bool:
    if effect.flips:
        return special.when in ("flipped", "pairs an up card")
    if effect.rolls:
        return special.when in ("rolled", "pairs an up card")
    facing = "down" if special.when == "in the hole" else "up"
    comes = facing in (*effect.gives, effect.optional) or effect.either_way
    blind = facing == "down" and effect.seen_by != "its owner"
    return comes and not (effect.inert or blind) and special.when not in ("rolled", "flipped")


def _options(game: Game) -> Iterator[Fault]:
    switches = [name for name in game.options if name not in game.number_options]
    parts: list[tuple[KeyPath, Switchable]] = [*game.located]
    parts += [(("specials", index), special) for index, special in enumerate(game.specials)]
    parts += [(("takes_all", index), rule) for index, rule in enumerate(game.takes_all)]
    used = {step.repeat for _, step in parts if isinstance(step, Repeat)}
    for path, part in parts:
        for key, name in (("with", part.with_option), ("without", part.without_option)):
            used.add(name or "")
            if name is not None and name not in switches:
                advice = suggest(name, switches) or 'add it under [options], with an "about"'
                yield Fault((*path, key), f"there is no yes-or-no option {quoted(name)}", advice)
    if len(game.options) > MOST_OPTIONS:
        yield Fault(("options",), f"a game has at most {MOST_OPTIONS} options of its own")
    taken = set(map(name_key, RESERVED_NAMES))
    for name, option in game.options.items():
        path = ("options", name)
        if not re.fullmatch(r"\w+", name):
            yield advised(path, "an option's name is one word", "join words with _")
        elif name_key(name) in taken:
            yield advised(path, f"{quoted(name)} is already the name of an option", "choose another")
        elif name not in used:
            advice = f'name it in a step\'s "with", "without" or "repeat", or write options.{name} = false'
            yield Fault(path, f"nothing depends on the option {quoted(name)}", advice)
        elif name not in switches and not option.least <= option.default <= option.most:
            yield Fault((*path, "default"), f"the default must be from {option.least} to {option.most}")
        taken.add(name_key(name))


def _something_to_win(game: Game) -> Iterator[Fault]:
    if not any(step.against_the_pot for step in game.every_step):
        if not game.pot.halves:
            yield Fault(("pot",), "nothing says who wins", 'add pot.high.by = "best hand"')
        if game.ante is False and not any(step.effect.bets for step in game.every_step):
            yield Fault(("ante",), "with no ante and no bet there is nothing to win")


def _written_out(game: Game, steps: Iterable[Verb]) -> int:
    count, most = 0, {name: option.most for name, option in game.number_options.items()}
    for step in steps:
        if isinstance(step, Repeat):
            times = step.repeat if isinstance(step.repeat, int) else most.get(step.repeat, 1)
            count += times * _written_out(game, step.steps)
        else:
            count += 1 + _written_out(game, step.inner)
    return count
