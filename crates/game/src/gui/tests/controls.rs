//! Controls as people really use them: resting, typing over numbers, and holding other keys.

use bevy::{input::ButtonState, prelude::*};
use ghostball_rules::{BallId, Declaration};
use glam::dvec2;

use super::*;
use crate::{
    formats::scene,
    gui::{
        table::Preview,
        view::{CuePose, Lens},
    },
};

/// The cue ball lies near the cushion behind it, so the cue has to be raised.
const UNDER_THE_RAIL: &str = r#"{"balls": [{"id": "cue", "position": [0.06, 0.6]}, {"id": 1, "position": [1.5, 0.6]},
 {"id": 8, "position": [2.0, 0.2]}, {"id": 9, "position": [2.0, 1.0]}]}"#;

fn last_shot(harness: &Harness) -> ghostball_rules::Shot {
    *harness.record().turns.last().unwrap().shot().unwrap()
}

#[test]
fn a_click_counts_however_long_the_clock_says_that_it_took() {
    let mut harness = position(UNDER_THE_RAIL);
    harness.move_to(harness.on_label("Shoot"));
    harness.set_button(ButtonState::Pressed);
    harness.frame_after(4);
    harness.set_button(ButtonState::Released);
    assert_eq!(harness.record().turns.len(), 1);
}

#[test]
fn a_number_is_taken_as_typed_and_enter_does_not_shoot() {
    let mut harness = position(UNDER_THE_RAIL);
    assert!((3.0..20.0).contains(&harness.number("Elevation")));
    for (caption, text) in [("Elevation", "20"), ("Aim", "1,5°"), ("Power", "0.75")] {
        harness.enter(caption, text);
    }
    harness.press(KeyCode::Enter);
    assert!(harness.record().turns.is_empty());
    harness.click("Shoot");
    let stroke = last_shot(&harness).stroke;
    assert_eq!((stroke.elevation, stroke.angle, stroke.speed), (20.0, 1.5, 0.75));
}

#[test]
fn a_number_that_is_typed_but_not_entered_counts_for_the_next_button() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click("Two players");
    harness.click_at(harness.on_field("Games to win"));
    harness.type_text("12");
    harness.click("Start");
    harness.click_at(harness.on_field("Aim"));
    harness.type_text("3");
    harness.click("Shoot");
    assert_eq!((harness.record().race.to.0[0], last_shot(&harness).stroke.angle), (12, 3.0));
}

#[test]
fn esc_takes_a_typed_number_back() {
    let mut harness = position(UNDER_THE_RAIL);
    let angle = harness.number("Aim");
    harness.click_at(harness.on_field("Aim"));
    harness.type_text("47");
    harness.press(KeyCode::Escape);
    assert_eq!(harness.number("Aim"), angle);
}

#[test]
fn keys_that_arrive_in_one_frame_act_in_their_order() {
    let mut harness = position(UNDER_THE_RAIL);
    let power = harness.number("Power");
    harness.click_at(harness.on_field("Aim"));
    ["1", "3", "5"].into_iter().for_each(|digit| harness.send_tap(KeyCode::Numpad0, digit));
    harness.send_tap(KeyCode::Tab, "\t");
    harness.frames(8);
    harness.press(KeyCode::Enter);
    assert_eq!([harness.number("Aim"), harness.number("Power")], [135.0, power]);
}

#[test]
fn the_cue_view_stays_above_a_raised_cue() {
    let mut harness = position(UNDER_THE_RAIL);
    harness.click("View: Overhead");
    for elevation in ["19", "26", "60"] {
        harness.enter("Elevation", elevation);
        let world = harness.app.world();
        let (lens, pose) = (world.resource::<Lens>(), world.resource::<CuePose>().0.unwrap());
        let slope = glam::DVec2::from(Vec2::from_angle(pose.stroke.elevation.to_radians() as f32));
        let butt = lens.to_screen(pose.ball + (-pose.stroke.direction() * slope.x).extend(slope.y) * 0.4).unwrap();
        assert!(butt.y > lens.to_screen(pose.ball).unwrap().y + 40.0, "at {elevation}° the cue hides the ball");
        let in_view = Rect::new(100.0, 70.0, 1180.0, 670.0);
        assert!([0.06, 1.5].iter().all(|&x| in_view.contains(harness.on_table(dvec2(x, 0.6)))), "at {elevation}°");
    }
}

