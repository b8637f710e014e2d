"""What programs and people rely on, told one fact to a line. `pins/` holds the lines of the last release.

A later version may add lines, and must keep every pinned one. At a release, `python -m tests.released.facts`
pins them all anew.
"""

import inspect
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout, suppress
from hashlib import sha256
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from types import SimpleNamespace

import msgspec.inspect as types
import typer
from msgspec import Struct

import homegame
from homegame import Deck, Hand, HomegameError, format_cards, load_game, parse_cards
from homegame.bots.policies import make_policy
from homegame.cli import app
from homegame.engine.events import EVERYONE, NOBODY, Event
from homegame.odds.equity import odds
from homegame.rules.catalogue import Catalogue
from homegame.server.app import create_app
from homegame.server.http.pages import WEB
from homegame.server.refusals import refusal
from homegame.server.table.messages import Incoming, Outgoing
from homegame.simulation.actions import ACTIONS
from homegame.simulation.environment import env

FOLDER = Path(__file__).with_name("pins")

MEMBERS = {
    "homegame:Hand": "from_events answer view copy stop events_for decision decisions over stacks settlement "
    "rounds rules events",
    "homegame:Deck": "seeded stacked arranged",
    "homegame:Decision": "find choose harmless",
    "homegame.bots.policy:Policy": "prepare decide weigh",
    "homegame.odds.equity": "odds",
    "homegame.odds.live": "live_odds chances",
    "homegame.odds.results": "Odds HandOdds Estimate Declaring Moment",
    "homegame.bots.policies": "make_policy",
    "homegame.bots.policy": "Policy",
    "homegame.bots.playing": "play_out",
    "homegame.history.writing": "write_phh",
    "homegame.simulation.simulating": "simulate Summary",
    "homegame.simulation.playtest": "playtest Report",
    "homegame.simulation.environment": "env",
    "homegame.simulation.actions": "ACTIONS",
    "homegame": " ".join(homegame.__all__),
}
OPAQUE = (homegame.Rules, Deck)
"""Programs pass these around, and do not look inside."""


def imports():
    """Each documented name, with its parameters, fields and parent errors."""
    for owner, members in MEMBERS.items():
        for member in members.split():
            name, thing = f"{owner.replace(':', '.')}.{member}", getattr(resolve_name(owner), member)
            yield name
            if inspect.isroutine(thing) or thing is Hand:
                yield from _parameters(name, thing)
            elif isinstance(thing, type) and issubclass(thing, Exception):
                yield from (f"{name} is a {parent.__name__}" for parent in thing.__mro__[1:-3])
            elif isinstance(thing, type) and issubclass(thing, Struct) and thing not in OPAQUE:
                yield from _fields(name, types.type_info(thing), set())
    yield from _parameters("homegame.Answer", homegame.Answer)
    stories = inspect.get_annotations(homegame.explain, eval_str=True)["return"]
    yield from _fields("homegame.explain()", types.type_info(stories), set())
    for policy in ("call", "random", "steady", "bot", "bot-easy", "bot-medium", "bot-hard"):
        yield f"make_policy({policy!r}) can {make_policy(policy).decide.__name__}"


