"""Calls that take a scene."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._json import Json, Physics, decode, encode, whole


def simulate(
    scene: Json, *, physics: Physics = None, sample: float | None = None, until: float = 600, contacts: bool = False
) -> dict[str, Any]:
    """Plays a scene out, and gives the result of `ghostball simulate --json`, whose options these are."""
    return decode(_native.simulate(encode(scene), physics, sample, until, contacts))


def suggest(scene: Json, player: str = "champion", seed: int = 0, *, physics: Physics = None) -> dict[str, Any]:
    """The best shots, as `ghostball suggest --json` gives them. A player may have settings, as in `pro:noise=0.5`."""
    return decode(_native.suggest(encode(scene), physics, player, whole("seed", seed)))


def referee(scene: Json, *, physics: Physics = None) -> dict[str, Any]:
    """Plays the scene's `shot` or `choice`, and gives its `ruling` and the scene `after` it."""
    return decode(_native.referee(encode(scene), physics))


@dataclass(frozen=True, eq=False)
class Ends:
    """Where each of n strokes left the balls.

    ids: (balls,)
    positions: (n, balls, 2), in metres. NaN for a ball that has dropped or left the table.
    pocket: (n, balls). The pocket that it dropped into, or -1.
    first_hit: (n,). The place in `ids` of the first ball that the cue ball hit, or -1.
    """

    ids: NDArray[np.str_]
    positions: NDArray[np.float64]
    pocket: NDArray[np.int16]
    first_hit: NDArray[np.int16]


def simulate_many(
    scene: Json, strokes: ArrayLike, threads: int = 1, *, physics: Physics = None, raise_cue: bool = False
) -> Ends:
    """Plays each stroke from the scene's position, as `simulate` would.

    `strokes` is (n, 5): angle, speed, side, top and elevation. With `raise_cue`, the cue is raised over rails and balls
    as in a game.
    """
    rows = np.asarray(strokes)
    if rows.ndim != 2 or rows.shape[1] != 5 or rows.dtype.kind not in "fiu":
        wanted = "numbers in the shape (n, 5): angle, speed, side, top and elevation"
        raise ValueError(f"strokes: expected {wanted}; found {rows.dtype} in {rows.shape}")
    rows = np.require(rows, np.float32 if rows.dtype == np.float32 else np.float64, ["ALIGNED"])
    text = encode(scene)
    ids, n = np.array(_native.ids(text, physics)), len(rows)
    out = np.empty((n, len(ids), 2), np.float64), np.empty((n, len(ids)), np.int16), np.empty(n, np.int16)
    _native.simulate_many(text, physics, rows, out, whole("threads", threads), raise_cue)
    return Ends(ids, *out)


@dataclass(frozen=True, repr=False)
class Diagram:
    """A notebook shows it as a picture."""

    svg: str

    def _repr_svg_(self) -> str:
        return self.svg


def draw(scene: Json, *, physics: Physics = None) -> Diagram:
    """The scene, with the paths of its shot if it has one."""
    return Diagram(_native.draw(encode(scene), physics))
