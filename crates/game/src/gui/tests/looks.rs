//! What the table, the balls and the camera show.

use bevy::prelude::*;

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
