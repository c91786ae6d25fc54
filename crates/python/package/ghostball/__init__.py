"""Billiards with true physics: the engine, the referee and the computer players of Ghostball.

Scenes and results are dicts, spelt as in the files and commands. Bad input raises ValueError.

    balls = [{"id": "cue", "position": [1.9, 0.5]}, {"id": 9, "position": [2.3, 0.2]}]
    shot = {"angle": 323, "speed": 2, "side": 0, "top": -0.3}
    simulate({"balls": balls, "game": {"name": "9-ball"}, "shot": shot})

Positions are in metres from a corner, with x along the table. Angles are in degrees, anticlockwise from x. Speed is in
m/s, and side and top are in ball radii. Pockets count from 0, anticlockwise from the origin.

`ghostball.envs` has the environments, and `gymnasium.make("ghostball/Pool-v0")` makes one.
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