def _parameters(name, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{name} needs ({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for place, each in enumerate(parameters, 1):
        stated = isinstance(each.default, str | int | float | tuple | None)
        taken = f"{name} takes {each.name}{f'={each.default!r}' if stated else ''}"
        if each.kind in (each.KEYWORD_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{taken} by name"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{taken} as argument {place}"


def _fields(path, kind, told):
    """The path of every field within `kind` and the words that it may hold. A struct is told once."""
    if isinstance(kind, types.StructType) and kind.cls not in told:
        told.add(kind.cls)
        for field in kind.fields:
            name = field.name if field.name == field.encode_name else f"{field.name} ({field.encode_name})"
            yield f"{path}.{name}"
            yield from _fields(f"{path}.{name}", field.type, told)
    elif isinstance(kind, types.LiteralType):
        yield from (f"{path} may be {value!r}" for value in kind.values)
    elif isinstance(kind, types.CollectionType):
        yield from _fields(f"{path}[]", kind.item_type, told)
    elif isinstance(kind, types.UnionType):
        for each in kind.types:
            yield from _fields(path, each, told)


def _tagged(union, prefix=""):
    for kind in types.type_info(union).types:
        yield f"{prefix}{kind.tag} is named by `{kind.tag_field}`"
        yield from _fields(f"{prefix}{kind.tag}", kind, set())


def events():
    yield f"`to` is {EVERYONE} for everyone and {NOBODY} for nobody"
    yield from _tagged(Event)


def protocol():
    """The socket's messages, the error codes, the routes and the pages."""
    yield from _tagged(Incoming, "client: ")
    yield from _tagged(Outgoing, "server: ")
    refusals = {refusal(error("")) for error in (Exception, *_family(HomegameError))}
    yield from sorted({f"error {each.code} has status {each.status}" for each in refusals})
    for route in create_app(SimpleNamespace(site=None, limits=None)).routes:
        for method in sorted(getattr(route, "methods", None) or ["GET"]):
            yield f"{method} {re.sub('{.*?}', '{}', route.path_format)}"
    yield from sorted(f"page {index.parent.name}" for index in WEB.glob("*/index.html"))


def _family(error):
    yield error
    for child in error.__subclasses__():
        if "__init__" not in vars(child):  # those that take only a message
            yield from _family(child)


def flags():
    group = typer.main.get_command(app.application(app.command_names()))
    for name, command in {"": group, **group.commands}.items():
        called = f"homegame {name}".strip()
        yield f"{called} needs ({', '.join(each.name for each in command.params if each.required)})"
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for place, each in enumerate(arguments, 1):
            yield f"{called} takes argument {place}{', and any more' if each.nargs < 0 else ''}"
        for each in command.params:
            if each not in arguments:
                value = "" if each.is_flag else " VALUE..." if each.multiple else " VALUE"
                yield from (f"{called} {flag}{value}" for flag in (*each.opts, *each.secondary_opts))


def decks():
    """The cards that a seed or a stacked deck deals, through every reshuffle."""
    recipes = {
        "seeded(0)": Deck.seeded(0),
        "seeded(7)": Deck.seeded(7),
        "seeded('Friday')": Deck.seeded("Friday"),
        "stacked('As Kd 2c')": Deck.stacked("As Kd 2c"),
        "arranged('As Ad', 'Ks', middle='2c 7d')": Deck.arranged("As Ad", "Ks", middle=parse_cards("2c 7d")),
    }
    for recipe, deck in recipes.items():
        for game, seats in (("holdem", 9), ("stud", 8), ("2-7-triple-draw", 6)):
            hand = Hand(load_game(game), [50_000] * seats, deck=deck)
            while decision := hand.decision:
                if draw := decision.find("draw"):
                    hand.answer(decision.choose("draw", cards=draw.cards.among[: draw.cards.most]))
                else:
                    hand.answer(make_policy("call").decide(hand.rules, hand.view(decision.seat)))
            views = [hand.view(seat) for seat in range(seats)]
            held = [format_cards((*view.seats[view.seat].down, *view.seats[view.seat].up)) for view in views]
            reshuffles = sum(event.__struct_config__.tag == "reshuffled" for event in hand.events)
            cards = " | ".join(filter(None, [*held, format_cards(views[0].board)]))
            yield f"Deck.{recipe} in {game}, with {reshuffles} reshuffles: {cards}"


def seeds():
    """What `simulate` and `odds` print for a seed."""
    for game in ("holdem", "baseball", "anaconda", "7-27"):
        for policy in ("call", "random"):
            command = f"simulate {game} --seats 4 --hands 25 --policy {policy} --seed 3 --json"
            printed = io.StringIO()
            with redirect_stdout(printed), redirect_stderr(io.StringIO()), suppress(SystemExit):
                app.dispatch(command.split())
            result = json.loads(printed.getvalue())
            yield f"{command}: net {_rounded(result['net'])}, mean pot {_rounded([result['mean_pot']])}"
    spots = {
        "holdem": ["As Ks", "Qd Qc"],
        "stud-8": ["As 2s / 3s", "?? ?? / Kh"],
        "baseball": ["9s 3d / 4c", "As Ad / Kh"],
        "7-27": ["4c / 3d", "Kh / 9s"],
    }
    for game, hands in spots.items():
        result = odds(load_game(game), hands, seats=3, trials=500, seed=3)
        yield f"odds of {hands} in {game}, seed 3: {_rounded(hand.share.value for hand in result.hands)}"


def _rounded(numbers):
    return " ".join(f"{number:.4f}" for number in numbers)


def environment():
    """The number of each action, and a digest of all that the agents see in a seeded episode of each game."""
    yield from (f"action {number} is {name}" for number, name in enumerate(ACTIONS))
    for game in sorted(game.id for game in Catalogue().games()):
        table, rng, digest, steps = env(game, seats=3), Random(game), sha256(), 0
        table.reset(seed=1)
        for _agent in table.agent_iter():
            seen, reward, over, _, _ = table.last()
            legal = seen["action_mask"].nonzero()[0].tolist()
            digest.update(seen["observation"].astype("<f4").tobytes() + f"{legal} {reward:.4f}".encode())
            staying = [action for action in legal if ACTIONS[action] != "fold"] or legal
            table.step(None if over else staying[int(rng.random() * len(staying))])
            steps += 1
        yield f"{game}: {len(seen['observation'])} numbers, {steps} steps, digest {digest.hexdigest()[:16]}"


TOPICS = (imports, events, protocol, flags, decks, seeds, environment)

if __name__ == "__main__":
    for topic in TOPICS:
        lines = "".join(f"{line}\n" for line in dict.fromkeys(topic()))
        (FOLDER / f"{topic.__name__}.txt").write_text(lines, encoding="utf-8", newline="\n")
