"""Who sits in a match: a policy of this checkout or of another, or someone who takes a policy's advice."""

import io
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

from homegame import wire
from homegame.bots.policies import make_policy
from homegame.engine.decisions import Answer, Decision
from homegame.engine.view import View
from homegame.rules.resolved import Rules

_ROOT = Path(__file__).parents[2]


class Turn:
    """All that a challenger knows when he must decide: his seat's view, and what the bot would do with it."""

    def __init__(
        self, rules: Rules, decision: Decision, view: Callable[[], View], advice: Callable[[], Answer]
    ) -> None:
        self.rules, self.decision, self.advice, self._view = rules, decision, advice, view

    @cached_property
    def view(self) -> View:
        return self._view()


Challenger = Callable[[Turn], Answer]


class Bot:
    """A policy of this checkout. It has new luck for each decision, so one choice does not stir the next."""

    def __init__(self, policy: str) -> None:
        self.policy = policy
        self.times: list[float] = []
        """Milliseconds of processor time, for each decision that it has made in this process."""

    def prepare(self, rules: Rules) -> None:
        make_policy(self.policy).prepare(rules)

    def decide(self, rules: Rules, view: View, luck: str) -> Answer:
        began = thread_time()
        answer = make_policy(self.policy, luck).decide(rules, view)
        self.times.append(1000 * (thread_time() - began))
        return answer


class Guest(Bot):
    """A policy of another checkout, which plays from a process of its own."""

    def __init__(self, policy: str, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(policy)
        self._process = process

    def prepare(self, rules: Rules) -> None:
        """The other process does that when it first meets a game."""

    def decide(self, rules: Rules, view: View, luck: str) -> Answer:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(wire.encode((self.policy, rules.game.id, view, luck)) + b"\n")
        self._process.stdin.flush()
        if not (reply := self._process.stdout.readline()):
            raise SystemExit("the other checkout's bot has stopped")
        return wire.decode(reply, Answer)


@contextmanager
def seated(name: str) -> Iterator[Bot]:
    """The bot named POLICY, or POLICY@PLACE where the place is another checkout or a git revision."""
    policy, _, place = name.partition("@")
    if not place:
        yield Bot(policy)
        return
    with ExitStack() as stack:
        checkout = Path(place)
        if not (checkout / "src" / "homegame").is_dir():
            checkout = Path(stack.enter_context(TemporaryDirectory()))
            _export(place, checkout)
        command = [sys.executable, "-P", str(Path(__file__).with_name("guest.py"))]
        environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        yield Guest(policy, stack.enter_context(process))


def _export(revision: str, folder: Path) -> None:
    archive = subprocess.run(["git", "archive", revision, "src"], cwd=_ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise SystemExit(f"{revision} is neither a checkout of homegame nor a git revision")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
