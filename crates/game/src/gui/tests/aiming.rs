//! The screen while aiming, and the ways to see a shot better.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use ghostball_rules::Named;
use glam::{DVec2, dvec2};

use super::*;
use crate::gui::{
    aim::Aim,
    table::BallName,
    view::{Lens, Marks},
};

const PHONE: [f32; 2] = [844.0, 390.0];
const CUT: &str = r#"{"balls": [{"id": "cue", "position": [0.9, 0.6]}, {"id": 1, "position": [1.9, 0.9]},
 {"id": 9, "position": [0.4, 1.0]}], "game": {"name": "9-ball"}}"#;

fn on_phone(subject: Subject) -> Harness {
    let mut harness = Harness::open_set("reduced_motion = true", subject);
    harness.use_touch_screen(PHONE);
    harness
}

fn aim(harness: &Harness) -> &Aim {
    harness.app.world().resource()
}

fn pixels(harness: &Harness, metres: f64) -> f32 {
    harness.on_table(DVec2::ZERO).distance(harness.on_table(DVec2::X * metres))
}

#[test]
fn four_buttons_stand_round_the_table_and_the_sheet_keeps_each_tool_in_its_place() {
    for &game in GameKind::ALL {
        let subject = Subject::Game(Box::new(rack(game, [Seat::Human, CASUAL])));
        for mut harness in [Harness::open_set("", subject.clone()), on_phone(subject)] {
            let mut buttons = Vec::from_iter(harness.buttons().into_iter().map(|(text, _)| text));
            buttons.retain(|text| text != "Spin" && text != "Elevation of the cue");
            buttons.sort();
            assert_eq!(buttons, ["More", "Physics", "Shoot", "View: Overhead"]);
        }
    }
    let mut harness = position(CUT);
    let places = |harness: &mut Harness| {
        harness.click("More");
        let places = ["Hint", "Undo", "Replay", "Menu"].map(|label| harness.on_label(label));
        harness.click("More");
        places
    };
    let before = places(&mut harness);
    harness.click("Shoot");
    assert_eq!(places(&mut harness), before);
}

#[test]
fn a_panel_moves_no_button_and_leaves_the_table_four_fifths_of_its_size() {
    let mut harness = Harness::open_set("reduced_motion = true", game_from(CUT, HUMANS));
    let places =
        |harness: &Harness| ["More", "Physics", "View", "Shoot", "Fine aim"].map(|label| harness.on_label(label));
    let (before, size) = (places(&harness), pixels(&harness, 1.0));
    harness.click("Coach");
    assert!(places(&harness) == before && pixels(&harness, 1.0) > 0.79 * size, "{size} {}", pixels(&harness, 1.0));
}

