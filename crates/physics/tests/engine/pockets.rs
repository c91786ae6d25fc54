//! What the pockets take and refuse.

use ghostball_physics::{Ball, Constants, Exit, Model, Pocket, Table};
use glam::{DVec2, dvec2};

use crate::{
    audit::{GAME_LIMIT, audit_to_rest},
    random::Dice,
    scene::{R, Scene, assert_near, ball, named_tables, rolling, stunned, toward},
};

/// m/s as the ball arrives.
const SLOW: f64 = 0.5;
const FAST: f64 = 5.0;

fn exit(table: &Table, constants: Constants, ball: Ball) -> Option<Exit> {
    let mut simulation = Scene::new(table.clone(), constants, [ball]).start();
    // Long enough for any rattle, and too short to cross the table and come back.
    simulation.run(1.0 / ball.velocity.length() + 0.3).unwrap();
    simulation.exit(0)
}

/// Millimetres: the width of the band of parallel lines, at `degrees` to a pocket's axis, on which
/// a rolling ball drops.
fn width(pocket: usize, degrees: f64, speed: f64) -> f64 {
    let (table, axis) = (Table::pool_9ft(), [225.0, 270.0][pocket]);
    let (mouth, along) = (table.walls[pocket].from.midpoint(table.walls[(pocket + 5) % 6].to), toward(axis + degrees));
    let starts = (-200..200).map(|n| mouth - along * 0.45 + along.perp() * (f64::from(n) * 5e-4));
    let drops = |start: &DVec2| {
        let cue = rolling(table.ball_at(*start), along * (speed * speed + 0.1).sqrt());
        start.min_element() > R && exit(&table, Constants::default(), cue) == Some(Exit::Pocket(pocket))
    };
    0.5 * starts.filter(drops).count() as f64
}

/// The published widths are read off the plots of Alciatore's TP 3.5 to 3.8.
#[test]
fn pool_pockets_play_about_as_wide_as_the_published_theory() {
    let side = [(0.0, 84.0, 73.0), (30.0, 68.0, 62.0), (45.0, 50.0, 23.0), (60.0, 19.0, 0.0)];
    let corner = [(0.0, 68.0, 60.0), (20.0, 61.0, 54.0), (40.0, 75.0, 40.0)];
    for (pocket, widths) in [(1, &side[..]), (0, &corner)] {
        for &(degrees, slow, fast) in widths {
            assert_near(&format!("pocket {pocket} at {degrees}°, slow"), width(pocket, degrees, SLOW), slow, 6.0);
            assert_near(&format!("pocket {pocket} at {degrees}°, fast"), width(pocket, degrees, FAST), fast, 6.0);
        }
    }
}

#[test]
fn a_side_pocket_refuses_a_fast_steep_ball_that_it_takes_slowly() {
    let sent = |speed: f64| rolling(ball(1.854, 0.35), toward(210.0) * speed);
    assert_eq!(exit(&Table::pool_9ft(), Constants::default(), sent(FAST)), None);
    assert_eq!(exit(&Table::pool_9ft(), Constants::default(), sent(0.5)), Some(Exit::Pocket(1)));
}

#[test]
fn a_snooker_ball_along_the_cushion_drops_slowly_and_rattles_out_at_pace() {
    let table = Table::snooker();
    for send in [rolling, stunned] {
        let sent = |speed: f64| send(table.ball_at(dvec2(0.5, table.ball_radius + 1e-5)), DVec2::NEG_X * speed);
        assert_eq!(exit(&table, Constants::snooker(), sent(0.75)), Some(Exit::Pocket(0)));
        for speed in [2.0, 3.0, 4.0, 5.0, 7.0, 10.0] {
            assert_eq!(exit(&table, Constants::snooker(), sent(speed)), None, "{speed}");
        }
    }
}

#[test]
fn a_ball_that_creeps_over_a_lip_drops() {
    let table = Table::pool_9ft();
    for beyond in [1e-6, 1e-4, 1e-2] {
        let speed = (2.0 * 0.01 * 9.81 * (0.105_f64 + beyond)).sqrt();
        let scene = Scene::new(table.clone(), Constants::default(), [rolling(ball(1.27, 0.1), DVec2::NEG_Y * speed)]);
        assert_eq!(audit_to_rest(&scene).unwrap().exit(0), Some(Exit::Pocket(1)), "{beyond}");
    }
}

#[test]
fn a_hole_in_the_open_and_every_ideal_pocket_take_a_ball_at_their_edge() {
    let mut holed = Table::pool_9ft();
    holed.pockets.push(Pocket::new(dvec2(1.27, 0.2), 0.06));
    for (table, model, edge) in [(holed, Model::Realistic, 0.26), (Table::pool_9ft(), Model::Ideal, -0.005)] {
        let played = Scene::new(table, Constants::new(model), [stunned(ball(1.27, 0.5), DVec2::NEG_Y * 8.0)]).play();
        assert_near("where it drops", played.ball(0, played.time()).position.y, edge, 1e-9);
    }
}

#[test]
fn no_ball_of_any_size_leaves_a_table_unreported_or_rests_over_a_hole() {
    for seed in 0..30_000 {
        let mut dice = Dice::new(seed);
        let (table, constants) = (dice.pick(&named_tables()), dice.constants());
        let (size, radius) = (table.bed.unwrap().size, dice.pick(&[1e-4, 1e-3, 5e-3, 0.012, 0.02, R, 0.04, 0.06, 0.3]));
        let spot = dvec2(dice.between(radius, size.x - radius), dice.between(radius, size.y - radius));
        let target = dice.pick(&[DVec2::ZERO, size.with_y(0.0) / 2.0, size]) + toward(dice.between(0.0, 360.0)) * 0.05;
        let mut sent = stunned(Ball::new(spot, radius, 0.1), (target - spot).normalize() * dice.between(0.3, 12.0));
        sent.velocity.z = dice.pick(&[0.0, 0.0, 0.5, 2.0]);

        let mut simulation = Scene::new(table.clone(), constants, [sent]).start();
        simulation.run(GAME_LIMIT).unwrap();
        let end = simulation.ball(0, GAME_LIMIT).position.truncate();
        if simulation.exit(0).is_none() && !simulation.is_moving() {
            let mouths = table.pockets.iter().map(|hole| end.distance(hole.center) - hole.radius);
            let to_a_lip = mouths.fold(f64::INFINITY, f64::min);
            assert!(table.bed.unwrap().contains(end) || to_a_lip < 0.06, "seed {seed}: it rests at {end}");
            assert!(to_a_lip > -1e-9, "seed {seed}: it hangs over a hole at {end}");
        }
        assert!(simulation.exit(0).is_some() || end.distance(size / 2.0) < size.x, "seed {seed}: it is at {end}");
    }
}
