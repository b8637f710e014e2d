"""What the checks share: a game's steps with the way to each, and faults from text that cannot be read."""

from collections.abc import Callable, Iterable, Iterator

from homegame.errors import BadInput
from homegame.rules.game import Game
from homegame.rules.problems import Fault, KeyPath
from homegame.rules.steps import Repeat, Step, Take


def located(steps: Iterable[Step], path: KeyPath) -> Iterator[tuple[KeyPath, Step]]:
    """As `steps.walk`, with each step's key path."""
    for index, step in enumerate(steps):
        yield (*path, index), step
        if isinstance(step, Repeat):
            yield from located(step.steps, (*path, index, "steps"))
        elif isinstance(step, Take):
            yield from located(step.then, (*path, index, "then"))


def located_steps(game: Game) -> Iterator[tuple[KeyPath, Step]]:
    """Every step of the game, those of its specials included."""
    yield from located(game.steps, ("steps",))
    for index, special in enumerate(game.specials):
        yield from located(special.then, ("specials", index, "then"))


def unreadable(reader: Callable[[str], object], text: str | None, path: KeyPath) -> Iterator[Fault]:
    """A fault if there is text and the reader refuses it."""
    try:
        if text is not None:
            reader(text)
    except BadInput as error:
        yield Fault(path, str(error))