#[test]
fn a_pull_gives_the_same_power_however_much_room_there_is() {
    let speeds = ["[0.6, 0.6]", "[0.6, 0.1]"].map(|spot| {
        let mut harness = position(&UNDER_THE_RAIL.replace("[0.06, 0.6]", spot));
        harness.enter("Aim", "90");
        let cue = harness.balls()["cue"].truncate();
        let grip = harness.on_table(cue) + vec2(0.0, 25.0);
        harness.drag(grip, grip + vec2(0.0, 70.0));
        last_shot(&harness).stroke.speed
    });
    assert!((speeds[0] - speeds[1]).abs() < 0.01, "{speeds:?}");
}

#[test]
fn moving_the_ball_in_hand_keeps_the_target() {
    let mut harness = position(
        r#"{"balls": [{"id": "cue", "position": [1.7, 0.7]}, {"id": 1, "position": [2.2, 0.3]},
         {"id": 9, "position": [0.4, 1.0]}], "game": {"name": "9-ball", "ball_in_hand": true}}"#,
    );
    harness.click("Next pot");
    let cue = harness.balls()["cue"].truncate();
    harness.drag(harness.on_table(cue), harness.on_table(dvec2(1.85, 0.7)));
    harness.press(KeyCode::KeyM);
    (0..5).for_each(|_| harness.press(KeyCode::ArrowDown));
    harness.shoot();
    assert!(harness.record().turns[0].made_pot());
}

#[test]
fn a_turn_opens_with_no_call_that_its_aim_cannot_make() {
    let mut harness = position(UNDER_THE_RAIL);
    assert!(!harness.says("calling"));
    harness.click("Next pot");
    assert!(harness.says("calling"));
}

const BLOCKED_BLUE: &str = r#"{"table": "snooker", "game": {"name": "snooker", "ball_on": "colour"}, "balls": [
 {"id": "cue", "position": [1.0, 0.9]}, {"id": "red1", "position": [1.4, 0.9]}, {"id": "blue", "position": [1.8, 0.9]},
 {"id": "yellow", "position": [0.7, 0.6]}, {"id": "pink", "position": [2.7, 0.4]}, {"id": "black", "position": [3.2, 1.3]}]}"#;

#[test]
fn aiming_at_a_blocked_colour_nominates_it() {
    let mut harness = position(BLOCKED_BLUE);
    harness.click_at(harness.on_table(dvec2(1.8, 0.9)));
    assert!(harness.says("on the blue"), "{:?}", harness.texts());
}

#[test]
fn a_colour_is_nominated_on_the_scoreboard() {
    let mut harness = position(BLOCKED_BLUE);
    harness.click_each(["the pink", "Shoot"]);
    assert_eq!(last_shot(&harness).declaration, Declaration::Nominate(BallId::PINK));
}

#[test]
fn the_guide_warns_of_hitting_another_colour_than_the_nominated_one() {
    let warns = |harness: &Harness| harness.app.world().resource::<Preview>().foul.is_some();
    let mut harness = position(BLOCKED_BLUE);
    assert!(harness.says("on the yellow") && !warns(&harness));
    harness.click("the pink");
    assert!(warns(&harness) && harness.says("would hit the yellow first"));
    harness.click("Shoot");
    harness.until("the ruling", |harness| harness.says(" away"));
    assert!(harness.says("The ball on was the pink"));
}

#[test]
fn a_click_that_is_over_within_one_frame_moves_a_slider() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click("Physics");
    harness.move_to(harness.on_slider("Rolling friction"));
    harness.send_button(ButtonState::Pressed);
    harness.set_button(ButtonState::Released);
    assert!((harness.number("Rolling friction") - 0.05).abs() < 0.005);
}

