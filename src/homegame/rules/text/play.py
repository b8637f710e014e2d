"""A game's steps and special cards, told to a player in order."""

from collections.abc import Iterable

from homegame.cards import parse_card, pretty_cards
from homegame.rules.game import Special
from homegame.rules.resolved import Rules
from homegame.rules.text.words import Line, a_rank
from homegame.rules.verbs.repeats import Repeat
from homegame.rules.verbs.verb import Verb, told_to_one


def play_lines(steps: Iterable[Verb], rules: Rules, depth: int = 0) -> list[Line]:
    """A line for each step, with a bet joining the line before it. A verb is explained only once."""
    return _lines(steps, rules, depth, set())


def _lines(steps: Iterable[Verb], rules: Rules, depth: int, explained: set[str]) -> list[Line]:
    lines: list[Line] = []
    joinable = False
    for step in steps:
        text = step.told(rules)
        if isinstance(step, Repeat):
            inner = _lines(step.steps, rules, depth + 1, explained)
            lines += (
                [Line(f"{text} {inner[0].text}", depth)] if len(inner) == 1 else [Line(text, depth), *inner]
            )
        elif step.effect.bets and joinable and not step.effect.flips:
            lines[-1] = Line(f"{lines[-1].text} {text}", depth)
        else:
            lines.append(Line(text, depth))
        how = [sentence for sentence in step.explained(rules) if sentence not in explained]
        explained.update(how)
        lines += [Line(sentence, depth + 1) for sentence in how]
        joinable = not how and not (step.effect.bets or isinstance(step, Repeat))
    return lines


def special_line(special: Special, rules: Rules) -> str:
    card = f"the {pretty_cards([parse_card(special.card)])}" if special.card else a_rank(special.rank)
    then = told_to_one(special.then, rules)
    match special.when:
        case "dealt up":
            return f"If you are dealt {card} up, {then}."
        case "rolled":
            return f"If you roll {card}, {then}."
        case "flipped":
            return f"If you turn up {card}, {then}."
        case "in the hole":
            return f"Before any bet you may turn up {card} that you hold down, and then {then}."
        case "pairs an up card":
            return f"If you are dealt {card} up that pairs one of your up cards, {then}."