#[test]
fn a_phone_shows_pools_balls_at_14_pixels_and_magnifies_snookers_without_moving_the_table() {
    let mut harness = on_phone(game_from(CUT, HUMANS));
    harness.touch(&[harness.on_table(dvec2(1.9, 0.9))]);
    assert!(pixels(&harness, 0.05715) >= 13.95 && !harness.shows("Magnifier"));
    let mut harness = on_phone(Subject::Game(Box::new(rack(GameKind::Snooker, HUMANS))));
    let (pink, zoom) = (harness.balls()["pink"].truncate(), harness.zoom());
    let place = harness.on_table(pink);
    harness.touch(&[place]);
    assert!(harness.on_table(pink) == place && !harness.places(|text| text == "Magnifier")[0].1.contains(place / zoom));
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_neither_aims_nor_shoots() {
    let mut harness = on_phone(game_from(CUT, HUMANS));
    let (spot, size, stroke) = (dvec2(0.8, 0.57), pixels(&harness, 1.0), aim(&harness).stroke);
    let (place, apart) = (harness.on_table(spot), Vec2::X * 40.0);
    harness.pinch([place - apart, place + apart], [place - 2.0 * apart, place + 2.0 * apart]);
    assert!((pixels(&harness, 1.0) / size - 2.0).abs() < 0.05 && harness.on_table(spot).distance(place) < 6.0);
    harness.pinch([place - apart, place + apart], [place, place + 2.0 * apart]);
    assert!(harness.on_table(spot).distance(place + apart) < 6.0);
    assert!(aim(&harness).stroke == stroke && harness.record().turns.is_empty());
}

#[test]
fn a_magnifier_is_clear_of_the_finger_while_the_aim_is_refined_or_a_ball_is_placed() {
    for from in [dvec2(2.3, 0.2), dvec2(0.9, 0.6)] {
        let mut harness = on_phone(game_from(&CUT.replace(r#""9-ball""#, r#""9-ball", "ball_in_hand": true"#), HUMANS));
        let (start, zoom) = (harness.on_table(from), harness.zoom());
        assert!(!harness.shows("Magnifier"));
        harness.send_touch(TouchPhase::Started, start);
        [15.0, 30.0, 31.0].into_iter().for_each(|down| harness.send_touch(TouchPhase::Moved, start + Vec2::Y * down));
        assert!(!harness.places(|text| text == "Magnifier")[0].1.contains((start + Vec2::Y * 31.0) / zoom));
        harness.send_touch(TouchPhase::Ended, start + Vec2::Y * 31.0);
        harness.frames(3);
        assert!(!harness.shows("Magnifier"));
    }
}

#[test]
fn a_pull_that_meets_the_edge_goes_on_along_it_to_full_power() {
    let mut harness = position(&CUT.replace("[0.9, 0.6]", "[0.9, 0.05]"));
    harness.enter("Aim", "90");
    let grip = harness.on_table(dvec2(0.9, 0.05)) + Vec2::Y * 20.0;
    harness.pull(grip, vec2(grip.x, 715.0));
    assert!(aim(&harness).power() < 0.6);
    harness.move_to(vec2(grip.x + 170.0, 715.0));
    harness.frames(2);
    assert!(aim(&harness).power() > 0.99);
}

#[test]
fn a_cue_that_is_pushed_aside_turns_and_plays_no_shot() {
    let mut harness = position(CUT);
    harness.enter("Aim", "0");
    let grip = harness.on_table(dvec2(0.6, 0.6));
    harness.drag(grip, grip + vec2(-25.0, 120.0));
    assert!(harness.record().turns.is_empty() && (1.0..20.0).contains(&harness.number("Aim")));
}

#[test]
fn the_cue_view_shows_each_number_stands_up_and_aims_from_its_inset() {
    let mut harness = position(CUT);
    harness.click("View*");
    harness.frames(30);
    let (lens, world) = (*harness.app.world().resource::<Lens>(), harness.app.world_mut());
    let ball = *world.query::<(&BallName, &Transform)>().iter(world).find(|(name, _)| name.0 == "1").unwrap().1;
    let [centre, number] =
        [0.0, 1.0].map(|out| lens.to_screen(ball.transform_point(Vec3::Z * out).as_dvec3()).unwrap());
    assert!(centre.distance(number) < 6.0, "{centre} {number}");

    harness.set_key(KeyCode::KeyU, Key::Character("u".into()), ButtonState::Pressed);
    harness.frames(4);
    let depth = |harness: &Harness| harness.on_table(dvec2(0.9, 0.6)).y - harness.on_table(dvec2(1.9, 0.9)).y;
    let standing = depth(&harness);
    assert!(standing > 0.0 && *harness.app.world().resource::<Lens>() != lens);
    harness.set_key(KeyCode::KeyU, Key::Character("u".into()), ButtonState::Released);
    harness.frames(4);
    assert_eq!(*harness.app.world().resource::<Lens>(), lens);

    harness.click_at(harness.on_label("The table from above"));
    assert!((harness.number("Aim") - 5.4).abs() < 1.0);
}

#[test]
fn the_guide_is_drawn_with_the_table_and_not_over_it() {
    let mut harness = position(CUT);
    let marks = |harness: &Harness| harness.app.world().resource::<Marks>().clone();
    let guided = marks(&harness);
    harness.click_each(["Guide: *", "Guide: *"]);
    assert!(
        guided.ghosts.len() == 1
            && marks(&harness).ghosts.is_empty()
            && marks(&harness).corners.len() < guided.corners.len()
    );
}

#[test]
fn a_stroke_error_is_added_to_the_aim_and_the_record_keeps_both() {
    let mut harness = position(CUT);
    harness.click_each(["Menu", "Settings", "Beginner", "← Back", "Resume"]);
    let angle = aim(&harness).stroke.angle;
    harness.press(KeyCode::Space);
    assert!(harness.says("Your stroke: "));
    let turn = &harness.saved_games()[0].1.turns[0];
    let (meant, made) = (turn.intended.unwrap(), turn.shot().unwrap().stroke);
    assert!(
        (meant.angle - angle).abs() < 1e-9
            && made.speed != meant.speed
            && (1e-6..2.5).contains(&(made.angle - angle).abs())
    );
}

#[test]
fn my_table_is_reached_from_the_settings_and_measured_in_the_chosen_units() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Settings", "Inches, feet and mph", "My table…"]);
    assert!(harness.number("Length") == 100.0 && harness.says("mph") && harness.says("A drawing"));
    harness.click("Corners");
    harness.enter("Corner mouth", "4.25");
    let table = harness.app.world().resource::<crate::gui::settings::Tunings>().table(default());
    assert!((table.measure(ghostball_rules::Dimension::CornerMouth).unwrap() - 0.10795).abs() < 1e-9);
}

#[test]
fn a_count_has_minus_and_plus() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Two players", "Greater", "Greater", "Less", "Start"]);
    assert_eq!(harness.record().race.to, 2.into());
}
