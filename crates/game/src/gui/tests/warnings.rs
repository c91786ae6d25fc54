//! The window leads nobody into a foul, and a quick hand does only what it meant to.

use bevy::{input::ButtonState, prelude::*};
use ghostball_rules::BallId;
use glam::dvec2;

use super::*;
use crate::gui::table::Preview;

fn aimed_ball(harness: &Harness) -> Option<String> {
    let preview = harness.app.world().resource::<Preview>();
    Some(preview.scene.ids[preview.trajectory.as_ref()?.first_hit(0)?.1].clone())
}

/// The first aim, and then each that the button offers.
fn offered_balls(harness: &mut Harness) -> Vec<Option<String>> {
    let mut offered = vec![aimed_ball(harness)];
    for _ in 0..6 {
        harness.click("Next *");
        offered.push(aimed_ball(harness));
    }
    offered.dedup();
    offered
}

#[test]
fn a_free_shot_is_offered_only_the_shooters_own_colour() {
    let mut harness = position(
        r#"{"game": {"name": "blackball", "group": "reds", "free_shot": true}, "balls": [{"id": "cue", "position": [0.5, 0.45]},
         {"id": "red1", "position": [1.6, 0.15]}, {"id": "yellow1", "position": [0.2, 0.7]}, {"id": 8, "position": [0.2, 0.2]}]}"#,
    );
    assert_eq!(offered_balls(&mut harness), [Some("red1".into())]);
}

#[test]
fn from_behind_the_line_a_ball_there_is_not_offered_and_aiming_at_it_is_warned_of() {
    let mut harness = position(
        r#"{"game": {"name": "14.1", "ball_in_hand": "kitchen"}, "balls": [{"id": 14, "position": [0.2, 0.2]},
         {"id": 2, "position": [2.2, 1.1]}]}"#,
    );
    assert_eq!(offered_balls(&mut harness), [Some("2".into())]);
    assert!(!harness.says("foul"));
    harness.click_at(harness.on_table(dvec2(0.2, 0.2)));
    assert!(harness.says("would hit the 14 before crossing the line"), "{:?}", harness.texts());
}

#[test]
fn a_stroke_that_would_jump_is_warned_of_where_that_is_a_foul() {
    let mut harness = position(
        r#"{"game": {"name": "blackball"}, "balls": [{"id": "cue", "position": [0.3, 0.45]},
         {"id": "red1", "position": [0.7, 0.45]}, {"id": "yellow1", "position": [1.5, 0.8]}, {"id": 8, "position": [1.5, 0.1]}]}"#,
    );
    harness.enter("Aim", "0");
    assert!(!harness.says("would"));
    harness.enter("Elevation", "35");
    for speed in ["3.5", "8"] {
        harness.enter("Power", speed);
        assert!(harness.says("This would jump"), "{speed}: {:?}", harness.texts());
    }
}

#[test]
fn a_touching_ball_is_announced_and_playing_away_from_it_is_not_warned_of() {
    let mut harness = position(
        r#"{"game": {"name": "blackball", "group": "reds"}, "balls": [{"id": "cue", "position": [0.5, 0.45]},
         {"id": "red1", "position": [0.54921, 0.45]}, {"id": "yellow1", "position": [0.375, 0.667]}, {"id": 8, "position": [1.5, 0.1]}]}"#,
    );
    harness.enter("Power", "0.8");
    harness.enter("Aim", "120");
    assert_eq!(aimed_ball(&harness).as_deref(), Some("yellow1"));
    assert!(harness.says("touching ball") && !harness.says("foul"), "{:?}", harness.texts());
}

#[test]
fn a_ball_in_hand_starts_where_it_stopped_and_the_aim_stays_on_the_ball_on() {
    let mut harness = position(
        r#"{"game": {"name": "9-ball"}, "balls": [{"id": "cue", "position": [1.5, 0.3]}, {"id": 1, "position": [1.5, 0.8]},
         {"id": 2, "position": [1.5, 0.6]}, {"id": 9, "position": [0.3, 0.2]}]}"#,
    );
    harness.enter("Power", "0.1");
    harness.shoot();
    let (stopped, cue) =
        (harness.record().turns[0].trajectory.as_ref().unwrap().end(0).unwrap(), harness.balls()["cue"]);
    assert!(harness.record().state().layout.spot(BallId::CUE).is_none() && cue.distance(stopped) < 1e-9, "{cue}");
    assert_eq!(aimed_ball(&harness).as_deref(), Some("2"));
    harness.drag(harness.on_table(cue.truncate()), harness.on_table(dvec2(2.0, 0.8)));
    assert_eq!(aimed_ball(&harness).as_deref(), Some("1"));
}

