"""A round robin on Ray's workers, beside the same in one process: python tournament.py [GAMES_A_PAIR]

With RAY_ADDRESS set it uses that cluster, whose machines need the package. Otherwise it uses this machine's cores.
"""

import os
import sys
from collections import Counter
from itertools import combinations

import ray

import ghostball as gb

PLAYERS = {name: gb.Player(name) for name in ("beginner", "casual", "club")}


def play(players: list[gb.Player], seed: int) -> gb.Game:
    game = gb.Game("9-ball", seed)
    while not game.over:
        game.play(players[game.shooter].choose(game))
    return game


rounds = int(sys.argv[1]) if sys.argv[1:] else 50
fixtures = [pair[::-1] if number % 2 else pair for number in range(rounds) for pair in combinations(PLAYERS, 2)]
jobs = [([PLAYERS[name] for name in pair], seed) for seed, pair in enumerate(fixtures)]

ray.init(os.environ.get("RAY_ADDRESS", "local"), include_dashboard=False)
play_elsewhere = ray.remote(play)
games: list[gb.Game] = ray.get([play_elsewhere.remote(*job) for job in jobs])

wins = Counter(pair[game.winner] for pair, game in zip(fixtures, games, strict=True) if game.winner is not None)
print(", ".join(f"{name} {wins[name]}" for name in PLAYERS))
same = sum(game.scene() == play(*job).scene() for game, job in zip(games, jobs, strict=True))
print(f"{same} of {len(games)} games end exactly as they do in one process")
