//! Published figures. `--nocapture` prints ours beside each, as `docs/physics.md` lists them.

use ghostball_physics::{Ball, Constants, Stroke, Table};
use glam::{DVec2, dvec2};

use crate::scene::{R, Scene, assert_near, ball, constants, heading, rolling, stunned, toward};

fn elastic_and_smooth() -> Constants {
    constants(|c| (c.ball_restitution, c.ball_friction) = (1.0, 0.0))
}

/// `cue`, at the origin and heading along x, touching a ball that it cuts to the right.
fn cut(constants: Constants, cue: Ball, degrees: f64) -> Scene {
    Scene::open(constants, [cue, Ball::new(toward(-degrees) * 2.0 * cue.radius, cue.radius, cue.mass)])
}

#[test]
fn a_stunned_ball_rolls_at_five_sevenths_of_its_speed() {
    let rolls = Scene::open(Constants::default(), [stunned(ball(0.0, 0.0), DVec2::X * 2.0)]).once_rolling(0);
    assert_near("share of speed", rolls.velocity.x / 2.0, 5.0 / 7.0, 1e-12);
    assert_near("slide", rolls.position.x, 12.0 * 4.0 / (49.0 * 0.2 * 9.81), 1e-12);
}

#[test]
fn stunned_balls_part_at_the_published_angles() {
    let parting = |constants, degrees| {
        let balls = cut(constants, stunned(ball(0.0, 0.0), DVec2::X), degrees).after_contact();
        heading(balls[0].velocity) - heading(balls[1].velocity)
    };
    for degrees in [10.0, 30.0, 70.0] {
        assert_near("elastic parting", parting(elastic_and_smooth(), degrees), 90.0, 1e-9);
    }
    // The slip is 0.5 m/s, and the scale makes the friction there 0.06.
    let scale = 0.06 / (0.009951 + 0.108 * libm::exp(-1.088 * 0.5));
    let lossy = constants(|c| (c.ball_restitution, c.ball_friction) = (0.94, scale));
    assert_near("half-ball parting", parting(lossy, 30.0), 83.26, 0.005);
}

#[test]
fn a_rolling_ball_is_deflected_by_the_natural_angle() {
    let deflection = |degrees| {
        heading(cut(elastic_and_smooth(), rolling(ball(0.0, 0.0), DVec2::X), degrees).once_rolling(0).velocity)
    };
    assert_near("half-ball deflection", deflection(30.0), 33.67, 0.005);
    let cuts = (20_000..40_000).map(|n| f64::from(n) / 1000.0);
    let (peak, at) = cuts.map(|degrees| (deflection(degrees), degrees)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert_near("peak deflection", peak, 33.75, 0.005);
    assert_near("cut at the peak", at, 28.13, 0.005);
}

#[test]
fn throw_falls_with_speed() {
    let published_law = constants(|c| (c.ball_restitution, c.ball_friction_floor) = (1.0, 0.0));
    for (speed, throw) in [(0.447, 4.72), (1.341, 3.55), (3.129, 1.70)] {
        let scene = cut(published_law, stunned(ball(0.0, 0.0), DVec2::X * speed), 30.0);
        assert_near("throw", heading(scene.after_contact()[1].velocity) + 30.0, throw, 0.005);
    }
}

#[test]
fn right_side_squirts_the_ball_left() {
    for (ratio, squirt) in [(15.0, 3.47), (40.0, 1.45)] {
        let constants = constants(|c| c.squirt_mass_ratio = ratio);
        let struck = Stroke::new(0.0, 2.0).with_tip(0.5, 0.0).strike(&ball(0.0, 0.0), &constants);
        assert_near("squirt", heading(struck.velocity), squirt, 0.005);
    }
}

#[test]
fn two_frozen_balls_share_an_impact() {
    let balls = [stunned(ball(0.0, 0.0), DVec2::X), ball(2.0 * R, 0.0), ball(4.0 * R, 0.0)];
    let after = Scene::open(elastic_and_smooth(), balls).after_contact();
    for (ball, share) in after.iter().zip([-0.071, 0.076, 0.995]) {
        assert_near("share of speed", ball.velocity.x, share, 0.001);
    }
}

#[test]
fn a_snooker_cushion_gives_the_measured_rebounds() {
    let table = Table::snooker();
    for speed in (5..=35).map(|tenths| f64::from(tenths) / 10.0) {
        let cue = rolling(table.ball_at(dvec2(table.ball_radius, 0.9)), DVec2::NEG_X * speed);
        let rebound = Scene::new(table.clone(), Constants::snooker(), [cue]).after_contact()[0].velocity.x;
        let measured = -0.0877 * speed * speed + 1.131 * speed - 0.0953;
        assert_near(&format!("rebound from {speed}"), rebound, measured, 0.05 * measured);
    }
}

#[test]
fn a_firm_hit_runs_four_lengths() {
    let cue = stunned(ball(0.635, 0.635), DVec2::X * 7.0);
    let played = Scene::new(Table::pool_9ft(), Constants::default(), [cue]).play();
    let run: f64 = played.paths().windows(2).map(|pair| (pair[1].1.position.x - pair[0].1.position.x).abs()).sum();
    println!("lengths: {:.2}", run / 2.54);
    assert!(run >= 4.0 * 2.54, "{run} m");
}

#[test]
fn full_power_is_a_strong_break() {
    let struck = Stroke::new(0.0, 9.0).strike(&ball(0.0, 0.0), &Constants::default());
    assert_near("break speed", struck.velocity.x, 12.0, 1.0);
}

#[test]
fn five_measured_shots_come_out_as_filmed() {
    let shots = [
        [1.539, 33.83, 0.816, 0.836, 35.96],
        [1.032, 26.36, 0.520, 0.629, 33.20],
        [1.364, 40.52, 0.925, 0.700, 30.50],
        [1.731, 46.50, 1.275, 0.787, 27.97],
        [0.942, 18.05, 0.365, 0.581, 29.86],
    ];
    let mut misses = Vec::new();
    for (n, [speed, degrees, cue_speed, object_speed, exit]) in shots.into_iter().enumerate() {
        let cue = rolling(Ball::new(DVec2::ZERO, 0.02625, 0.1406), DVec2::X * speed);
        let scene = cut(Constants::snooker(), cue, degrees);
        let (cue, object) = (scene.once_rolling(0).velocity, scene.once_rolling(1).velocity);
        let errors = [cue.length() / cue_speed, object.length() / object_speed, heading(cue) / exit].map(|r| r - 1.0);
        println!("shot {n}: {:.3} {:.3} {:.2}, errors {errors:.3?}", cue.length(), object.length(), heading(cue));
        let allowed = if n == 0 { [0.15, 0.06, 0.15] } else { [0.06; 3] };
        misses.extend((0..3).filter(|&k| errors[k].abs() > allowed[k]).map(|k| (n, k)));
    }
    assert_eq!(misses, []);
}
