//! Each kind of table's cloth and cushions, beside measured ones.

use ghostball_physics::{Constants, EventKind, Table};
use glam::{DVec2, dvec2};

use crate::scene::{R, Scene, assert_near, assert_within, ball, constants, heading, is_contact, rolling, stunned};

/// Metres between diamonds, and from a cushion's nose back to them.
const DIAMOND: f64 = 0.3175;
const BACK: f64 = 0.0937;

/// The diamond from which a ball that slides at 3 m/s through the diamond `aim` banks into the corner.
fn bank_origin(aim: f64) -> f64 {
    let (mut low, mut high) = (1.5 * aim, (4.0 * aim).min(7.9));
    for _ in 0..12 {
        let origin = dvec2(f64::midpoint(low, high) * DIAMOND, -BACK);
        let line = dvec2(aim * DIAMOND, 1.27 + BACK) - origin;
        let start = origin + line * (1.26 - R + BACK) / line.y;
        let cue = stunned(ball(start.x, start.y), line.normalize() * 3.0);
        let played = Scene::new(Table::pool_9ft(), Constants::default(), [cue]).play();
        let time = played.events().iter().filter(|event| is_contact(event.kind)).nth(1).unwrap().time;
        let motion = played.paths().iter().rfind(|path| path.1.start < time).unwrap().1;
        let (at, moving) = (motion.position_at(time), motion.velocity_at(time));
        let is_short = at.x + moving.x * (R - at.y) / moving.y > R;
        *(if is_short { &mut low } else { &mut high }) = f64::midpoint(low, high);
    }
    low
}

/// The ranges are those of three 9-foot tables in Alciatore's TP B.28. A ball is 0.18 diamonds wide.
#[test]
fn sliding_banks_go_in_from_where_they_do_on_measured_pool_tables() {
    for (aim, measured) in [(1.0, [2.72, 2.93]), (1.5, [3.89, 4.52]), (2.0, [5.07, 5.6]), (2.5, [6.38, 6.92])] {
        assert_within(&format!("through diamond {aim}"), bank_origin(aim), measured[0] - 0.15..=measured[1] + 0.15);
    }
}

#[test]
fn a_snooker_ball_slows_as_measured() {
    let slowing = |send: fn(_, _) -> _| {
        let cue = send(Table::snooker().ball_at(DVec2::ZERO), DVec2::X);
        Scene::open(Constants::snooker(), [cue]).play().paths()[0].1.acceleration.length()
    };
    assert_within("rolling", slowing(rolling), 0.124..=0.126);
    assert_within("sliding", slowing(stunned), 1.75..=2.4);
}

#[test]
fn a_carom_ball_rolls_and_rebounds_as_tracked() {
    let table = Table::carom();
    let sent = |spot, velocity| Scene::new(table.clone(), Constants::carom(), [rolling(table.ball_at(spot), velocity)]);
    assert_within("roll", sent(dvec2(0.2, 0.7), DVec2::X * 0.387).ends()[0].position.x - 0.2, 1.45..=2.1);
    let rebound = sent(dvec2(1.1, 0.133), dvec2(-0.63, -0.697)).after(|_, kind| kind == EventKind::Rolling)[0];
    assert_within("heading after a rebound", heading(rebound.velocity), 135.0..=143.0);
}

#[test]
fn ball_friction_has_a_floor_that_its_scale_still_turns_off() {
    let throw = |constants: Constants, speed: f64| {
        let balls = [stunned(ball(-2.0 * R, 0.0), dvec2(speed, speed)), ball(0.0, 0.0)];
        let thrown = Scene::open(constants, balls).after_contact()[1].velocity;
        thrown.y / thrown.x
    };
    for table in [Constants::default(), Constants::snooker(), Constants::carom()] {
        let floor = table.ball_friction * table.ball_friction_floor;
        assert_near("friction at 8 m/s", throw(table, 8.0), floor, 1e-9);
    }
    assert_near("friction turned off", throw(constants(|c| c.ball_friction = 0.0), 8.0), 0.0, 1e-12);
}
