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


def racked(game: str, seed: int, table: str | Json | None, rules: Json) -> Json:
    rack = {"seed": seed, "gap": rules["rack_gap"]} if "rack_gap" in rules else {"seed": seed}
    return {"table": table, "rack": rack, "game": {**rules, "name": game}}
