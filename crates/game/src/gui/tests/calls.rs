//! What is called for a player, and what the referee and the review say of it.

use bevy::prelude::*;
use ghostball_rules::Shot;
use glam::dvec2;

use super::*;
use crate::gui::{aim::Aim, intent::Aiming};

/// The 1 lies over the bottom right pocket, and the 10 is far away.
fn hanger(game: &str, seats: [Seat; 2]) -> Harness {
    let balls = r#"[{"id": "cue", "position": [1.9, 0.45]}, {"id": 1, "position": [2.4, 0.14]},
     {"id": 2, "position": [0.3, 1.1]}, {"id": 10, "position": [0.5, 0.2]}]"#;
    Harness::open(game_from(&format!(r#"{{"balls": {balls}, "game": {game}}}"#), seats))
}

fn ask_for_a_hint(harness: &mut Harness) {
    harness.click("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.frames(4);
}

#[test]
fn a_hinted_safety_calls_no_pot() {
    let mut harness = position(
        r#"{"game": {"name": "10-ball"}, "balls": [{"id": "cue", "position": [0.1, 0.635]},
         {"id": 1, "position": [2.51, 0.635]}, {"id": 2, "position": [2.0, 0.3]}, {"id": 3, "position": [2.0, 0.95]},
         {"id": 10, "position": [1.9, 0.9]}]}"#,
    );
    ask_for_a_hint(&mut harness);
    assert!(harness.says("Playing safe") && !harness.says("calling"), "{:?}", harness.texts());
    harness.shoot();
    assert_eq!(harness.record().turns[0].pot, None);
}

#[test]
fn an_undone_shot_comes_back_without_a_call_if_it_had_none() {
    let mut harness = playing(rack(GameKind::StraightPool, HUMANS));
    harness.shoot();
    harness.click("Undo");
    assert!(harness.offers("Shoot") && !harness.says("calling"), "{:?}", harness.texts());
}

#[test]
fn a_hint_goes_when_its_call_is_changed() {
    let mut harness = hanger(r#"{"name": "14.1"}"#, HUMANS);
    ask_for_a_hint(&mut harness);
    harness.click("Safety");
    assert!(harness.says("playing safe") && !harness.says("Hint: "), "{:?}", harness.texts());
}

#[test]
fn a_ball_that_is_called_by_hand_gets_a_pocket_that_lies_beyond_it() {
    let mut harness = hanger(r#"{"name": "10-ball"}"#, HUMANS);
    harness.click("Next pot");
    for call in ["the 2, top left", "the 10, bottom left", "the 1, bottom right"] {
        harness.click("Call ball");
        assert!(harness.says(call), "{:?}", harness.texts());
    }
}

#[test]
fn a_ball_in_the_wrong_pocket_is_said_to_come_back_and_is_not_reviewed_as_missed() {
    let mut harness = hanger(r#"{"name": "14.1"}"#, HUMANS);
    harness.click("Next pot");
    harness.press(KeyCode::KeyC);
    harness.shoot();
    assert!(harness.says("Back on the table: the 1."), "{:?}", harness.texts());
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    assert!(harness.says("potted the 1, which did not count"), "{:?}", harness.texts());
    harness.click("1. *");
    assert!(harness.says("Replay: ") && harness.says("Wrong pocket. Player 1 had called"), "{:?}", harness.texts());
}

#[test]
fn an_opponents_ball_potted_on_a_free_shot_is_not_reviewed_as_nothing() {
    let mut harness = position(
        r#"{"game": {"name": "blackball", "group": "yellows", "free_shot": true}, "balls": [{"id": "cue", "position": [0.4, 0.4]},
         {"id": "red1", "position": [0.1, 0.1]}, {"id": "red2", "position": [1.4, 0.5]}, {"id": "yellow1", "position": [1.5, 0.7]},
         {"id": 8, "position": [1.5, 0.1]}]}"#,
    );
    harness.enter("Aim", "225");
    harness.enter("Power", "0.8");
    harness.shoot();
    let mut record = harness.record().clone();
    // As if it were a fluke.
    record.session.turns[0].pot = None;
    let mut harness = playing(record);
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    assert!(harness.says("potted a red, which did not count"), "{:?}", harness.texts());
}

#[test]
fn a_push_out_is_told_in_good_english() {
    let mut harness = hanger(r#"{"name": "10-ball", "may_push_out": true}"#, [Seat::Human, CASUAL]);
    harness.click_at(harness.on_table(dvec2(1.9, 1.0)));
    harness.click("Push out");
    assert!(!harness.has_tool("Call ball") && !harness.says("Click a pocket"));
    harness.shoot();
    assert!(harness.says("Casual chooses") && !harness.says("You was"), "{:?}", harness.texts());
}

#[test]
fn a_free_shot_is_given_by_name_and_its_end_is_told() {
    let mut harness = position(
        r#"{"game": {"name": "blackball"}, "balls": [{"id": "cue", "position": [0.5, 0.45]},
         {"id": "red1", "position": [1.0, 0.45]}, {"id": "yellow1", "position": [1.5, 0.8]}, {"id": 8, "position": [1.5, 0.1]}]}"#,
    );
    harness.enter("Power", "0.1");
    harness.shoot();
    assert!(harness.says("Player 2 has a free shot"), "{:?}", harness.texts());
    harness.press(KeyCode::Digit1);
    harness.shoot();
    assert!(harness.says("The free shot is over. Player 2 has an ordinary turn now."), "{:?}", harness.texts());
}

#[test]
fn a_pot_on_a_free_shot_is_said_to_leave_the_table_open() {
    let mut harness = position(
        r#"{"game": {"name": "blackball", "free_shot": true}, "balls": [{"id": "cue", "position": [0.4, 0.4]}, {"id": 8, "position": [1.5, 0.1]},
         {"id": "red1", "position": [0.1, 0.1]}, {"id": "red2", "position": [1.4, 0.5]}, {"id": "yellow1", "position": [1.5, 0.7]}]}"#,
    );
    harness.click("Next pot");
    harness.enter("Power", "0.8");
    harness.shoot();
    assert!(harness.says("A pot on it sets no group"), "{:?}", harness.texts());
}

