//! Whose physics is in force: a game's, a drill's, or the player's own for that table.

use std::fs;

use ghostball_physics::Constant;
use ghostball_rules::{Tuning, random};

use super::*;
use crate::{
    formats::tuning,
    gui::ui::Study,
    practice::tracks::tests::{any_shot, as_csv, filmed},
};

const FRICTION: &str = "Rolling friction";
const LAST_BALL: &str = r#"{"balls": [{"id": "cue", "position": [1.9, 0.45]}, {"id": 9, "position": [2.4, 0.14]}],
 "game": {"name": "9-ball"}}"#;

fn next_shots_friction(harness: &mut Harness) -> f64 {
    harness.until("a shot to take", |harness| {
        harness.offers("Shoot") || {
            harness.play_on();
            false
        }
    });
    harness.shoot();
    harness.record().turns.last().unwrap().constants().unwrap()[Constant::RollingFriction]
}

fn continued(harness: Harness) -> Harness {
    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for_tool("Menu");
    harness
}

fn bar_friction() -> f64 {
    tuning::preset("bar").unwrap().get(Constant::RollingFriction).unwrap()
}

fn on_bar_table() -> Harness {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Two players", "My table*", "Slow bar table", "Start"]);
    assert_eq!(next_shots_friction(&mut harness), bar_friction());
    harness
}

#[test]
fn a_game_on_a_preset_goes_on_with_it_after_a_restart_even_from_before_its_first_shot() {
    let mut harness = continued(on_bar_table());
    assert_eq!(next_shots_friction(&mut harness), bar_friction());
    while harness.has_tool("Undo") {
        harness.click("Undo");
    }
    assert_eq!(next_shots_friction(&mut continued(harness)), bar_friction());
}

#[test]
fn a_change_in_a_game_outlasts_a_restart_before_the_next_shot_and_stays_in_that_game() {
    let mut harness = on_bar_table();
    harness.click("Physics*");
    harness.enter(FRICTION, "0.03");
    let mut harness = continued(harness);
    assert_eq!(next_shots_friction(&mut harness), 0.03);
    harness.click_each(["Menu", "Two players", "Start"]);
    assert!(harness.offers("Physics"));
}

#[test]
fn a_match_keeps_its_table_and_constants_when_the_usual_ones_change() {
    let Subject::Game(mut record) = game_from(LAST_BALL, HUMANS) else { unreachable!() };
    record.race.to = 3.into();
    let mut harness = playing(*record);
    harness.click_each(["Next pot", "Shoot"]);
    harness.wait_for("Next game");
    let usual = harness.record().turns[0].constants().unwrap()[Constant::RollingFriction];
    harness.click_each(["Menu", "Practice", "Free table", "Physics"]);
    harness.enter(FRICTION, "0.03");
    harness.click("My table");
    harness.enter("Length", "2000");

    let mut harness = continued(harness);
    harness.wait_for("Next game");
    harness.click("Next game");
    assert_eq!((next_shots_friction(&mut harness), harness.record().start.table.size().x), (usual, 2.54));
}

#[test]
fn playing_from_an_earlier_shot_takes_that_shots_constants() {
    let mut harness = on_bar_table();
    harness.click("Physics*");
    harness.enter(FRICTION, "0.03");
    harness.click_each(["Close", "Replay", "Play from here"]);
    assert_eq!(next_shots_friction(&mut harness), bar_friction());
}

#[test]
fn each_table_has_its_own_cloth() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click("Physics");
    harness.enter(FRICTION, "0.02");
    harness.click_each(["Table", "Snooker"]);
    assert!(harness.number(FRICTION) != 0.02 && harness.offers("Physics"));
    harness.enter(FRICTION, "0.03");
    let mut harness = harness.restart();
    for (game, friction) in [("Snooker", 0.03), ("8-ball", 0.02)] {
        harness.click_each(["Two players", game, "Start"]);
        assert_eq!(next_shots_friction(&mut harness), friction);
        harness.click("Menu");
    }
}

#[test]
fn whatever_erases_the_players_physics_is_undone() {
    let erasers: [&[&str]; 4] = [
        &["Presets", "Use the standard table"],
        &["Presets", "Ice"],
        &["Constants", "Reset all"],
        &["Menu", "Practice", "Draw", "Keep these"],
    ];
    let own = "[physics]\nrolling_friction = 0.02\n[physics.tables.pool-9ft]\ncorner_mouth = 0.1";
    for clicks in erasers {
        let mut harness = Harness::open_set(own, Subject::FreeTable);
        harness.click("Physics*");
        clicks.iter().for_each(|label| harness.click(label));
        harness.click("Undo the change");
        let mut harness = harness.restart();
        harness.click_each(["Two players", "Start"]);
        assert_eq!(next_shots_friction(&mut harness), 0.02, "{clicks:?}");
        assert_eq!(harness.record().start.table.changes().count(), 1, "{clicks:?}");
    }
}

