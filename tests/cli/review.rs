//! `review`, on games that `match` has recorded.

use std::{
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::{Outcome, ghostball};

/// The first `turns` of a recorded game, as a file in `folder` and as its JSON.
fn recorded(folder: &Path, game: &str, turns: usize) -> (PathBuf, Value) {
    let arguments = format!("match --game {game} --innings 1 --players beginner,casual --games 1 --seed 1 --record");
    ghostball(&arguments).arg(folder).text();
    let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let file = files.find(|file| file.extension().is_some_and(|end| end == "json")).unwrap();
    let mut record: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    record["turns"].as_array_mut().unwrap().truncate(turns);
    fs::write(&file, record.to_string()).unwrap();
    (file, record)
}

fn review(arguments: &str, file: &Path) -> Command {
    let mut command = ghostball(&format!("review {arguments}"));
    command.arg(file);
    command
}

#[test]
fn every_shot_of_an_unfinished_game_is_graded() {
    let folder = tempfile::tempdir().unwrap();
    let (file, record) = recorded(folder.path(), "9-ball", 4);
    let played = record["turns"].as_array().unwrap().iter().filter(|turn| turn["action"]["shoot"].is_object()).count();
    let (report, text) = (review("--json", &file).json(), review("", &file).text());
    let shots = report["shots"].as_array().unwrap();
    assert_eq!((shots.len(), &shots[0]["player"]), (played, &json!(0)));
    for (shot, line) in shots.iter().zip(text.lines().skip(1)) {
        assert!((0.0..=1.0).contains(&shot["win_chance"].as_f64().unwrap()));
        assert!(line.contains(shot["grade"].as_str().unwrap()), "{line} for {shot}");
    }
    assert_ne!(review("--json --level champion", &file).json(), report);
}

#[test]
fn snooker_and_three_cushion_are_graded_too() {
    for game in ["snooker", "3-cushion"] {
        let folder = tempfile::tempdir().unwrap();
        let report = review("--json", &recorded(folder.path(), game, 2).0).json();
        assert!((0.3..0.7).contains(&report["shots"][0]["win_chance"].as_f64().unwrap()), "{report}");
    }
}

#[test]
fn a_shot_that_could_not_be_played_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut record) = recorded(folder.path(), "8-ball", 1);
    record["turns"][0]["action"]["shoot"]["place"] = json!([2.0, 0.2]);
    fs::write(&file, record.to_string()).unwrap();
    review("", &file).refused(&["turns[0]", "behind the head string"]);
}
