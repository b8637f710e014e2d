"""Checking each step, special and option by itself, whatever comes before it."""

import re
from collections.abc import Iterable, Iterator

from homegame.cards import parse_rank
from homegame.rules import steps as verbs
from homegame.rules.checks.parts import located_steps, unreadable
from homegame.rules.game import BestHand, Game, LowHand, Pot, Special
from homegame.rules.names import listed, name_key, quoted, suggest
from homegame.rules.options import GENERAL_OPTIONS
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.resolver import all_steps
from homegame.rules.shape import UP_OR_DOWN
from homegame.rules.steps import PERSONAL_VERBS, UNTIL_HANDS_ARE_FULL, UNTIL_NOBODY_TAKES, Step, Switchable

MOST_STEPS = 200
"""With every repeat written out."""
MOST_OPTIONS = 5
OPEN_ENDED = (UNTIL_NOBODY_TAKES, UNTIL_HANDS_ARE_FULL)


def step_faults(game: Game) -> Iterator[Fault]:
    for path, step in located_steps(game):
        yield from _step(game, step, path)
    for index, special in enumerate(game.specials):
        yield from _special(game, special, ("specials", index))
    yield from _options(game)
    yield from _wager_or_showdown(game)
    if _written_out(game, [*game.steps, *(step for one in game.specials for step in one.then)]) > MOST_STEPS:
        yield Fault(("steps",), f"with its repeats written out, the game has over {MOST_STEPS} steps")


def _step(game: Game, step: Step, path: KeyPath) -> Iterator[Fault]:
    if "then" in path and not isinstance(step, PERSONAL_VERBS):
        allowed = listed((quoted(str(verb.__struct_config__.tag)) for verb in PERSONAL_VERBS), "or")
        yield Fault(
            path,
            f'{quoted(step.verb)} is for the whole table, and "then" is for one player',
            f"use {allowed}",
        )
        return
    match step:
        case verbs.Deal():
            yield from _deal(game, step, path)
        case verbs.Bet():
            yield from _bet(game, step, path)
        case verbs.Lay() | verbs.Turn() if game.board is None:
            yield Fault(path, "there is no board", 'add one, such as board.layout = "1 2 3"')
        case verbs.Draw(all_for=str(), price=None):
            yield Fault(path, '"all_for" needs a "price" for single cards too')
        case verbs.Declare() if not (game.pot.high and game.pot.low):
            yield Fault(
                path, "a declare needs a pot with two sides", "add pot.high and pot.low, or remove it"
            )
        case verbs.Declare() if len(path) > 2 or step.with_option or step.without_option:
            advice = 'every split game already has the option "declare"'
            yield Fault(path, "a declare cannot be repeated or depend on an option", advice)
        case verbs.Repeat(repeat=str(name)) if name not in OPEN_ENDED and name not in _numbers(game):
            yield Fault((*path, "repeat"), f"cannot repeat {quoted(name)}", _ways_to_repeat(game, name))


def _ways_to_repeat(game: Game, name: str) -> str:
    return "leave out the quotes" if name.isdigit() else suggest(name, [*OPEN_ENDED, *_numbers(game)])


def _deal(game: Game, deal: verbs.Deal, path: KeyPath) -> Iterator[Fault]:
    if deal.deal != UP_OR_DOWN and (not deal.deal.split() or set(deal.deal.split()) - {"up", "down"}):
        advice = f'write "down" or "up" for each card, as in "down down up", or else {quoted(UP_OR_DOWN)}'
        yield Fault((*path, "deal"), f"cannot deal {quoted(deal.deal)}", advice)
    elif deal.or_shared and (len(deal.deal.split()) > 1 or deal.up_to or game.board or "then" in path):
        yield Fault(
            (*path, "or_shared"), '"or_shared" is for one last card to everyone, in a game with no board'
        )


def _bet(game: Game, bet: verbs.Bet, path: KeyPath) -> Iterator[Fault]:
    yield from unreadable(parse_rank, bet.needs_pair, (*path, "needs_pair"))
    starts = [
        key for key in ("forced", "post", "needs_pair" if bet.needs_pair else "opener") if getattr(bet, key)
    ]
    if len(starts) > 1:
        yield Fault(path, f"{listed(map(quoted, starts))} both say how the round starts", "keep one")
    if bet.post is None and (bet.posted_by != 1 or bet.fold != "any time"):
        yield Fault(path, '"posted_by" and "fold" are about a forced bet', 'add one, such as post = "25c"')
    if bet.deals > 1 and bet.needs_pair is None:
        yield Fault((*path, "deals"), '"deals" does nothing by itself', 'add needs_pair = "J"')
    if bet.needs_pair and not game.pot.judges(BestHand, LowHand):
        yield Fault((*path, "needs_pair"), "openers are for poker hands, and none wins this game")