#[test]
fn a_key_with_a_modifier_is_another_key() {
    use KeyCode::*;
    let mut harness = position(UNDER_THE_RAIL);
    harness.shoot();
    let (angle, mut turns) = (harness.number("Aim"), Vec::new());
    for (modifiers, key) in [
        (&[AltLeft][..], Enter),
        (&[AltLeft], ArrowLeft),
        (&[SuperLeft], Space),
        (&[ControlLeft], KeyZ),
        (&[ControlLeft, ShiftLeft], KeyZ),
    ] {
        harness.chord(modifiers, key);
        turns.push(harness.record().turns.len());
        assert!(turns.len() > 3 || harness.number("Aim") == angle);
    }
    assert_eq!(turns, [1, 1, 1, 0, 1]);
}

#[test]
fn a_gamepad_does_nothing_while_another_program_has_the_focus() {
    let mut harness = position(UNDER_THE_RAIL);
    let angle = harness.number("Aim");
    harness.window().focused = false;
    harness.lean(GamepadAxis::LeftStickX, 1.0, 2);
    harness.hold(GamepadButton::South, 1);
    assert!(harness.record().turns.is_empty() && harness.number("Aim") == angle);
}

#[test]
fn whoever_takes_over_plays_at_the_true_pace() {
    let mut harness = playing(rack(GameKind::NineBall, [CASUAL, Seat::Ai(Level::Club)]));
    harness.press(KeyCode::KeyP);
    (0..4).for_each(|_| harness.press(KeyCode::BracketRight));
    assert!(harness.says("16×"));
    harness.click_each(["Players", "Take over from Casual"]);
    assert!(!harness.says("paused"));
    harness.click("Shoot");
    assert_eq!(harness.app.world().resource::<ghostball_physics::Physics>().speed, 1.0);
}

#[test]
fn the_guide_does_bounded_work_on_a_heavy_layout() {
    let ball = |n: usize| {
        let id = if n == 0 { "cue".into() } else { n.to_string() };
        serde_json::json!({"id": id, "position": [0.1 + 0.07 * (n % 33) as f64, 0.1 + 0.07 * (n / 33) as f64]})
    };
    let physics = serde_json::json!({"model": "ideal", "rolling_friction": 0});
    let text = serde_json::json!({"balls": Vec::from_iter((0..500).map(ball)), "physics": physics}).to_string();
    let scene = scene::parse("test", 1, &text, &Default::default()).unwrap();
    let mut harness = Harness::open(Subject::Layout(Box::new(scene), "test".into()));
    harness.enter("Aim", "20");
    let events = harness.app.world().resource::<Preview>().trajectory.as_ref().unwrap().events.len();
    assert!((100..3_000).contains(&events), "{events}");
}

#[test]
fn a_second_click_on_a_button_that_has_gone_does_not_aim() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Two players", "Start"]);
    let angle = harness.number("Aim");
    harness.click("Menu");
    let button = harness.on_label("Resume");
    (0..2).for_each(|_| harness.click_at(button));
    assert_eq!(harness.number("Aim"), angle);
    harness.click_at(button + Vec2::X * 20.0);
    assert_ne!(harness.number("Aim"), angle);
}

#[test]
fn a_second_click_on_shoot_does_not_take_the_other_players_turn() {
    let mut harness = position(UNDER_THE_RAIL);
    harness.enter("Power", "0.1");
    let button = harness.on_label("Shoot");
    harness.click_at(button);
    harness.until("the ball to stop", |harness| !harness.is_rolling());
    harness.click_at(button);
    assert!(harness.record().turns.len() == 1 && harness.shows("Player 2 has ball in hand"));
    harness.press(KeyCode::Space);
    assert!(harness.record().turns.len() == 1 && harness.offers("Shoot"));
}

#[test]
fn enter_never_shoots() {
    let mut harness = Harness::open_set("", game_from(UNDER_THE_RAIL, HUMANS));
    harness.press(KeyCode::Enter);
    assert!(harness.record().turns.is_empty());
}
