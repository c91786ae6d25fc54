"""Times each feature through each interface, on a usual input and on one ten times larger, and prints the table.

bench.py TARGET [--seed N] [--only INTERFACE...]

The inputs come from the seed, which is fresh unless it is given. The window's and the page's parts are programs of
their own, which get the inputs' folder and print `timed SECONDS FEATURE`.
"""

import argparse
import json
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import ghostball as gb

Times = Iterator[tuple[str, float]]

#: With the usual input.
FEATURES = {
    "simulate": "1,000 shots",
    "suggest": "a position",
    "review": "a game of 14.1 to 15",
    "puzzles": "that game",
    "recording": "that game",
    "fit": "5 shots",
    "render": "a diagram of 16 balls",
    "saved games, unindexed": "100 games",
    "saved games": "100 games",
    "starting": "100 games",
}


def output(*command: object, **options: Any) -> str:
    return str(subprocess.check_output(list(map(str, command)), text=True, **options))


def seconds(work: Callable[[], object]) -> float:
    """The median of up to five rounds, in about two seconds."""
    rounds: list[float] = []
    while len(rounds) < 5 and sum(rounds) < 2:
        started = time.perf_counter()
        work()
        rounds.append(time.perf_counter() - started)
    return statistics.median(rounds)


def scene_of(balls: int) -> dict[str, Any]:
    spots = random.sample([[0.1 + 0.09 * x, 0.1 + 0.09 * y] for x in range(27) for y in range(13)], balls)
    placed = [{"id": place or "cue", "position": spot} for place, spot in enumerate(spots)]
    angle = math.degrees(math.atan2(spots[1][1] - spots[0][1], spots[1][0] - spots[0][0]))
    return {"balls": placed, "shot": {"angle": angle + random.uniform(-1, 1), "speed": random.uniform(1, 3)}}


def tracks(shots: int) -> Iterator[str]:
    """As a camera sees them, on a slower cloth than the fit starts from."""
    yield "shot,ball,t,x,y"
    for shot in range(shots):
        scene = scene_of(2) | {"physics": {"rolling_friction": 0.013}}
        before = [{"time": -0.1, "balls": scene["balls"]}]
        for frame in before + gb.simulate(scene, sample=60)["frames"][:-1]:
            for ball in frame["balls"]:
                x, y = (random.gauss(value, 0.001) for value in ball["position"][:2])
                yield f"{shot},{ball['id']},{frame['time']:.4f},{x:.4f},{y:.4f}"


def match(size: int, *more: object) -> list[object]:
    terms = ["--game", "14.1", "--points", 15 * size, "--players", "club,club", "--games", 1, "--seed", options.seed]
    return [BINARY, "match", *terms, *more]


def make_inputs(size: int) -> None:
    write_lines("shots.jsonl", [scene_of(10) for _ in range(1000 * size)])
    write_lines("positions.jsonl", [{"balls": scene_of(16)["balls"]} for _ in range(size)])
    write_lines("crowd.json", [scene_of(16 * size)])
    Path("tracks.csv").write_text("\n".join(tracks(5 * size)))
    output(*match(size, "--record", "long"))
    next(Path("long").iterdir()).rename("long.json")
    games = ["--games", 100 * size, "--seed", options.seed, "--record", "ghostball/games"]
    output(BINARY, "match", "--players", "casual,casual", "--budget", 0.1, *games)


def write_lines(file: str, scenes: list[dict[str, Any]]) -> None:
    Path(file).write_text("\n".join(map(json.dumps, scenes)))


def read_lines(file: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in Path(file).read_text().splitlines()]


def command(size: int) -> Times:
    def run(line: str) -> float:
        return seconds(lambda: output(BINARY, *line.split(), stderr=subprocess.DEVNULL))

    yield "simulate", run("simulate shots.jsonl --json")
    yield "suggest", run("suggest positions.jsonl --json")
    yield "review", run("review long.json --json")
    yield "puzzles", run("puzzles long.json --json")
    yield "recording", seconds(lambda: output(*match(size, "--record", tempfile.mkdtemp(dir="."))))
    yield "fit", run("fit tracks.csv --table pool-9ft --json")
    yield "render", run("render crowd.json --out crowd.png")
    yield "saved games", seconds(lambda: output(BINARY, "replay", "--check", "long.json"))
    yield "starting", run("--version")


