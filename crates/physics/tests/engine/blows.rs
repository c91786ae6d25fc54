//! Blows that several balls share, from a frozen pair to a break.

use ghostball_physics::{Ball, Constants, EventKind, Exit, Model, Simulation, Table};
use glam::{DVec2, dvec2};

use crate::{
    audit::{GAME_LIMIT, audit_to_rest},
    random::Dice,
    scene::{R, Scene, assert_near, assert_within, ball, constants, heading, stunned, toward, walled},
};

const FOOT_SPOT: DVec2 = dvec2(1.905, 0.635);
const EIGHT_BALL: &[u8] = &[1, 2, 3, 4, 5];
const NINE_BALL: &[u8] = &[1, 2, 3, 2, 1];

/// A square hit at 11 m/s from about `y` across the table, on `rows` of balls about `gap` apart.
fn square_break(seed: u64, rows: &[u8], gap: f64, y: f64) -> Scene {
    let mut dice = Dice::new(seed);
    let mut balls = vec![ball(0.6, y + dice.between(-0.02, 0.02))];
    for (row, &length) in (0u8..).zip(rows) {
        for seat in 0..length {
            let place = dvec2(f64::from(row) * 0.75_f64.sqrt(), f64::from(seat) - 0.5 * f64::from(length - 1));
            let jitter = DVec2::from([(); 2].map(|()| dice.between(-0.28, 0.28) * gap));
            balls.push(Table::default().ball_at(FOOT_SPOT + place * (2.0 * R + gap) + jitter));
        }
    }
    let aim = heading(balls[1].position - balls[0].position) + dice.between(-0.2, 0.2);
    balls[0] = stunned(balls[0], toward(aim) * 11.0);
    Scene::new(Table::pool_9ft(), Constants::default(), balls)
}

fn breaks(rows: &[u8], gap: f64, y: f64) -> Vec<Simulation> {
    (0..300).map(|seed| square_break(seed, rows, gap, y).play()).collect()
}

fn mean(breaks: &[Simulation], measure: impl Fn(&Simulation) -> usize) -> f64 {
    breaks.iter().map(measure).sum::<usize>() as f64 / breaks.len() as f64
}

/// How many of fifteen object balls end on the table where `is_there`.
fn ending(played: &Simulation, is_there: impl Fn(DVec2) -> bool) -> usize {
    let up = (1..=15).filter(|&index| played.exit(index).is_none());
    up.filter(|&index| is_there(played.ball(index, played.time()).position.truncate())).count()
}

fn left_in_the_rack(breaks: &[Simulation]) -> f64 {
    mean(breaks, |played| ending(played, |spot| spot.distance(FOOT_SPOT + DVec2::X * 0.13) < 0.25))
}

#[test]
fn a_square_break_opens_a_tight_rack_and_not_a_loose_one() {
    let [tight, loose] = [5e-5, 2e-3].map(|gap| breaks(EIGHT_BALL, gap, 0.535));
    assert_within("left in a tight rack", left_in_the_rack(&tight), 0.0..=3.0);
    assert_within("past the centre line", mean(&tight, |played| ending(played, |spot| spot.x < 1.27)), 5.0..=15.0);
    let pots = |played: &Simulation| (1..=15).any(|index| matches!(played.exit(index), Some(Exit::Pocket(_))));
    assert_within("share that pot", mean(&tight, |played| pots(played).into()), 0.4..=0.9);
    assert_within("left in a loose rack", left_in_the_rack(&loose), left_in_the_rack(&tight) + 2.0..=15.0);
}

#[test]
fn the_wing_ball_drops_only_from_a_tight_nine_ball_rack() {
    let drops = |gap| mean(&breaks(NINE_BALL, gap, 0.09), |played| (played.exit(4) == Some(Exit::Pocket(2))).into());
    assert_within("wing ball, 0.05 mm", drops(5e-5), 0.55..=1.0);
    assert_within("wing ball, 1 mm", drops(1e-3), 0.0..=0.25);
}

