"""Scenes and results cross to the engine as JSON."""

import operator
from collections.abc import Mapping
from os import PathLike
from typing import Any, TypeAlias

import orjson

Json: TypeAlias = Mapping[str, Any]
#: A preset's name or file, as `--physics` takes it.
Physics: TypeAlias = str | PathLike[str] | None


def encode(value: Json) -> bytes:
    try:
        return orjson.dumps(value, default=_plain)
    except orjson.JSONEncodeError as error:
        raise ValueError(f"cannot be written as JSON: {error}") from None


def _plain(value: Any) -> Any:
    return dict(value) if isinstance(value, Mapping) else value.tolist()


def decode(text: bytes) -> dict[str, Any]:
    result: dict[str, Any] = orjson.loads(text)
    return result


def whole(name: str, number: int, bits: int = 64) -> int:
    """Refuses what the engine's unsigned numbers cannot hold."""
    if not 0 <= operator.index(number) < 1 << bits:
        raise ValueError(f"{name}: expected a whole number from 0 to {(1 << bits) - 1}")
    return operator.index(number)


def opening(scene: Json | None, game: str | None, seed: int, table: str | Json | None, rules: Json) -> bytes:
    """A scene, or else a rack, with what the other arguments say laid over it."""
    if scene is None:
        rack = {"seed": seed, "gap": rules["rack_gap"]} if "rack_gap" in rules else {"seed": seed}
        scene = {"rack": rack, "game": {"name": "8-ball"}}
    start, rules = {**scene}, rules if game is None else {**rules, "name": game}
    if table is not None:
        start["table"] = table
    # What is no mapping is left for the engine to refuse.
    if rules and isinstance(own := scene.get("game") or {}, Mapping):
        start["game"] = {**own, **rules}
    return encode(start)
