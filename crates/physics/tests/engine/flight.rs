//! Balls in the air.

use ghostball_physics::{Ball, Constants, EventKind, Exit, Model, Phase, Stroke, Table};
use glam::{DVec3, dvec2, dvec3};

use crate::{
    audit::audit_to_rest,
    properties::{assert_none, failures},
    random::{Dice, rack},
    scene::{R, Scene, assert_near, ball, constants, is_contact, named_tables, toward, walled},
};

fn thrown(position: DVec3, velocity: DVec3) -> Ball {
    let mut ball = ball(0.0, 0.0);
    (ball.position, ball.velocity) = (position, velocity);
    ball
}

fn first_contact_or_exit(table: Table, cue: Ball) -> EventKind {
    let played = audit_to_rest(&Scene::new(table, Constants::default(), [cue])).unwrap();
    played.events().iter().map(|event| event.kind).find(|&kind| is_contact(kind) || kind.exit().is_some()).unwrap()
}

#[test]
fn a_jump_shot_clears_a_ball_that_a_level_shot_hits() {
    let hits = |elevation| {
        let cue = Stroke::new(0.0, 3.5).with_elevation(elevation).strike(&ball(0.0, 0.0), &Constants::default());
        let played = audit_to_rest(&Scene::open(Constants::default(), [cue, ball(0.4, 0.0)])).unwrap();
        played.events().iter().any(|event| event.kind == EventKind::Ball(1))
    };
    assert!(hits(0.0) && !hits(45.0));
}

#[test]
fn a_dropped_ball_bounces_by_the_slates_restitution_until_the_hop_is_under_5_mm() {
    let played =
        Scene::open(constants(|c| c.slate_restitution = 0.5), [thrown(dvec3(0.0, 0.0, R + 0.2), DVec3::ZERO)]).play();
    let landings: Vec<_> = played.events().iter().filter(|event| event.kind == EventKind::Landing).collect();
    assert_eq!(landings.len(), 3);
    assert_near("fall", landings[0].time, (0.4_f64 / 9.81).sqrt(), 1e-12);
    assert_near("bounce", landings[1].speed / landings[0].speed, 0.5, 1e-12);
}

#[test]
fn a_ball_hit_from_above_sends_the_cue_ball_up() {
    let cue = thrown(dvec3(-0.06, 0.0, R + 0.02), DVec3::X * 4.0);
    let after = Scene::open(Constants::default(), [cue, ball(0.0, 0.0)]).after_contact();
    assert!(after[0].velocity.z > 0.5 && after[1].velocity.x > 3.0);
}

#[test]
fn height_decides_between_the_cushion_and_the_floor() {
    let at = |height: f64| thrown(dvec3(2.45, 0.6, R + height), DVec3::X * 4.0);
    assert_eq!(first_contact_or_exit(Table::pool_9ft(), at(0.005)), EventKind::Wall(2));
    assert_eq!(first_contact_or_exit(Table::pool_9ft(), at(0.1)), EventKind::OffTable);
    assert_eq!(first_contact_or_exit(walled(2.54, 1.27), at(0.5)), EventKind::Wall(1));
}

#[test]
fn a_ball_that_clips_the_nose_from_above_climbs() {
    let cue = thrown(dvec3(2.5, 0.6, R + 0.025), DVec3::X * 4.0);
    assert!(Scene::new(Table::pool_9ft(), Constants::default(), [cue]).after_contact()[0].velocity.z > 1.0);
}

#[test]
fn a_ball_drops_into_a_pocket_from_the_air_or_flies_over_it() {
    let exit = |cue| Scene::new(Table::pool_9ft(), Constants::default(), [cue]).play().exit(0);
    assert_eq!(exit(thrown(dvec3(1.27, -0.06, 0.3), DVec3::ZERO)), Some(Exit::Pocket(1)));
    assert_eq!(exit(thrown(dvec3(1.27, 0.1, 0.3), DVec3::NEG_Y * 3.0)), Some(Exit::OffTable));
}

#[test]
fn a_ball_balanced_on_another_does_not_hang_the_shot() {
    let scene = Scene::open(Constants::default(), [thrown(dvec3(0.0, 0.0, 0.2), DVec3::ZERO), ball(0.0, 0.0)]);
    let played = audit_to_rest(&scene).unwrap();
    assert_eq!(played.exit(0), Some(Exit::OffTable));
    assert_eq!(played.paths().iter().rfind(|path| path.0 == 1).unwrap().1.phase, Phase::Still);
}

/// A ball that comes down on a rack, in the open or against the foot cushion.
pub fn drop_on_rack(seed: u64) -> Scene {
    let mut dice = Dice::new(seed);
    let (table, mut constants) = (dice.pick(&named_tables()), dice.constants());
    let (size, radius, gap) = (table.bed.unwrap().size, table.ball_radius, dice.pick(&[0.0, 1e-6, 1e-4, 5e-3]));
    let depth = (2.0 * radius + gap) * 12.0_f64.sqrt();
    let apex = dvec2(size.x - radius - depth - dice.pick(&[0.0, 0.4]), 0.5 * size.y);
    let mut cue = table.ball_at(apex + dvec2(dice.between(0.0, depth), dice.between(-0.1, 0.1)));
    cue.position.z += 2.0 * radius + dice.between(0.0, 0.1);
    cue.velocity = (toward(dice.between(0.0, 360.0)) * dice.pick(&[0.0, 0.1, 2.0])).extend(dice.pick(&[0.0, -3.0]));

    constants.model = Model::Realistic;
    let balls = [cue].into_iter().chain(rack(&table, apex, gap)).collect();
    Scene { table, constants, balls }
}

#[test]
fn balls_that_come_down_on_a_rack_keep_the_laws() {
    assert_none(&failures("drop", drop_on_rack, 0..300));
}
