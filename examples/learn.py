"""An agent that learns to pot a ball, with scikit-learn: python learn.py [ROUNDS]

It tries aims, and learns to repeat those that scored. It is told where the pockets are, and nothing of how to aim.
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

Array = NDArray[Any]

# Places on the cloth are complex numbers here.
POCKETS = np.array([0, 1.27, 2.54, 2.54 + 1.27j, 1.27 + 1.27j, 1.27j])
# How far to aim beside the ball's centre, in metres.
AIMS = np.linspace(-0.056, 0.056, 57)
TABLES = 20_000
SCENE = {"balls": [{"id": "cue", "position": [1, 1]}, {"id": 9, "position": [2, 1]}], "game": {"name": "9-ball"}}

envs = gymnasium.make_vec("ghostball:ghostball/Pool-v0", TABLES, opponent=None, scene=SCENE, scatter=True)
random = np.random.default_rng(0)
policy = MLPClassifier((128, 128), batch_size=128, learning_rate_init=0.002, random_state=0)


def play(seed: int, explores: bool) -> tuple[Array, Array, Array]:
    """One stroke at each table: what the agent saw, its aim, and whether that scored."""
    seen: Array = envs.reset(seed=seed * TABLES)[0]
    cue, ball = seen[:, 0] + 1j * seen[:, 1], seen[:, 36] + 1j * seen[:, 37]
    line = ball - cue
    # The three pockets that lie most nearly beyond the ball, as the shooter sees them.
    ahead = (POCKETS - ball[:, None]) * (abs(line) / line)[:, None]
    ahead = np.take_along_axis(ahead, abs(np.angle(ahead)).argsort()[:, :3], axis=1)
    features = np.column_stack([3 * np.angle(ahead), abs(ahead), abs(line)])

    chances = policy.predict_proba(features) if hasattr(policy, "classes_") else np.ones((TABLES, len(AIMS)))
    aims = (np.log(chances + 1e-4) + random.gumbel(size=chances.shape) * explores).argmax(axis=1)
    actions = np.zeros((TABLES, 8))
    actions[:, 0], actions[:, 1] = (np.angle(line) + AIMS[aims] / abs(line)) / np.pi, -0.4
    rewards: Array = envs.step(actions)[1]
    return features, aims, rewards > 0


print(f"Aiming at random, it pots {play(0, explores=True)[2].mean():.0%}")
for seed in range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 1000)):
    features, aims, scored = play(seed, explores=True)
    policy.partial_fit(features[scored], aims[scored], classes=range(len(AIMS)))
print(
    f"After training, it pots {play(0, explores=False)[2].mean():.0%} of the same layouts, which it has not learnt from"
)
