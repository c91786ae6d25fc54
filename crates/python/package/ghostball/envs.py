"""Environments for Gymnasium and PettingZoo.

An action is eight numbers from -1 to 1 (not degrees): the angle (-180° to 180°), speed (0 to 9 m/s), side and
top (half a radius each way), elevation (level up to 0, then to 60°), how far to move a ball in hand in x and y (a
table's size each way), and a choice (the first on offer to the last).

An observation has x, y, whether it is up and whether it may be hit first, for each ball, the shooter's cue ball first.
Then come ball in hand, the break, the number of choices, the lead in points over 100, and each side's fouls in a row.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from pettingzoo import AECEnv

from . import _native
from ._json import Json, Physics, decode, opening, whole

Numbers: TypeAlias = NDArray[np.float32]
Info: TypeAlias = dict[str, Any]
Steps: TypeAlias = tuple[Numbers, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]

_ACTION = 8


class _Copied:
    """A copy has games of its own, as a copy of a `Game` does."""

    def __copy__(self) -> Any:
        return deepcopy(self)


class PoolVectorEnv(_Copied, VectorEnv[Numbers, ArrayLike, NDArray[Any]]):
    """Many games that step together, in Rust. One that has ended begins again with its next step.

    The agent breaks. Against an `opponent` it gets 1 for a win and -1 for a loss. With None it plays both sides, and
    gets 1 for each stroke that scores. `noise` is its stroke error. With a `scene`, each episode starts from that
    position, and `scatter` moves the balls to random places. The other arguments are those of `Game`.
    """

    metadata: Info = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        game: str | None = None,
        opponent: str | None = "club",
        *,
        noise: float = 1,
        table: str | Json | None = None,
        physics: Physics = None,
        scene: Json | None = None,
        scatter: bool = False,
        max_episode_steps: int | None = None,
        render_mode: None = None,
        **rules: Any,
    ) -> None:
        if render_mode is not None:
            raise ValueError("render_mode: there is none; `ghostball.draw(env.scene())` draws a position")
        start = opening(scene, game, 0, table, rules)
        steps = None if max_episode_steps is None else whole("max_episode_steps", max_episode_steps, 32)
        self.num_envs = whole("num_envs", num_envs)
        self._episodes = _native.Episodes.start(start, physics, num_envs, opponent, noise, scatter, steps)
        self.single_action_space = Box(-1, 1, (_ACTION,))
        self.single_observation_space = Box(-1, 5, self._observe().shape[1:])
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def _observe(self) -> Numbers:
        return self._episodes.observe().reshape(self.num_envs, -1)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        """With one seed, the games get that and the numbers after it. `options` may have a `reset_mask`."""
        seeds = (
            seed if isinstance(seed, Sequence) else [seed if seed is None else seed + n for n in range(self.num_envs)]
        )
        chosen = np.broadcast_to((options or {}).get("reset_mask", True), self.num_envs)
        pairs = enumerate(zip(seeds, chosen, strict=True))
        self._episodes.reset([(n, own and whole("seed", own)) for n, (own, is_chosen) in pairs if is_chosen])
        super().reset(seed=seed if isinstance(seed, int) else None)
        return self._observe(), {}

    def step(self, actions: ArrayLike) -> Steps:
        rows = np.ascontiguousarray(actions, np.float64)
        if rows.shape != (self.num_envs, _ACTION):
            raise ValueError(f"action: expected the shape {(self.num_envs, _ACTION)}; found {rows.shape}")
        rewards, (over, cut_short, scored, foul) = self._episodes.step(rows)
        every = np.ones(self.num_envs, bool)
        info = {"scored": scored, "_scored": every, "foul": foul, "_foul": every}
        return self._observe(), rewards, over, cut_short, info

    def scene(self, index: int = 0) -> dict[str, Any]:
        """One game's position, for `suggest`, `simulate_many` or `draw`."""
        return decode(self._episodes.scene(whole("index", index)))


class PoolEnv(_Copied, gymnasium.Env[Numbers, ArrayLike]):
    """One game, with the arguments of `PoolVectorEnv`."""

    def __init__(self, game: str | None = None, opponent: str | None = "club", **options: Any) -> None:
        self._games = PoolVectorEnv(1, game, opponent, **options)
        self.action_space = self._games.single_action_space
        self.observation_space = self._games.single_observation_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Numbers, Info]:
        super().reset(seed=seed)
        return self._games.reset(seed=seed)[0][0], {}

    def step(self, action: ArrayLike) -> tuple[Numbers, float, bool, bool, Info]:
        seen, rewards, over, cut_short, info = self._games.step(np.asarray(action)[np.newaxis])
        told = {key: bool(info[key][0]) for key in ("scored", "foul")}
        return seen[0], float(rewards[0]), bool(over[0]), bool(cut_short[0]), told

    def scene(self) -> dict[str, Any]:
        """The position, for `suggest`, `simulate_many` or `draw`."""
        return self._games.scene()


class PoolAECEnv(_Copied, AECEnv):  # type: ignore[misc]
    """Two agents at one table, for PettingZoo. Both see it as the shooter does. The winner gets 1, and the loser -1."""

    metadata: Info = {"name": "ghostball_pool_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: str | None = None, **options: Any) -> None:
        super().__init__()
        self._game = PoolEnv(game, None, **options)
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: Box(-1, 1, (_ACTION,)) for agent in self.possible_agents}
        self.observation_spaces = dict.fromkeys(self.possible_agents, self._game.observation_space)

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> gymnasium.Space[Numbers]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._seen = self._game.reset(seed=seed)[0]
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow(over=False, cut_short=False)

    def observe(self, agent: str) -> Numbers:
        return self._seen.copy()

    def step(self, action: ArrayLike) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._seen, _, over, cut_short, info = self._game.step(action)
        self._follow(over, cut_short)
        self.infos[agent] = info
        self._accumulate_rewards()

    def _follow(self, over: bool, cut_short: bool) -> None:
        [(shooter, winner)] = self._game._games._episodes.sides()
        self.agent_selection: str = self.agents[shooter]
        stakes = [0.0, 0.0] if winner is None else [1.0 if side == winner else -1.0 for side in (0, 1)]
        self.rewards = dict(zip(self.agents, stakes, strict=True))
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, over)
        self.truncations: dict[str, bool] = dict.fromkeys(self.agents, cut_short)
        self.infos: dict[str, Info] = {agent: {} for agent in self.agents}

    def scene(self) -> dict[str, Any]:
        """The position, for `suggest`, `simulate_many` or `draw`."""
        return self._game.scene()