#[test]
fn a_cue_ball_that_drops_on_a_foul_break_is_reported() {
    let mut harness = playing(rack(GameKind::StraightPool, HUMANS));
    let corner = -harness.balls()["cue"].truncate();
    harness.enter("Aim", &crate::ai::angle_of(corner).to_string());
    harness.shoot();
    assert!(harness.says("The break must") && harness.says("potted the cue ball"), "{:?}", harness.texts());
}

#[test]
fn a_score_below_zero_reads_as_one_number() {
    let mut harness = hanger(r#"{"name": "14.1", "points_to_win": 1, "scores": [0, -18]}"#, HUMANS);
    harness.click_each(["Next pot", "Shoot"]);
    harness.wait_for("Rematch");
    assert!(harness.shows("Player 1  1 : −18  Player 2") && !harness.says("potted the 1"), "{:?}", harness.texts());
}

#[test]
fn a_long_headline_gives_its_call_a_line_of_its_own() {
    let mut harness = position(
        r#"{"game": {"name": "14.1", "ball_in_hand": "kitchen"}, "balls": [{"id": 14, "position": [2.4, 0.14]},
         {"id": 2, "position": [1.3, 1.1]}]}"#,
    );
    harness.window().resolution.set(1152.0, 648.0);
    harness.frames(4);
    harness.click_at(harness.on_table(dvec2(2.38, 0.14)));
    let lines = harness.places(|text| text.starts_with("Player 1 to shoot") || text.contains("calling"));
    assert!(lines.len() == 2 && lines.iter().all(|(_, place)| place.height() < 24.0), "{lines:?}");
}

#[test]
fn a_ball_that_it_is_a_foul_to_hit_first_is_not_called() {
    let mut harness = position(
        r#"{"game": {"name": "10-ball"}, "balls": [{"id": "cue", "position": [0.8, 0.8]},
         {"id": 10, "position": [0.5, 0.5]}, {"id": 4, "position": [0.2, 0.2]}]}"#,
    );
    harness.enter("Aim", "224");
    assert!(harness.says("would hit the 10 first") && harness.says("on the 4"), "{:?}", harness.texts());
    assert!(!harness.says("calling"));
}

#[test]
fn a_shot_that_was_set_up_to_pot_nothing_is_not_reviewed_as_a_miss() {
    let mut harness = position(
        r#"{"game": {"name": "10-ball"}, "balls": [{"id": "cue", "position": [1.0, 0.9]},
         {"id": 4, "position": [0.6, 0.6]}, {"id": 10, "position": [2.0, 0.3]}]}"#,
    );
    // As a hint does with a safety. The 4 sets off toward a corner, and reaches the cushion beside it.
    let safety = Shot { stroke: ghostball_physics::Stroke::new(216.9, 1.2), ..default() };
    harness.ask(Aiming::Set(Aim::of_shot(&safety)));
    harness.frames(2);
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    assert!(harness.says("potted nothing"), "{:?}", harness.texts());
}

#[test]
fn a_ball_that_is_only_glanced_further_on_is_not_the_one_that_is_called() {
    let mut harness = position(
        r#"{"balls": [{"id": "cue", "position": [0.4, 0.6]}, {"id": 3, "position": [0.7, 0.6]},
{"id": 7, "position": [1.6, 0.643]}, {"id": 8, "position": [0.3, 1.1]}], "game": {"group": "solids"}}"#,
    );
    harness.enter("Aim", "0");
    harness.click_at(harness.on_table(glam::dvec2(2.56, -0.02)));
    assert!(harness.says("calling the 3, bottom right"), "{:?}", harness.texts());
}
