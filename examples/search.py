"""A search over simulate_many that beats `beginner` at 8-ball: python search.py [GAMES]"""

import sys

import numpy as np

import ghostball as gb

STROKES = np.array([[angle, speed, 0, 0, 0] for speed in (1.5, 2.5, 4) for angle in np.arange(0, 360, 0.1)])


def choose(game: gb.Game) -> dict[str, object]:
    if game.choices:
        return {"choice": game.choices[0]}
    out = gb.simulate_many(game.scene(), STROKES, raise_cue=True)
    on, down = np.isin(out.ids, game.balls_on), np.isnan(out.positions[:, :, 0])
    legal = (out.first_hit >= 0) & on[out.first_hit] & ~down[:, np.isin(out.ids, ["cue", "8"]) & ~on].any(axis=1)
    # A stroke is as good as its neighbours are, since the arm is not exact.
    score = np.convolve(legal * (0.1 + down[:, on].any(axis=1)), np.hanning(11), "same")
    return game.deliver({"shot": dict(zip(["angle", "speed"], STROKES[score.argmax()], strict=False))})


games, wins, beginner = int(sys.argv[1]) if sys.argv[1:] else 100, 0, gb.Player("beginner")
for seed in range(games):
    game, own = gb.Game("8-ball", seed), seed % 2
    while not game.over:
        game.play(choose(game) if game.shooter == own else beginner.choose(game))
    wins += game.winner == own
print(f"{wins} of {games} games won")
