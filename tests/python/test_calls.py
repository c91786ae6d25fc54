import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from xml.etree import ElementTree

import numpy as np
import pytest

import ghostball as gb

KEYS = ["angle", "speed", "side", "top", "elevation"]


def strokes(count):
    return np.random.default_rng(1).uniform([0, 0.2, -0.4, -0.4, 0], [360, 9, 0.4, 0.4, 30], (count, 5))


def test_the_calls_give_what_the_commands_do(scene, command):
    advice = gb.suggest(scene, player="club:noise=1", seed=3, physics="bar")
    assert advice == command(["suggest", "-", "--player", "club:noise=1", "--seed", "3", "--physics", "bar"], scene)
    scene |= advice["shots"][0]
    assert gb.simulate(scene, sample=2, contacts=True) == command(["simulate", "-", "--sample=2", "--contacts"], scene)
    assert gb.referee(scene) == command(["referee", "-"], scene)


@pytest.mark.parametrize("call", ["simulate", "suggest", "referee"])
@pytest.mark.parametrize(
    "change", [{"tabel": "snooker"}, {"shot": {"angle": 0, "speed": -1}}, {"balls": [{"id": 1, "position": [9, 9]}]}]
)
def test_bad_input_has_the_message_of_the_command(scene, command, call, change):
    with pytest.raises(ValueError) as raised:
        getattr(gb, call)(scene | change)
    assert command([call, "-"], scene | change) == f"error: standard input, line 1: {raised.value}"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda scene: gb.simulate([scene]), "not a list"),
        (lambda scene: gb.simulate({"balls": {1, 2}}), "JSON"),
        (lambda scene: gb.simulate(scene | {"shot": {"angle": np.nan, "speed": 1}}), "shot.angle"),
        (lambda scene: gb.simulate(scene, until=np.nan), "until"),
        (lambda scene: gb.simulate(scene, physics="bra"), "bar"),
        (lambda scene: gb.suggest(scene, "clubb"), "did you mean `club`"),
        (lambda scene: gb.suggest(scene, seed=-1), "seed"),
        (lambda scene: gb.simulate_many(scene, [[1, 2, 3]]), r"\(n, 5\)"),
        (lambda scene: gb.simulate_many(scene, [["1"] * 5]), r"\(n, 5\)"),
        (lambda scene: gb.simulate_many(scene, [*strokes(900), [0, np.inf, 0, 0, 0]], 2), r"strokes\[900\]: inf"),
        (lambda scene: gb.simulate_many(scene, strokes(1), threads=0), "threads"),
        (lambda scene: gb.simulate_many({"balls": []}, strokes(1)), "no ball with the id `cue`"),
    ],
)
def test_other_bad_input_names_its_cause(scene, call, cause):
    with pytest.raises(ValueError, match=cause):
        call(scene)


def test_numpy_numbers_and_arrays_serve_in_a_scene(scene):
    plain = scene | {"shot": {"angle": 20, "speed": 2.5}}
    balls = [{"id": ball["id"], "position": np.array(ball["position"])} for ball in scene["balls"]]
    assert gb.simulate({"balls": balls, "shot": {"angle": np.int64(20), "speed": np.float32(2.5)}}) == gb.simulate(
        plain
    )


def test_many_strokes_end_as_each_does_alone(scene):
    scene["balls"].reverse()
    rows = strokes(1500)
    out = gb.simulate_many(scene, rows, threads=3)
    assert list(out.ids) == ["9", "8", "1", "cue"]
    for row, positions, pockets, first in zip(rows, out.positions, out.pocket, out.first_hit, strict=True):
        alone = gb.simulate(scene | {"shot": dict(zip(KEYS, row, strict=True))})
        np.testing.assert_array_equal(positions, [ball.get("position", [np.nan] * 2) for ball in alone["balls"]])
        assert list(pockets) == [ball.get("pocket", -1) for ball in alone["balls"]]
        hits = [set(event["balls"]) for event in alone["events"] if event["kind"] == "ball"]
        assert hits[:1] == ([{"cue", out.ids[first]}] if first >= 0 else [])
    assert (out.pocket >= 0).any() and (out.first_hit >= 0).any()


def test_any_layout_of_the_strokes_gives_the_same(scene):
    rows = strokes(20).round()[:, [0, 1]] @ np.eye(2, 5)
    wanted = gb.simulate_many(scene, rows).positions
    for other in [rows.tolist(), rows.astype("f4"), rows.astype(">f8"), rows.astype(int), np.asfortranarray(rows)]:
        np.testing.assert_array_equal(gb.simulate_many(scene, other).positions, wanted)
    assert gb.simulate_many(scene, rows[:0]).positions.shape == (0, 4, 2)


def test_a_raised_cue_plays_as_in_a_game(scene):
    scene["balls"][0]["position"] = [0.04, 0.6]
    ends = [
        gb.simulate_many(scene, [[17.4, 2, 0, -0.4, 0]], raise_cue=raised).positions[0, 2] for raised in (True, False)
    ]
    after = gb.referee(scene | {"shot": {"angle": 17.4, "speed": 2, "top": -0.4}})["after"]["balls"]
    eight = next(ball["position"] for ball in after if ball["id"] == "8")
    assert [list(end) == eight for end in ends] == [True, False]


def test_a_diagram_is_svg_that_keeps_an_id_as_text(scene):
    scene["balls"][1]["id"] = "<b>"
    picture = ElementTree.fromstring(gb.draw(scene | {"shot": {"angle": 0, "speed": 1}})._repr_svg_())
    assert "<b>" in picture.itertext()


def test_other_threads_run_meanwhile(scene):
    worker = threading.Thread(target=gb.simulate_many, args=(scene, strokes(200_000)))
    worker.start()
    ticks = 0
    while worker.is_alive():
        ticks += 1
        time.sleep(0.001)
    assert ticks > 30


@pytest.mark.parametrize(
    "call",
    [
        "gb.simulate_many(game.scene(), np.broadcast_to([0.0, 8, 0, 0, 0], (10**7, 5)), threads=2)",
        "gb.suggest(game.scene(), 'champion:budget=100')",
        "gb.Player('champion:budget=100').choose(game)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    # A job that a script starts in the background would ignore the signal.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{listen}; import ghostball as gb, numpy as np; game = gb.Game(); print(flush=True); {call}"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        time.sleep(0.5)
        child.send_signal(signal.SIGINT)
        try:
            assert b"KeyboardInterrupt" in child.communicate(timeout=10)[1]
        finally:
            child.kill()


def test_a_fork_can_search(scene):
    advice = gb.suggest(scene, "club")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(gb.suggest, (scene, "club")).get(60) == advice
