import copy
import pickle

import pytest

import ghostball as gb
from ghostball.envs import PoolEnv

GAMES = ["8-ball", "9-ball", "10-ball", "14.1", "heyball", "blackball", "snooker", "3-cushion", "one-pocket", "6-red"]


def play(game, turns=10**6, player="casual"):
    while not game.over and game.turns < turns:
        game.play(gb.Player(player).choose(game))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_chain_of_referee_calls_is_the_same_game_and_its_record_is_valid(name, command, tmp_path):
    game, player = gb.Game(name, seed=2, points_to_win=12, players=("beginner", "mine")), gb.Player("beginner")
    scene = game.scene()
    while not game.over:
        action = player.choose(game)
        verdict = gb.referee(scene | action)
        scene = verdict["after"]
        assert (game.play(action), game.scene()) == (verdict["ruling"], scene)
    game.save(tmp_path / "game.json")
    check = command(["replay", "--check", tmp_path / "game.json"])
    assert (check["turns"], check["winner"], check["finished"]) == (game.turns, game.winner, True)
    assert gb.Game.load(tmp_path / "game.json").scene() == scene


@pytest.mark.parametrize("again", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copy_goes_on_alike_and_apart(again):
    game = play(gb.Game("9-ball", seed=5, physics="bar", table="pool-7ft"), 3)
    other, player = again(game), gb.Player("pro:noise=3")
    assert again(player).choose(other) == player.choose(game)
    assert play(other).turns > game.turns == 3
    assert play(game).scene() == other.scene()


def test_a_loaded_game_goes_on_with_its_physics_and_its_seed(tmp_path):
    for turns in (0, 2):
        game = play(gb.Game("9-ball", seed=1, physics="bar"), turns)
        game.save(tmp_path / "game.json")
        assert play(gb.Game.load(tmp_path / "game.json")).scene() == play(game).scene()


def test_a_refused_action_changes_nothing(scene):
    game = gb.Game(scene=scene)
    before, shot = game.scene(), {"angle": 0, "speed": 1}
    for action, cause in [
        ({}, "missing key `shot`"),
        ({"choice": "accept"}, "waiting for a shot"),
        ({"shot": shot, "place": [1, 1]}, "not in hand"),
        ({"shot": shot, "declaraton": "safety"}, "did you mean `declaration`"),
        ({"shot": shot | {"speed": 20}}, "top speed"),
    ]:
        with pytest.raises(ValueError, match=cause):
            game.play(action)
    assert (game.scene(), game.turns) == (before, 0)


def test_the_other_arguments_hold_for_a_scene_too(scene):
    bare = {"balls": scene["balls"]}
    assert gb.Game("9-ball", scene=bare).scene()["game"]["name"] == "9-ball"
    assert PoolEnv("9-ball", scene=bare).scene()["game"]["name"] == "9-ball"
    assert gb.Game(scene={"rack": {"game": "10-ball"}}).scene()["game"]["name"] == "10-ball"
    changed = gb.Game(scene=scene, calls="none", table="pool-9ft").scene()["game"]
    assert (changed["calls"], changed["group"]) == ("none", "solids")
    with pytest.raises(ValueError, match="not played on"):
        gb.Game(scene=scene, table="carom")
    with pytest.raises(ValueError, match="bogus"):
        gb.Game(scene=scene, bogus=1)


def test_delivering_adds_error_and_calls_the_pot(scene):
    game, shot = gb.Game(scene=scene, seed=0), gb.suggest(scene, "pro")["shots"][0]["shot"]
    assert {"did-not-count": "1"} in copy.copy(game).play({"shot": shot})
    action = game.deliver({"shot": shot})
    assert action["intended"] == shot != action["shot"]
    assert {"made": "1"} in game.play(action)


def test_what_cannot_be_made_or_saved_says_why(tmp_path):
    with pytest.raises(ValueError, match="did you mean `snooker`"):
        gb.Game("snoker")
    with pytest.raises(ValueError, match="not played on"):
        gb.Game("snooker", table="carom")
    with pytest.raises(ValueError, match="the game is over"):
        gb.Player("club").choose(play(gb.Game("9-ball", 0)))
    with pytest.raises(OSError):
        gb.Game().save(tmp_path)


def test_a_handicap_race_opens_with_a_lag_and_the_winner_breaks():
    game = gb.Game("8-ball", seed=3, race=(3, 2), rules="apa", lag=True, breaks="winner")
    assert (game.scene()["game"]["stage"], game.scene()["game"]["calls"]) == ({"lag": "first"}, "eight")
    assert gb.referee(game.scene() | gb.suggest(game.scene()))["ruling"][0].keys() == {"lagged"}
    while not play(game).match_over:
        winner, game = game.winner, game.next_game()
        assert (game.shooter, game.scene()["game"]["stage"]) == (winner, "break")
    assert game.wins[game.winner] == (3, 2)[game.winner] and game.wins[1 - game.winner] < (3, 2)[1 - game.winner]
    with pytest.raises(ValueError, match="race"):
        gb.Game(race=0)
