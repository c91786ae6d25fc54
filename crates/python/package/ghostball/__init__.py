"""Billiards with true physics: the engine, the referee and the computer players of Ghostball.

Scenes and results are dicts, spelt as in the files and commands. Bad input raises ValueError.
"""

import gymnasium

from ._game import Game, Player
from ._native import VERSION as __version__
from ._shots import Diagram, Ends, draw, referee, simulate, simulate_many, suggest

__all__ = [
    "Diagram",
    "Ends",
    "Game",
    "Player",
    "__version__",
    "draw",
    "referee",
    "simulate",
    "simulate_many",
    "suggest",
]

gymnasium.register("ghostball/Pool-v0", "ghostball.envs:PoolEnv", vector_entry_point="ghostball.envs:PoolVectorEnv")
