"""Any game as a PettingZoo environment. An episode is one hand, played through the table's own engine."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from homegame.engine.hand import Hand
from homegame.engine.watcher import Watcher
from homegame.errors import BadInput
from homegame.rules.catalogue import load_game
from homegame.rules.resolved import Rules
from homegame.simulation.actions import ACTIONS, Draft
from homegame.simulation.features import features, money_unit
from homegame.simulation.table import deal_hand, seats_for, winnings

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError("the environment needs PettingZoo: install homegame with its `rl` extra") from error

Observation = dict[str, Any]
_RENDER_MODES = ("ansi", "human")


def env(
    game: str | Path | Rules,
    seats: int = 2,
    *,
    house: str | Path = "home",
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """The environment for a game, given as an id, a name, a path or its rules."""
    rules = game if isinstance(game, Rules) else load_game(game, house, options)
    return OrderEnforcingWrapper(HandEnv(rules, seats, render_mode))


class HandEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """Agents are seats, from `player_0` at the dealer's left. Rewards come at the end, and sum to zero."""

    def __init__(self, rules: Rules, seats: int, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise BadInput(f"{render_mode!r} is not a render mode: choose from {', '.join(_RENDER_MODES)}")
        self.metadata = {
            "name": "homegame_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats_for(rules, seats))]
        self._random = Random()
        self.hand: Hand = deal_hand(rules, seats, 0, 0)
        """The hand in play. It knows every card, so it is for the trainer and not for an agent."""
        self._draft: Draft | None = None

        shape = features(rules, self.hand.view(0), 0, None).shape
        most = float(np.finfo(np.float32).max)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.hand = deal_hand(self.rules, len(self.agents), self._random.getrandbits(128), 0)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._move_on()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        draft = self._draft if self._draft and self._draft.decision.seat == seat else None
        mask = np.zeros(len(ACTIONS), np.int8)
        if draft:
            mask[list(draft.legal())] = 1
        return {"observation": features(self.rules, self.hand.view(seat), seat, draft), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Act for the selected agent. A masked action raises `IllegalAnswer` and changes nothing."""
        if self._draft is None:
            self._was_dead_step(action)
        elif answer := self._draft.act(-1 if action is None else int(action)):
            self.hand.answer(answer)
            self._move_on()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """The hand so far in sentences, with only what is public."""
        if self.render_mode is None:
            return None
        watcher = Watcher(self.rules, None)
        for event in self.hand.events_for(None):
            watcher.see(event)
        text = "\n".join(watcher.lines)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_on(self) -> None:
        decision = self.hand.decision
        self._draft = Draft(decision) if decision else None
        if decision:
            self.agent_selection = self.possible_agents[decision.seat]
            return
        for agent, cents in zip(self.agents, winnings(self.hand), strict=True):
            self.rewards[agent] = cents / money_unit(self.rules)
            self.terminations[agent] = True
        self._accumulate_rewards()
