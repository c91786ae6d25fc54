//! What outlasts the program, also when two copies of it run.

use std::fs;

use bevy::prelude::*;

use super::*;
use crate::{formats::folder::files_in, gui::intent::Pacing};

fn resume(harness: &mut Harness) {
    harness.wait_for("Continue*");
    harness.click("Continue*");
    harness.wait_for("Shoot");
}

fn after_shots(count: usize) -> Harness {
    let mut harness = playing(rack(GameKind::ThreeCushion, HUMANS));
    (0..count).for_each(|_| harness.shoot());
    harness
}

#[test]
fn undo_and_redo_outlast_quitting() {
    let mut harness = after_shots(3);
    harness.click_each(["Undo", "Undo", "Redo"]);
    let mut harness = harness.restart();
    resume(&mut harness);
    assert_eq!(harness.record().turns.len(), 2);

    harness.click("Undo");
    let mut harness = harness.restart();
    resume(&mut harness);
    assert_eq!(harness.record().turns.len(), 1);
    assert_eq!(files_in(&harness.file("games"), "json").len(), 1);
}

#[test]
fn playing_from_an_earlier_shot_is_what_continues() {
    let mut harness = after_shots(3);
    harness.click_each(["Replay", "Play from here"]);
    let mut harness = harness.restart();
    resume(&mut harness);
    assert_eq!((harness.record().turns.len(), files_in(&harness.file("games"), "json").len()), (2, 2));
}

#[test]
fn continue_is_found_behind_any_number_of_ai_games() {
    let harness = after_shots(1).restart();
    for number in 0..45 {
        rack(GameKind::NineBall, [CASUAL; 2]).write(&harness.file(format!("games/newer-{number}.json"))).unwrap();
    }
    let mut harness = harness.restart();
    resume(&mut harness);
    assert_eq!(harness.record().seats(), HUMANS);
}

#[test]
fn a_game_continued_in_two_copies_loses_no_shot() {
    let first = after_shots(1).restart();
    let mut copies = [first.second_copy(), first];
    copies.iter_mut().for_each(resume);
    for (harness, key) in copies.iter_mut().zip([KeyCode::ArrowLeft, KeyCode::ArrowRight]) {
        harness.press(key);
        harness.shoot();
    }
    let played = copies.each_ref().map(|harness| harness.record().state().clone());
    let [home, _] = copies.map(Harness::quit);
    let files = files_in(&home.path().join("games"), "json");
    let saved: Vec<_> = files.iter().map(|(_, file)| Record::read(file).unwrap().state().clone()).collect();
    assert!(played[0] != played[1] && saved.len() == 2 && played.iter().all(|state| saved.contains(state)));
}

#[test]
fn two_copies_keep_each_others_settings() {
    let mut first = Harness::open(Subject::Menu);
    let mut second = first.second_copy();
    first.click_each(["Two players", "Snooker", "Start", "Physics"]);
    first.enter("Rolling friction", "0.02");
    second.click_each(["Settings", "Full paths", "← Back", "Two players", "Snooker", "Start", "Physics"]);
    second.enter("Sliding friction", "0.3");
    drop(first);

    let mut harness = second.restart();
    harness.click("Play Snooker against Casual");
    harness.click("Physics*");
    assert!(harness.has_tool("Guide: Full paths"));
    assert_eq!([harness.number("Rolling friction"), harness.number("Sliding friction")], [0.02, 0.3]);
}

#[test]
fn settings_that_a_newer_version_saves_meanwhile_are_not_written_over() {
    let (mut harness, newer) = (Harness::open(Subject::Menu), "version = 2\n");
    fs::write(harness.file("settings.toml"), newer).unwrap();
    harness.click_each(["Settings", "Full paths"]);
    harness.until("a word about it", |harness| {
        harness.says("could not be saved") || fs::read_to_string(harness.file("settings.toml")).unwrap() != newer
    });
    assert_eq!(fs::read_to_string(harness.quit().path().join("settings.toml")).unwrap(), newer);
}

#[test]
fn damaged_games_and_layouts_are_left_untouched() {
    let files = [("games/cut.json", "{\"version\": 1, \"play"), ("practice.json", "{\"version\": 2}")];
    let mut harness = Harness::open_with(&files, Subject::Menu);
    harness.click("Saved games");
    harness.until("the list", |harness| harness.says("“cut” could not be opened"));
    harness.click_each(["← Back", "Practice", "Free table"]);
    assert!(harness.says("“practice” could not be opened"));
    harness.click("Dismiss");
    harness.shoot();
    harness.click_each(["Menu", "Two players", "Start"]);
    harness.shoot();
    let home = harness.quit();
    for (file, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), text);
    }
}

