"""Times the Python package beside `ghostball bench`, and beside pooltool if that is installed.

python_speed.py BINARY
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import ghostball as gb

ROUNDS = 7
#: Plays, and gives its shots a second.
Job = Callable[[], float]

scenes = [json.loads(line) for line in Path("tests/cases/speed-midgame.jsonl").read_text().splitlines()]
random = np.random.default_rng(0)


def timed(count: int, work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return count / (time.perf_counter() - started)


def at_rest(scene: dict[str, Any]) -> dict[str, Any]:
    return {**scene, "balls": [{"id": ball["id"], "position": ball["position"]} for ball in scene["balls"]]}


def strokes_at_balls(scene: dict[str, Any], count: int) -> Any:
    """Level centre hits at any thickness of any ball, which send the cue ball off as fast as the workload does."""
    cue, *others = (complex(*ball["position"]) for ball in scene["balls"])
    lines = random.choice(others, count) - cue
    angles = np.angle(lines) + np.arcsin(random.uniform(-0.057, 0.057, count) / abs(lines))
    speeds = random.choice([np.hypot(*other["balls"][0]["velocity"]) / 1.3 for other in scenes], count)
    return np.column_stack([np.degrees(angles), speeds, np.zeros((count, 3))])


batches = [(at_rest(scene), strokes_at_balls(scene, 5000)) for scene in scenes[:20]]


def many(threads: int) -> Job:
    return lambda: timed(100_000, lambda: [gb.simulate_many(*batch, threads=threads) for batch in batches])


def bench(folder: str) -> Job:
    file = Path(folder, "strokes.jsonl")
    shots = ({**scene, "shot": {"angle": row[0], "speed": row[1]}} for scene, rows in batches for row in rows)
    file.write_text("\n".join(map(json.dumps, shots)))
    return lambda: float(
        json.loads(subprocess.check_output([sys.argv[1], "bench", file, "--json"]))["shots_per_second"]
    )


def one_by_one() -> None:
    for scene in scenes:
        gb.simulate(scene)


def games() -> Job:
    """Whole games of 8-ball, with their breaks, as `casual` has played them."""
    played, player = [], gb.Player("casual")
    for seed in range(40):
        game, actions = gb.Game("8-ball", seed), []
        while not game.over:
            actions.append(player.choose(game))
            game.play(actions[-1])
        played.append(actions)

    def again() -> None:
        for seed, actions in enumerate(played):
            game = gb.Game("8-ball", seed)
            for action in actions:
                game.play(action)

    return lambda: timed(sum(map(len, played)), again)


def vector() -> Job:
    """Whole games of 8-ball, with level strokes in any direction at up to half the top speed."""
    envs = gymnasium.make_vec("ghostball/Pool-v0", 256, opponent=None)
    envs.reset(seed=0)
    actions = random.uniform(-1, [1, 0, 1, 1, 0, 1, 1, 1], (200, 256, 8))
    return lambda: timed(200 * 256, lambda: [envs.step(rows)[1] for rows in actions])


def peer() -> Job:
    import pooltool
    from pooltool.objects.table.specs import PocketTableSpecs

    table, systems = pooltool.Table.from_table_specs(PocketTableSpecs(l=2.54, w=1.27)), []
    for scene in scenes[:200]:
        # Its table's long side is y.
        balls = {ball["id"]: pooltool.Ball.create(ball["id"], xy=ball["position"][::-1]) for ball in scene["balls"]}
        balls["cue"].state.rvw[1, :2] = scene["balls"][0]["velocity"][::-1]
        balls["cue"].state.s = pooltool.constants.sliding
        systems.append(pooltool.System(table=table, balls=balls, cue=pooltool.Cue(cue_ball_id="cue")))

    def play() -> float:
        fresh = [system.copy() for system in systems]
        return timed(len(fresh), lambda: [pooltool.simulate(one, inplace=True, max_events=5000) for one in fresh])

    return play


with tempfile.TemporaryDirectory() as folder:
    jobs: dict[str, Job] = {
        "ghostball bench": bench(folder),
        "simulate_many": many(1),
        "simulate_many, two threads": many(2),
        "simulate": lambda: timed(len(scenes), one_by_one),
        "Game.play": games(),
        "vector environment": vector(),
    }
    if find_spec("pooltool"):
        jobs["pooltool"] = peer()
    # The first round warms up.
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(1 + ROUNDS)][1:]

for name in jobs:
    print(f"{name:28}{statistics.median(rates[name] for rates in rounds):10.0f} a second", end="")
    for other in ("ghostball bench", "simulate_many", "pooltool"):
        if other in jobs:
            print(f"{statistics.median(rates[name] / rates[other] for rates in rounds):10.2f} x {other}", end="")
    print()
