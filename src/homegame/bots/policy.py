"""What it takes to sit in a seat."""

from abc import ABC, abstractmethod

from homegame.engine.decisions import Answer, Decision
from homegame.engine.view import View
from homegame.errors import StaleAnswer
from homegame.rules.resolved import Rules


class Policy(ABC):
    """A way of playing. It is given the rules and one seat's view, and so cannot know a hidden card."""

    def prepare(self, rules: Rules) -> None:  # noqa: B027 - most policies have nothing to prepare
        """Do now whatever would make the first decision slow, such as compiling."""

    def decide(self, rules: Rules, view: View) -> Answer:
        """A legal answer to `view.decision`."""
        if view.decision is None:
            raise StaleAnswer("this seat has nothing to decide now")
        return self.weigh(view.in_force(rules), view, view.decision)

    @abstractmethod
    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        """Answer `decision`, which is the view's own."""


class BlindPolicy(Policy):
    """A policy that never looks at the table, so that no view need be built for it."""

    def weigh(self, rules: Rules, view: View, decision: Decision) -> Answer:
        return self.answer(decision)

    @abstractmethod
    def answer(self, decision: Decision) -> Answer:
        """A legal answer, from the decision alone."""
