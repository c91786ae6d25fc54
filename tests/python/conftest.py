import json
import os
import subprocess
from pathlib import Path

import pytest

BINARY = Path(os.environ["GHOSTBALL"]).resolve()


@pytest.fixture
def scene():
    balls = {"cue": [1.9, 0.5], "1": [2.3, 0.2], "8": [1.0, 0.9], "9": [0.5, 0.4]}
    return {"balls": [{"id": id, "position": spot} for id, spot in balls.items()], "game": {"group": "solids"}}


@pytest.fixture
def command():
    """What the binary answers to a scene, or its message."""

    def run(arguments, scene=None):
        done = subprocess.run([BINARY, *arguments, "--json"], input=json.dumps(scene), capture_output=True, text=True)
        return json.loads(done.stdout) if done.returncode == 0 else done.stderr.strip()

    return run


@pytest.fixture
def on_path(monkeypatch):
    monkeypatch.setenv("PATH", str(BINARY.parent), prepend=os.pathsep)