#[test]
fn a_saved_game_is_deleted_only_after_a_second_thought() {
    let mut harness = after_shots(2).restart();
    let count = |harness: &Harness| files_in(&harness.file("games"), "json").len();
    harness.click("Saved games");
    harness.wait_for("Delete…");
    assert!(harness.says("2 shots"));
    let button = harness.on_label("Delete…");
    (0..2).for_each(|_| harness.click_at(button));
    assert!(harness.offers("Delete…") && count(&harness) == 1);

    harness.click_each(["Delete…", "Delete it"]);
    harness.until("the empty list", |harness| harness.says("There are none yet"));
    harness.click("← Back");
    assert!(count(&harness) == 0 && !harness.offers("Continue*"));
}

#[test]
fn leaving_the_list_calls_a_deletion_off() {
    let mut harness = after_shots(2).restart();
    harness.click("Saved games");
    harness.wait_for("Delete…");
    harness.click("Delete…");
    harness.press(KeyCode::Escape);
    harness.click("Saved games");
    harness.wait_for("Delete*");
    assert!(!harness.offers("Delete it"));
}

#[test]
fn the_end_of_a_replay_plays_no_shot() {
    let mut harness = playing(rack(GameKind::EightBall, [Seat::Human, CASUAL]));
    harness.enter("Power", "0.2");
    harness.click("Shoot");
    let record = harness.record().clone();
    let mut harness = harness.restart();
    harness.click("Saved games");
    harness.wait_for("Replay");
    harness.click("Replay");
    harness.wait_for("Done");
    harness.press(KeyCode::Escape);
    harness.frames(4);
    assert!(harness.shows("Saved games") && harness.says("1 shot") && harness.offers("← Back"));

    // A file from elsewhere has no list to go back to, and waits to be resumed.
    let mut harness = Harness::open(Subject::Replay(Box::new(record)));
    harness.click("Done");
    harness.frames(100);
    assert_eq!(harness.record().turns.len(), 1);
    harness.click("Resume");
    harness.until("the AI's answer", |harness| harness.record().turns.len() > 1);
}

#[test]
fn a_finished_game_gets_a_second_file_only_when_it_is_played_differently() {
    let mut harness = position(
        r#"{"balls": [{"id": "cue", "position": [1.9, 0.45]}, {"id": 9, "position": [2.4, 0.14]}], "game": {"name": "9-ball"}}"#,
    );
    let files = |harness: &Harness| files_in(&harness.second_copy().file("games"), "json").len();
    harness.click_each(["Next pot", "Shoot"]);
    harness.wait_for("Rematch");
    harness.click_each(["Undo", "Redo", "Undo", "Redo"]);
    assert_eq!(files(&harness), 1);
    harness.click("Undo");
    harness.enter("Power", "0.2");
    harness.shoot();
    assert_eq!(files_in(&harness.quit().path().join("games"), "json").len(), 2);
}

#[test]
fn a_finished_game_that_is_undone_is_continued_and_its_end_is_kept() {
    let mut harness = position(EASY_POT);
    harness.enter("Aim", "90");
    (0..2).for_each(|_| harness.shoot());
    harness.play_until("the end", |harness| harness.record().is_over());
    let whole = harness.record().turns.len();
    harness.click_each(["Undo", "Undo"]);
    let mut harness = harness.restart();
    assert!(harness.offers("Continue"));
    resume(&mut harness);
    let files = files_in(&harness.file("games"), "json");
    let lengths = Vec::from_iter(files.iter().map(|(_, file)| Record::read(file).unwrap().turns.len()));
    assert_eq!((harness.record().turns.len(), lengths), (whole - 2, vec![whole - 2, whole]));
}

#[test]
fn playing_from_the_end_of_a_shot_goes_on_after_it() {
    let mut harness = after_shots(3);
    harness.click_each(["Replay", "Pause", "Previous shot"]);
    harness.frames(10);
    assert!(harness.offers("Play") && harness.says("0.00 s"));
    harness.ask(Pacing::Skip);
    harness.frames(4);
    harness.click("Play from here");
    assert_eq!(harness.record().turns.len(), 2);
}

#[test]
fn a_backup_brings_everything_to_another_home_and_changes_no_choice_made_there() {
    let mut old = after_shots(2);
    old.click("Physics");
    old.enter("Rolling friction", "0.02");
    old.click_each(["Close", "Menu", "Settings", "Full paths", "Plum"]);
    let (game, old) = (old.record().clone(), old.quit());
    let backup = old.path().join("backup.json");
    crate::formats::backup::write(old.path(), &backup).unwrap();

    let empty = r#"{"version": 1, "games": [], "tries": [], "mistakes": [], "taught": []}"#;
    let files = [("settings.toml", "language = \"en\"\nguide = \"ghost\""), ("profile.json", empty)];
    let mut new = Harness::open_with(&files, Subject::Menu);
    new.drop_file(backup);
    new.wait_for("Continue");
    let mut new = new.restart();
    resume(&mut new);
    assert_eq!(new.record().state(), game.state());
    assert!(new.has_tool("Guide: Ghost ball") && new.offers("Physics (changed)"));
    let stored = |file| fs::read_to_string(new.file(file)).unwrap();
    assert!(stored("settings.toml").contains("plum") && stored("profile.json").contains("spin"));
}
