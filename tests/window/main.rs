//! What only a real window can show, under Xvfb: that it draws, takes real input, and can be killed.
//! Every other flow is tested without one, in the crate's `gui/tests`.

#![cfg(target_os = "linux")]

mod desk;
mod views;

use std::{fs, path::Path, process::Command};

use serde_json::Value;

use desk::{BINARY, Desk, saved_files, take_turn, turns, wait_for};

const TWO_HUMANS: &[&str] = &["play", "--opponent", "human", "--seed", "1"];

fn stroke(turn: &Value, part: &str) -> f64 {
    turn["action"]["shoot"]["stroke"][part].as_f64().unwrap()
}

fn cue_ball_travel(turn: &Value) -> f64 {
    let motions = turn["film"]["paths"][0]["motions"].as_array().unwrap();
    let [from, to] = [&motions[0], &motions[motions.len() - 1]]
        .map(|motion| [0, 1].map(|axis| motion["position"][axis].as_f64().unwrap()));
    glam::DVec2::from(from).distance(to.into())
}

fn is_valid(record: &Path) -> bool {
    Command::new(BINARY).arg("replay").arg(record).arg("--check").output().unwrap().status.success()
}

#[test]
fn a_mouse_shot_at_the_ball_that_is_drawn_gets_a_reply() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let desk = Desk::open(home.path(), &["play", "--opponent", "greedy", "--seed", "1"]);
    let (x, y) = wait_for("the cue ball", || desk.screen().cue_ball());

    desk.rest_and_click((x + 200, y - 100));
    desk.drag((x - 60, y + 30), (x - 110, y + 55));
    let played = turns(home.path(), "the shot", |turns| !turns.is_empty());
    assert!((stroke(&played[0], "angle") - 26.6).abs() < 2.0, "{}", played[0]["action"]);
    assert!(stroke(&played[0], "speed") < 1.0 && cue_ball_travel(&played[0]) > 0.1);
    turns(home.path(), "the AI's reply", |turns| {
        turns.iter().any(|turn| turn["by"] == "greedy" && turn["film"].is_object())
    });
}

#[test]
fn a_keyboard_shot_uses_each_adjustment() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let desk = Desk::open(home.path(), TWO_HUMANS);
    desk.key("space");
    let plain = turns(home.path(), "the shot", |turns| turns.len() == 1).remove(0);

    for key in ["z", "Left", "Left", "shift+Right", "Down", "s", "d", "e", "e", "space"] {
        desk.key(key);
    }
    let adjusted = turns(home.path(), "the adjusted shot", |turns| turns.len() == 1 && turns[0] != plain).remove(0);
    let change = |part| stroke(&adjusted, part) - stroke(&plain, part);
    assert!(
        (change("angle") - 0.19).abs() < 1e-9 && change("speed") < 0.0 && change("elevation") > 1.9,
        "{}",
        adjusted["action"]
    );
    assert_eq!((change("side"), change("top")), (0.05, -0.05));

    ["z", "m", "Left", "space"].into_iter().for_each(|key| desk.key(key));
    let moved = turns(home.path(), "the moved shot", |turns| turns.len() == 1 && turns[0] != adjusted).remove(0);
    let place = |turn: &Value| turn["action"]["shoot"]["place"][0].as_f64().unwrap();
    assert!((place(&plain) - place(&moved) - 0.01).abs() < 1e-9);
}

#[test]
fn drawing_a_frame_keeps_no_memory() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let desk = Desk::open(home.path(), TWO_HUMANS);
    let [early, late] = [6, 30].map(|presses| {
        (0..presses).for_each(|_| desk.key("Left"));
        desk.megabytes()
    });
    assert!(late < early + 20, "{early} MB grew to {late} MB");
}

#[test]
fn a_killed_game_continues() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let desk = Desk::open(home.path(), &["play", "--game", "3-cushion", "--opponent", "human", "--seed", "1"]);
    desk.key("space");
    let first = turns(home.path(), "the shot", |turns| turns.len() == 1).remove(0);
    drop(desk);

    // Space presses Continue, and then shoots.
    let desk = Desk::open(home.path(), &[]);
    let played = turns(home.path(), "a second shot", |turns| {
        turns.len() > 1 || {
            desk.key("space");
            false
        }
    });
    assert_eq!(played[0], first);
    assert!(saved_files(home.path()).iter().all(|file| is_valid(file)));
}

#[test]
fn damaged_settings_and_games_are_left_untouched() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let files =
        [("ghostball/settings.toml", "version = 2\n"), ("ghostball/games/0-cut.json", "{\"version\": 1, \"play")];
    fs::create_dir_all(home.path().join("ghostball/games")).unwrap();
    files.iter().for_each(|(file, text)| fs::write(home.path().join(file), text).unwrap());

    let desk = Desk::open(home.path(), &[]);
    wait_for("a shot in a new game", || {
        desk.key("space");
        desk.key("g");
        (saved_files(home.path()).len() == 2).then_some(())
    });
    for (file, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), text);
    }
}

#[test]
fn without_a_display_it_says_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let done = Command::new(BINARY)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_DATA_HOME", home.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&done.stderr);
    assert_eq!(done.status.code(), Some(1));
    assert!(message.contains("no display") && !message.contains("panicked"), "{message}");
}

#[test]
fn with_an_adapter_that_cannot_present_it_says_what_to_do() {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    let message = desk::complaint_about_an_old_screen(home.path());
    assert!(message.contains("Vulkan driver") && !message.contains("panicked"), "{message}");
}