def python(_: int) -> Times:
    shots, positions, [crowd] = map(read_lines, ["shots.jsonl", "positions.jsonl", "crowd.json"])
    game = gb.Game.load("long.json")
    yield "simulate", seconds(lambda: list(map(gb.simulate, shots)))
    yield "suggest", seconds(lambda: list(map(gb.suggest, positions)))
    yield "recording", seconds(lambda: game.save("copy.json"))
    yield "render", seconds(lambda: gb.draw(crowd))
    yield "saved games", seconds(lambda: gb.Game.load("long.json"))
    yield "starting", seconds(lambda: output(sys.executable, "-c", "import ghostball"))


def server(size: int) -> Times:
    def start(*arguments: object) -> tuple[subprocess.Popen[str], dict[str, str]]:
        running = subprocess.Popen(list(map(str, [BINARY, *arguments, "--json"])), stdout=subprocess.PIPE, text=True)
        assert running.stdout
        return running, json.loads(running.stdout.readline())

    def play(url: str) -> None:
        host, room = start("join", url, "--player", "club", "--game", "14.1", "--points", 15 * size)
        with host:
            output(BINARY, "join", room["invite"], "--player", "club", "--record", "online.json")

    # The second start has the first one's rooms.
    for is_first in (True, False):
        started = time.perf_counter()
        running, said = start("serve", "--port", 0, "--database", "sqlite:rooms.sqlite")
        starting = time.perf_counter() - started
        with running:
            try:
                yield ("recording", seconds(partial(play, said["url"]))) if is_first else ("starting", starting)
            finally:
                running.terminate()


def part(*command: object) -> Times:
    printed = output(*command, cwd=ROOT, env=os.environ | {"INPUTS": str(Path.cwd()), "TARGET": str(TARGET)})
    return ((feature, float(taken)) for taken, feature in re.findall(r"timed ([\d.]+) (.+)", printed))


def window(_: int) -> Times:
    yield from part("cargo", "test", "--locked", "--quiet", "--lib", "--", "--ignored", "--nocapture", "timing")
    yield from part("sh", "scripts/first-frame.sh", TARGET / "debug/ghostball")


def page(_: int) -> Times:
    return part("node", "tests/web/timing.js")


INTERFACES = {interface.__name__: interface for interface in (command, python, server, window, page)}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("target", type=Path)
parser.add_argument("--seed", type=int, default=random.randrange(10**6))
parser.add_argument("--only", nargs="+", choices=INTERFACES, default=list(INTERFACES))
options = parser.parse_args()
ROOT, TARGET = Path.cwd(), options.target.resolve()
BINARY = TARGET / "release/ghostball"

found: dict[tuple[str, str], list[str]] = {}
for size in (1, 10):
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    try:
        random.seed(options.seed)
        make_inputs(size)
        print(f"Size {size}: a game of {len(json.loads(Path('long.json').read_text())['turns'])} turns")
        for name in options.only:
            for feature, taken in INTERFACES[name](size):
                found.setdefault((feature, name), []).append(f"{float(f'{taken:.2g}'):g}")
    finally:
        os.chdir(ROOT)
        shutil.rmtree(folder)

print(f"Seconds for the usual input and for ten times as much, from seed {options.seed}\n")
print("| Feature | Usual input |", " | ".join(name.title() for name in options.only), "|")
print("|---" * (2 + len(options.only)) + "|")
for feature, usual in FEATURES.items():
    cells = ("; ".join(found.get((feature, name), [])) for name in options.only)
    print(f"| {feature.capitalize()} | {usual} |", " | ".join(cells), "|")
