//! A round robin of AIs.

use serde_json::Value;

use crate::support::*;

const TOURNAMENT: &str = "tournament --players beginner,club:noise=1,casual --games 12 --seed 1";

#[test]
fn each_pair_plays_and_the_strongest_is_rated_highest() {
    let report = ghostball(&format!("{TOURNAMENT} --json --threads 1")).json();
    assert_eq!(ghostball(&format!("{TOURNAMENT} --json --threads 2")).json(), report);
    let players = report["players"].as_array().unwrap();
    let column = |key: &str| players.iter().map(|player| player[key].as_f64().unwrap()).collect::<Vec<_>>();
    assert_eq!((&report["games"], &players[1]["name"]), (&36.into(), &"club:noise=1".into()));
    assert_eq!((column("games"), column("wins").iter().sum()), (vec![24.0; 3], 36.0));

    let elo = column("elo");
    assert!(elo[1] > elo[0].max(elo[2]) && elo.iter().sum::<f64>().abs() < 1e-6, "{report}");
    for (player, elo) in players.iter().zip(elo) {
        let [low, high] = [0, 1].map(|end| player["elo_interval"][end].as_f64().unwrap());
        assert!(low < elo && elo < high, "{player}");
    }
}

#[test]
fn the_table_begins_with_the_strongest() {
    let text = ghostball(TOURNAMENT).text();
    assert!(text.lines().nth(3).unwrap().starts_with("club:noise=1 "), "{text}");
}

#[test]
fn two_players_play_the_games_of_their_match() {
    let wins = |command: &str| -> [Value; 2] {
        let report = ghostball(&format!("{command} --players casual,casual --games 10 --seed 3 --json")).json();
        [0, 1].map(|side| report["players"][side]["wins"].clone())
    };
    assert_eq!(wins("tournament"), wins("match"));
}

#[test]
fn one_player_is_too_few() {
    ghostball("tournament --players pro --games 1").refused(&["--players", "2 to 64"]);
}