def _special(game: Game, special: Special, path: KeyPath) -> Iterator[Fault]:
    yield from unreadable(parse_rank, special.rank, (*path, "rank"))
    steps = all_steps(game)
    by_up_card = special.when in ("dealt up", "pairs an up card")
    if not any(_can_set_off(special, step) for step in steps):
        yield Fault(
            (*path, "when"), f"this can never happen: no step brings a card that is {_awaited(special)}"
        )
    for index, step in enumerate(special.then):
        feeds = isinstance(step, verbs.Deal) and special.rank is None and _can_set_off(special, step)
        if feeds or (by_up_card and isinstance(step, verbs.Draw)):
            advice = 'give a "rank", or add specials = false to the deal' if feeds else "deal a card instead"
            cause = "the game might never end, for the new card can set off this special again"
            yield Fault((*path, "then", index), cause, advice)


def _awaited(special: Special) -> str:
    return "dealt up" if special.when == "pairs an up card" else special.when


def _can_set_off(special: Special, step: Step) -> bool:
    if special.when == "rolled":
        return isinstance(step, verbs.Roll)
    facing = "down" if special.when == "in the hole" else "up"
    match step:
        case verbs.Deal():
            return step.specials and facing in step.deal.split()
        case verbs.Take():
            return step.take == facing
        case verbs.Roll():
            return special.when == "pairs an up card"
    return facing == "up" and isinstance(step, verbs.Offer)


def _options(game: Game) -> Iterator[Fault]:
    switches = [name for name in game.options if name not in _numbers(game)]
    parts: list[tuple[KeyPath, Switchable]] = [*located_steps(game)]
    parts += [(("specials", index), special) for index, special in enumerate(game.specials)]
    parts += [(("takes_all", index), rule) for index, rule in enumerate(game.takes_all)]
    used = {step.repeat for _, step in parts if isinstance(step, verbs.Repeat)}
    for path, part in parts:
        for key, name in (("with", part.with_option), ("without", part.without_option)):
            used.add(name or "")
            if name is not None and name not in switches:
                advice = suggest(name, switches) or 'add it under [options], with an "about"'
                yield Fault((*path, key), f"there is no yes-or-no option {quoted(name)}", advice)
    if len(game.options) > MOST_OPTIONS:
        yield Fault(("options",), f"a game has at most {MOST_OPTIONS} options of its own")
    taken = set(map(name_key, GENERAL_OPTIONS))
    for name, option in game.options.items():
        path = ("options", name)
        if not re.fullmatch(r"\w+", name):
            yield Fault(path, "an option's name is one word", "join words with _")
        elif name_key(name) in taken:
            yield Fault(path, f"{quoted(name)} is already the name of an option", "choose another")
        elif name not in used:
            advice = f'name it in a step\'s "with", "without" or "repeat", or write options.{name} = false'
            yield Fault(path, f"nothing depends on the option {quoted(name)}", advice)
        elif name not in switches and not option.least <= option.default <= option.most:
            yield Fault((*path, "default"), f"the default must be from {option.least} to {option.most}")
        taken.add(name_key(name))


def _numbers(game: Game) -> dict[str, int]:
    """The number options, each with its largest value."""
    return {
        name: option.most for name, option in game.options.items() if not isinstance(option.default, bool)
    }


def _wager_or_showdown(game: Game) -> Iterator[Fault]:
    steps = [(path, step) for path, step in located_steps(game) if not isinstance(step, verbs.Repeat)]
    others = [(path, step) for path, step in steps if not isinstance(step, verbs.Wager)]
    if len(others) == len(steps):
        if not (game.pot.high or game.pot.low):
            yield Fault(("pot",), "nothing says who wins", 'add pot.high.by = "best hand"')
        if game.ante is False and not any(isinstance(step, verbs.Bet) for _, step in steps):
            yield Fault(("ante",), "with no ante and no bet there is nothing to win")
        return
    for path, step in others[:1]:
        yield Fault(path, f"a game of wagers against the pot cannot also {step.verb}")
    for key in ("pot", "takes_all", "board"):
        if getattr(game, key) not in (None, (), Pot()):
            yield Fault((key,), f"a game of wagers against the pot has no showdown, so no {quoted(key)}")


def _written_out(game: Game, steps: Iterable[Step]) -> int:
    count = 0
    for step in steps:
        if isinstance(step, verbs.Repeat):
            times = step.repeat if isinstance(step.repeat, int) else _numbers(game).get(step.repeat, 1)
            count += times * _written_out(game, step.steps)
        else:
            count += 1 + (_written_out(game, step.then) if isinstance(step, verbs.Take) else 0)
    return count