#[test]
fn a_second_click_on_skip_does_not_answer_the_choice_that_takes_its_place() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.window().resolution.set(905.0, 648.0);
    harness.frames(4);
    harness.enter("Power", "1");
    harness.shoot();
    let answer = harness.places(|text| text.starts_with("3  "))[0].1;
    harness.click_each(["Undo", "Shoot"]);
    let spot = harness.places(|text| text == "Skip")[0].1.intersect(answer).center();
    for _ in 0..2 {
        harness.click_at(spot);
    }
    assert!(harness.record().turns.len() == 1 && harness.says("Illegal"), "{:?}", harness.texts());
    harness.frames(20);
    harness.click_at(spot);
    assert!(harness.says("asked for another break"), "{:?}", harness.texts());
}

#[test]
fn a_click_aims_where_it_was_made_although_the_pointer_leaves_within_the_frame() {
    let mut harness =
        position(r#"{"balls": [{"id": "cue", "position": [1.5, 0.6]}, {"id": 8, "position": [2.3, 0.2]}]}"#);
    harness.move_to(harness.on_table(dvec2(2.0, 1.1)));
    harness.set_button(ButtonState::Pressed);
    harness.send_button(ButtonState::Released);
    harness.move_to(harness.on_table(dvec2(2.4, 0.6)));
    harness.frames(4);
    assert!((harness.number("Aim") - 45.0).abs() < 0.5, "{}", harness.number("Aim"));
}

#[test]
fn a_stroke_that_would_touch_nothing_is_warned_of_unless_it_is_a_push_out() {
    let mut harness = position(
        r#"{"game": {"name": "9-ball", "may_push_out": true}, "balls": [{"id": "cue", "position": [0.4, 0.4]},
         {"id": 1, "position": [2.0, 0.4]}, {"id": 9, "position": [2.0, 1.0]}]}"#,
    );
    harness.enter("Aim", "225");
    assert!(harness.says("This would pocket the cue ball"), "{:?}", harness.texts());
    harness.enter("Aim", "0");
    assert!(!harness.says("would"));
    harness.enter("Power", "0.2");
    assert!(harness.says("This would stop short"), "{:?}", harness.texts());
    harness.click("Push out");
    assert!(!harness.says("would"));
}

#[test]
fn too_little_power_is_warned_of_on_the_turns_first_aim() {
    let mut harness = position(
        r#"{"game": {"name": "9-ball"}, "balls": [{"id": "cue", "position": [0.4, 0.4]}, {"id": 9, "position": [2.0, 0.4]}]}"#,
    );
    assert!(!harness.says("would"));
    harness.enter("Power", "0.2");
    assert!(harness.says("This would stop short"), "{:?}", harness.texts());
}

#[test]
fn a_pot_that_its_aim_makes_is_offered_before_one_that_it_misses() {
    // The 1 is nearer, but the cushion is in the way of its ghost ball.
    let mut harness = position(
        r#"{"game": {"name": "8-ball", "group": "solids"}, "balls": [{"id": "cue", "position": [0.5, 0.25]},
         {"id": 1, "position": [0.3, 0.0288]}, {"id": 2, "position": [0.35, 0.95]},
         {"id": 8, "position": [2.0, 0.3]}, {"id": 9, "position": [2.0, 1.0]}]}"#,
    );
    harness.click_each(["Next pot", "Shoot", "Skip"]);
    harness.wait_for("Shoot");
    assert_eq!(harness.record().turns[0].made(), "2".parse().ok(), "{:?}", harness.texts());
    harness.click("Undo");
    assert!(offered_balls(&mut harness).contains(&Some("1".into())));
}

#[test]
fn a_double_hit_is_warned_of_and_then_called() {
    let mut harness = position(include_str!("../../../../../tests/cases/push-stroke.json"));
    harness.frames(4);
    assert!(harness.says("would hit the cue ball twice"), "the first aim: {:?}", harness.texts());
    harness.enter("Aim", "320");
    harness.enter("Power", "2");
    assert!(harness.says("would hit the cue ball twice"), "{:?}", harness.texts());
    harness.enter("Power", "0.2");
    assert!(!harness.says("twice"));
    harness.enter("Power", "2");
    harness.shoot();
    assert!(harness.says("hit the cue ball twice, or pushed it"), "{:?}", harness.texts());
    let saved = String::from_utf8(harness.record().to_json().unwrap()).unwrap();
    assert!(Record::parse_verified("saved", &saved).unwrap().turns[0].is_foul());
}
