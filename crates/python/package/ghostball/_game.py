"""A game with its referee and its record, and our computer players."""

import secrets
from collections.abc import Sequence
from os import PathLike
from typing import Any

import orjson

from . import _native
from ._json import Json, Physics, decode, encode, opening, whole
from ._shots import draw


class Game:
    """A game between players 0 and 1, of 8-ball by default. Player 0 breaks.

    `seed` gives the racks, the players' thinking and the stroke error. `rules` are keys of a scene's `game`, such as
    `rules="apa"`, `lag=True` or `breaks="winner"`. With a `scene` it starts from that position, and any game, table or
    rules replace the scene's. `race` is the games that win a match, or each player's, as in `(5, 3)`.
    `players` only names the two in the record.
    """

    def __init__(
        self,
        game: str | None = None,
        seed: int | None = None,
        *,
        table: str | Json | None = None,
        physics: Physics = None,
        scene: Json | None = None,
        players: Sequence[str] = ("", ""),
        race: int | tuple[int, int] = 1,
        **rules: Any,
    ) -> None:
        seed = secrets.randbelow(10**9) if seed is None else whole("seed", seed)
        games = "-".join(map(str, race)) if isinstance(race, tuple | list) else str(race)
        self._game = _native.Game.start(opening(scene, game, seed, table, rules), physics, seed, players, games)

    @classmethod
    def load(cls, file: str | PathLike[str]) -> "Game":
        """Goes on from the end of a record."""
        return cls._of(_native.Game.load(file))

    @classmethod
    def _of(cls, native: _native.Game) -> "Game":
        game = cls.__new__(cls)
        game._game = native
        return game

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def winner(self) -> int | None:
        """0 or 1; None until the end, and after a draw."""
        return self._game.winner

    @property
    def wins(self) -> list[int]:
        """Each player's games in the match so far."""
        return self._game.wins

    @property
    def match_over(self) -> bool:
        return self._game.match_over

    def next_game(self) -> "Game":
        """The game that follows this one in its match, or after that the first of another."""
        return self._of(self._game.next_game())

    @property
    def shooter(self) -> int:
        """Who shoots or chooses next."""
        return self._game.shooter

    @property
    def turns(self) -> int:
        """How many have been taken."""
        return self._game.turns

    @property
    def choices(self) -> list[str]:
        """What the rules are offering. Empty when a shot is due."""
        return self._game.choices

    @property
    def balls_on(self) -> list[str]:
        """The balls that the shooter may hit first."""
        return self._game.balls_on

    def scene(self) -> dict[str, Any]:
        """The position. A cue ball in hand stands where a shot without a `place` is played from."""
        return decode(self._game.scene())

    def play(self, action: Json) -> list[Any]:
        """Plays `{"shot": {...}}` or `{"choice": ...}` exactly, as `referee` does, and gives the ruling.

        A pot that has to be called needs a `"declaration": {"call": {"ball": "1", "pocket": 3}}`. `deliver` adds one.
        """
        ruling: list[Any] = orjson.loads(self._game.play(encode(action)))
        return ruling

    def deliver(self, answer: Json, noise: float = 1) -> dict[str, Any]:
        """The action that a match makes of a bot's answer: with stroke error, and calling what it is meant to pot."""
        return decode(self._game.deliver(encode(answer), noise))

    def save(self, file: str | PathLike[str]) -> None:
        """Writes the record, for `ghostball replay` and `review`."""
        self._game.save(file)

    def __copy__(self) -> "Game":
        return self._of(self._game.copy())

    def __deepcopy__(self, memo: object) -> "Game":
        return self.__copy__()

    def _repr_svg_(self) -> str:
        return draw(self.scene()).svg


class Player:
    """One of our levels, with any settings, as in `club` or `pro:noise=0.5`."""

    def __init__(self, player: str) -> None:
        self._text, self._thinker = player, _native.Thinker(player)

    def choose(self, game: Game) -> dict[str, Any]:
        """Its action for `Game.play`. The `shot` has the player's stroke error, and `intended` has none."""
        if not isinstance(game, Game):
            raise TypeError("expected a Game; `Game(scene=...)` makes one of a scene")
        return decode(self._thinker.choose(game._game))

    def __reduce__(self) -> tuple[type["Player"], tuple[str]]:
        return type(self), (self._text,)

    def __repr__(self) -> str:
        return f"Player({self._text!r})"