#[test]
fn a_preset_that_is_replaced_or_deleted_can_be_had_back() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click("Physics");
    harness.enter(FRICTION, "0.02");
    harness.click("Presets");
    harness.write("Club");
    harness.wait_for("Rename…");
    let stored = |harness: &Harness| fs::read_to_string(harness.file("presets/Club.toml")).ok();
    let own = stored(&harness);
    for clicks in [["Ice", "Replace"], ["Delete…", "Delete it"]] {
        harness.click_each(clicks);
        harness.wait_for("Put it back");
        assert!(harness.says("Club has been") && stored(&harness) != own);
        harness.click("Put it back");
        harness.until("the preset", |harness| stored(harness) == own && !harness.offers("Put it back"));
        harness.wait_for("Delete…");
    }
}

/// With a cue and a table of the player's own, and a drill on the table.
fn fitted_in_a_drill() -> Harness {
    let (mut slow, mut random) = (Tuning::default(), random::generator(5));
    slow.set(Constant::RollingFriction, Some(0.009));
    let shots = [1, 2, 3].map(|name| filmed(name, &any_shot(&slow, &mut random), &mut random));
    let own = "language = \"en\"\n[physics]\ncue_mass = 0.6\n[physics.tables.carom]\nball_mass = 0.2\n[new_game]\ngame = \"3-cushion\"";
    let mut harness = Harness::open_with(&[("club.csv", &as_csv(&shots)), ("settings.toml", own)], Subject::Menu);
    harness.click_each(["Practice", "Draw"]);
    harness.drop_file(harness.file("club.csv"));
    harness.wait_for("Fit");
    harness.click("Fit");
    harness.wait_for("Shot 2: *");
    harness.frames(8);
    harness
}

fn assert_is_fitted_and_own(tuning: &Tuning) {
    assert!((tuning.get(Constant::RollingFriction).unwrap() - 0.009).abs() < 0.0003);
    assert_eq!((tuning.get(Constant::CueMass), tuning.tables().len()), (Some(0.6), 1));
}

#[test]
fn a_fit_gives_its_numbers_on_top_of_the_players_own_wherever_it_was_run() {
    for button in ["Keep these", "Use these"] {
        let mut harness = fitted_in_a_drill();
        harness.click(button);
        harness.click_each(["Menu", "Two players", "Start", "Presets"]);
        harness.write("Now");
        harness.wait_for("Rename…");
        assert_is_fitted_and_own(&tuning::read(&harness.file("presets/Now.toml")).unwrap());
    }
}

#[test]
fn a_fit_is_saved_as_a_preset_without_being_used() {
    let mut harness = fitted_in_a_drill();
    harness.click("Save as preset");
    let home = harness.quit();
    assert_is_fitted_and_own(&tuning::read(&home.path().join("presets/club.toml")).unwrap());
    assert!(!fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("rolling_friction"));
}

#[test]
fn the_fit_shows_its_own_shot_though_the_last_shot_was_chosen() {
    let mut harness = fitted_in_a_drill();
    harness.shoot();
    harness.click_each(["Constants", "Last shot", "My table", "Cloth speed", "Shot 2: *"]);
    assert!(harness.app.world().resource::<Study>().is_aimed);
}

#[test]
fn show_me_in_a_lesson_brings_back_its_constants_too() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Elastic to inelastic"]);
    harness.enter("Ball bounce", "0.3");
    harness.click_each(["Show me", "Skip"]);
    assert_eq!(harness.number("Ball bounce"), 1.0);
}

#[test]
fn a_number_past_its_limit_is_refused_in_words() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click_each(["Physics", "Balls"]);
    harness.enter("Mass m", "10");
    assert_eq!(harness.number("Mass m"), 10.0);
    for (text, word) in [("5000", "to 1000 kg"), ("heavy", "heavy")] {
        harness.enter("Mass m", text);
        assert!(harness.number("Mass m") == 10.0 && harness.says(word), "{:?}", harness.texts());
    }
}

#[test]
fn tracks_that_would_fit_a_smaller_table_are_taken_to_be_from_the_one_in_use() {
    let mut harness =
        Harness::open_with(&[("a.csv", "t,x,y\n0,0.5,0.5\n0.1,0.6,0.5\n0.2,0.7,0.5\n")], Subject::FreeTable);
    harness.drop_file(harness.file("a.csv"));
    harness.wait_for("Fit");
    assert!(harness.offers("9-foot pool"));
}