/// The speeds along a row of three, 10 ms after the first hits the second at `speed`.
fn row_after(mut constants: Constants, gap: f64, speed: f64) -> [f64; 3] {
    (constants.sliding_friction, constants.rolling_friction) = (0.0, 0.0);
    let balls = [stunned(ball(-2.0 * R, 0.0), DVec2::X * speed), ball(0.0, 0.0), ball(2.0 * R + gap, 0.0)];
    let mut simulation = Scene::open(constants, balls).start();
    simulation.run(0.01).unwrap();
    [0, 1, 2].map(|index| simulation.ball(index, 0.01).velocity.x / speed)
}

#[test]
fn the_result_varies_smoothly_from_frozen_to_well_apart() {
    for speed in [0.5, 3.0, 12.0] {
        let rows: Vec<_> = (0..=1_500).map(|n| row_after(Constants::default(), f64::from(n) * 2e-6, speed)).collect();
        let jumps = rows.windows(2).flat_map(|pair| [0, 1, 2].map(|ball| (pair[1][ball] - pair[0][ball]).abs()));
        assert_within("largest jump", jumps.fold(0.0, f64::max), 0.0..=0.01);
        assert!(rows[0][0] < -0.04 && rows[1_500][0] > 0.0, "only a shared blow sends the first ball back");
    }
}

#[test]
fn softer_balls_share_a_blow_across_a_wider_gap() {
    let recoil = |stiffness| row_after(constants(|c| c.ball_stiffness = stiffness), 1.5e-4, 1.0)[0];
    assert!(recoil(5e6) < recoil(5.4e8) - 0.02, "{} {}", recoil(5e6), recoil(5.4e8));
}

#[test]
fn the_ideal_model_passes_a_blow_down_a_row_whatever_its_gaps() {
    for gap in [0.0, 1e-5, 1e-3] {
        let [first, second, third] = row_after(Constants::new(Model::Ideal), gap, 10.0);
        assert_near("what stays behind", first.abs() + second.abs(), 0.0, 1e-12);
        assert_near("what goes on", third, 1.0, 1e-12);
    }
}

#[test]
fn a_ball_just_off_a_cushion_takes_a_blow_as_one_frozen_to_it_does() {
    let after = |gap: f64| {
        let balls = [stunned(ball(3.0 * R + gap, 0.5), DVec2::NEG_X * 4.0), ball(R + gap, 0.5)];
        let mut simulation = Scene::new(walled(1.0, 1.0), Constants::default(), balls).start();
        simulation.run(0.01).unwrap();
        simulation.ball(0, 0.01).velocity.x
    };
    assert_near("rebound", after(1e-5), after(0.0), 0.05);
}

#[test]
fn a_near_ball_that_the_blow_moves_away_from_takes_no_part() {
    let balls = [stunned(ball(-2.0 * R, 0.0), DVec2::X * 5.0), ball(0.0, 0.0), ball(-4.0 * R - 1e-4, 0.0)];
    let played = audit_to_rest(&Scene::open(Constants::default(), balls)).unwrap();
    assert!(played.events().iter().all(|event| event.ball != 2 && event.kind != EventKind::Ball(2)));
}

#[test]
fn a_break_of_dead_balls_is_not_much_more_work_than_any_other() {
    let work = |restitution: f64| {
        let play = |seed| {
            let mut scene = square_break(seed, EIGHT_BALL, [0.0, 5e-5, 3e-4][seed as usize % 3], 0.535);
            scene.constants.ball_restitution = restitution;
            scene.play().work()
        };
        (0..30).map(play).sum::<u64>() as f64
    };
    for restitution in [0.0, 0.05, 0.3] {
        assert_within("work beside a live break's", work(restitution) / work(0.95), 0.0..=20.0);
    }
}

#[test]
fn a_stack_of_balls_costs_bounded_work() {
    for (height, restitution) in [(2, 0.95), (3, 0.0), (17, 0.95), (17, 0.0), (17, 1.0), (100, 0.95)] {
        let level = |n: i32| {
            let mut ball = ball(1.0, 0.5);
            ball.position.z += 2.0 * R * f64::from(n);
            ball
        };
        let stack: Vec<Ball> = (0..height).map(level).collect();
        let mut simulation = Scene::open(constants(|c| c.ball_restitution = restitution), stack).start();
        simulation.run(GAME_LIMIT).unwrap();
        assert!(!simulation.is_moving());
        assert_within("work for each ball", simulation.work() as f64 / f64::from(height), 0.0..=50_000.0);
    }
}
