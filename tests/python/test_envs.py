import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from test_games import GAMES

import ghostball as gb
from ghostball.envs import PoolAECEnv

POOL = "ghostball:ghostball/Pool-v0"


def actions(*shape):
    return np.random.default_rng(0).uniform(-1, 1, (*shape, 8))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("opponent", [None, "beginner"])
def test_gymnasium_accepts_it(game, opponent):
    check_env(gymnasium.make(POOL, game=game, opponent=opponent).unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_it(game):
    api_test(PoolAECEnv(game), num_cycles=1000)
    seed_test(lambda: PoolAECEnv(game), num_cycles=50)


@pytest.mark.parametrize("game", GAMES)
def test_any_numbers_are_an_action_and_observations_stay_in_their_space(game):
    envs = gymnasium.make_vec(POOL, 50, game=game, opponent=None)
    envs.reset(seed=0)
    assert all(envs.step(1.2 * rows)[0] in envs.observation_space for rows in actions(200, 50))


@pytest.mark.parametrize("options", [{"opponent": "casual"}, {"opponent": None, "max_episode_steps": 7}])
def test_the_vector_environment_is_so_many_single_ones(options):
    ours, theirs = (
        gymnasium.make_vec(POOL, 3, mode, game="9-ball", **options) for mode in ("vector_entry_point", "sync")
    )
    np.testing.assert_array_equal(ours.reset(seed=4)[0], theirs.reset(seed=4)[0])
    ends = 0
    for rows in actions(40, 3):
        steps = ours.step(rows)[:4], theirs.step(rows)[:4]
        np.testing.assert_equal(*steps)
        ends += (steps[0][2] | steps[0][3]).sum()
    assert ends > 3


def test_a_good_stroke_scores_and_random_ones_lose(scene):
    shot = gb.suggest(scene, "casual")["shots"][0]["shot"]
    env = gymnasium.make(POOL, scene=scene, opponent=None)
    env.reset(seed=0)
    action = [(shot["angle"] / 180 + 1) % 2 - 1, shot["speed"] / 4.5 - 1, 0, 2 * shot["top"], 0, 0, 0, 0]
    assert env.step(action)[1:] == (1, False, False, {"scored": True, "foul": False})

    envs = gymnasium.make_vec(POOL, 10, opponent="club")
    envs.reset(seed=0)
    rewards = np.array([envs.step(rows)[1] for rows in actions(20, 10)])
    assert (rewards == -1).sum() > 10 + 5 * (rewards == 1).sum()


def test_stroke_error_follows_the_seed(scene):
    def end(seed, noise):
        env = gymnasium.make(POOL, scene=scene, opponent=None, noise=noise)
        env.reset(seed=seed)
        return env.step([-0.2, -0.7, 0, 0, 0, 0, 0, 0])[0].tolist()

    assert end(1, 0) == end(2, 0) != end(1, 1) == end(1, 1) != end(2, 1)


@pytest.mark.parametrize("again", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copy_goes_on_alike_and_apart(again):
    env, (first, second) = gymnasium.make(POOL, opponent="beginner").unwrapped, actions(2)
    env.reset(seed=1)
    env.step(first)
    other = again(env)
    np.testing.assert_equal(other.step(second), env.step(second))


def test_a_bad_action_is_refused():
    env = gymnasium.make(POOL).unwrapped
    for action in ([0] * 5, [np.nan] * 8):
        with pytest.raises(ValueError, match="action"):
            env.step(action)
