import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/programs.md").read_text(encoding="utf-8")


def example(name, size):
    printed = subprocess.check_output([sys.executable, ROOT / "examples" / name, str(size)], text=True)
    return [int(number) for number in re.findall(r"\b\d+\b", printed)]


def test_its_python_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(blocks) >= 3
    exec("\n".join(blocks), {})


@pytest.mark.usefixtures("on_path")
def test_its_commands_print_what_it_says():
    sessions = re.findall(r"```console\n\$ (.*?)(?<!\\)\n(.*?)```", PAGE, re.DOTALL)
    assert len(sessions) >= 2
    for command, printed in sessions:
        assert subprocess.check_output(command, shell=True, cwd=ROOT, text=True).startswith(printed)


def test_the_search_beats_the_beginner():
    wins, games = example("search.py", 30)
    assert wins > 0.65 * games


def test_the_agent_learns():
    before, after = example("learn.py", 25)
    assert after > 2 * before > 0


def test_ray_plays_the_same_games(monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", "local")
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    *wins, same, games = example("tournament.py", 4)[-5:]
    assert sum(wins) == same == games == 12
