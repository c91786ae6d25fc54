//! What the table, the balls and the camera show.

use bevy::prelude::*;
use glam::dvec2;

use super::*;
use crate::gui::{
    table::BallName,
    view::{ShownTable, Style},
};

#[test]
fn each_game_has_a_table_of_its_kind_in_the_chosen_cloth() {
    let shown = |harness: &Harness| harness.app.world().resource::<ShownTable>().clone();
    let mut harness = playing(rack(GameKind::ThreeCushion, HUMANS));
    let carom = shown(&harness);
    assert!(carom.style == Style::Carom && carom.cloth.z > carom.cloth.y);
    harness.click_each(["Menu", "Settings", "Plum"]);
    let plum = shown(&harness).cloth;
    assert!(plum.x > plum.y);

    let mut harness = harness.restart();
    harness.click_each(["Two players", "Snooker", "Start"]);
    assert_eq!((shown(&harness).style, shown(&harness).cloth), (Style::Snooker, plum));
}

#[test]
fn every_ball_comes_to_rest_with_its_number_up() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.click("Shoot");
    harness.until("the balls to stop", |harness| harness.offers("Shoot") || harness.offers("1  *"));
    harness.frames(20);
    let (up, world) = (harness.balls(), harness.app.world_mut());
    for (name, transform) in world.query::<(&BallName, &Transform)>().iter(world) {
        let is_legible = (transform.rotation * Vec3::Z).z.abs() > 0.98 && (transform.rotation * Vec3::Y).y > 0.95;
        assert!(is_legible || name.0 == "cue" || !up.contains_key(&name.0), "the {}", name.0);
    }
}

const LONG_CUT: &str = r#"{"balls": [{"id": "cue", "position": [0.5, 0.3]}, {"id": 1, "position": [1.5, 0.62]},
 {"id": 9, "position": [0.3, 1.1]}], "game": {"name": "9-ball"}}"#;

#[test]
fn the_cue_view_is_close_and_leaves_little_to_the_wall() {
    let mut harness = position(LONG_CUT);
    harness.click("View*");
    let ball = [-0.0286, 0.0286].map(|side| harness.on_table(dvec2(0.5, 0.3 + side)));
    assert!(ball[0].distance(ball[1]) > 70.0, "{ball:?}");
    assert!(harness.on_table(dvec2(2.54, 0.95)).y < 720.0 / 4.0);
}

#[test]
fn the_cue_view_follows_a_ball_into_its_pocket() {
    let mut harness = Harness::open_set("", game_from(LONG_CUT, HUMANS));
    harness.click_each(["View*", "Next pot"]);
    (0..5).for_each(|_| harness.press(KeyCode::ArrowUp));
    harness.frames(30);
    let width =
        |harness: &Harness, at: glam::DVec2| harness.on_table(at).distance(harness.on_table(at + dvec2(0.0, 0.05)));
    let pocket = dvec2(2.5, 1.23);
    let from_afar = width(&harness, pocket);
    harness.click("Shoot");
    assert!(harness.record().turns[0].made_pot());
    while let Some(ball) = harness.balls().get("1").copied() {
        assert!(Rect::new(100.0, 70.0, 1180.0, 670.0).contains(harness.on_table(ball.truncate())), "{ball}");
        harness.frames(1);
    }
    assert!(width(&harness, pocket) > 1.5 * from_afar);
}
