//! The reference cases in `tests/cases`.

use ghostball_physics::{
    Ball, Constant, Constants, EventKind, Exit, Model, Pocket, Post, Simulation, Stroke, Table, Wall,
};
use glam::DVec3;
use serde_json::Value;

use crate::{
    audit::{audit, audit_to_rest},
    scene::{Scene, is_contact},
};

/// Seconds and metres, against answers solved to 40 digits.
const EXACT: f64 = 1e-7;

fn cases(lines: &str) -> impl Iterator<Item = (Value, Scene)> {
    lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).map(|case| {
        println!("{}", case["name"]);
        let scene = scene(&case["scene"]);
        (case, scene)
    })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn vector(value: &Value) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|n| number(&value[n])))
}

fn scene(json: &Value) -> Scene {
    let point = |value: &Value| vector(value).truncate();
    let (mut table, parts) = (Table::default(), |key| list(&json["table"][key]).iter());
    table.walls.extend(parts("walls").map(|ends| Wall::new(point(&ends[0]), point(&ends[1]))));
    table.posts.extend(parts("posts").map(|post| Post::new(point(&post["center"]), number(&post["radius"]))));
    table.pockets.extend(parts("pockets").map(|hole| Pocket::new(point(&hole["center"]), number(&hole["radius"]))));
    let mut constants =
        Constants::new(if json["physics"]["model"] == "ideal" { Model::Ideal } else { Model::Realistic });
    for &constant in Constant::ALL {
        constants[constant] = json["physics"][constant.key()].as_f64().unwrap_or(constants[constant]);
    }
    let ball = |given: &Value| {
        let radius = given["radius"].as_f64().unwrap_or(table.ball_radius);
        let mut ball = Ball::new(point(&given["position"]), radius, given["mass"].as_f64().unwrap_or(table.ball_mass));
        (ball.velocity, ball.spin) = (vector(&given["velocity"]), vector(&given["spin"]));
        if given["id"] != "cue" || json["shot"].is_null() {
            return ball;
        }
        let [angle, speed, side, top, elevation] =
            ["angle", "speed", "side", "top", "elevation"].map(|key| number(&json["shot"][key]));
        Stroke::new(angle, speed).with_tip(side, top).with_elevation(elevation).strike(&ball, &constants)
    };
    let balls = list(&json["balls"]).iter().map(ball).collect();
    Scene { table, constants, balls }
}

fn index_of(case: &Value, id: &Value) -> usize {
    list(&case["scene"]["balls"]).iter().position(|ball| ball["id"] == *id).unwrap()
}

fn compare_ends(case: &Value, played: &Simulation) {
    for wanted in list(&case["expect"]["balls"]) {
        let index = index_of(case, &wanted["id"]);
        assert_eq!(played.exit(index), wanted["pocket"].as_u64().map(|pocket| Exit::Pocket(pocket as usize)));
        let miss = (played.ball(index, played.time()).position - vector(&wanted["position"])).truncate().length();
        assert!(played.exit(index).is_some() || miss <= wanted["within"].as_f64().unwrap_or(EXACT), "{miss} m out");
    }
}

#[test]
fn the_ideal_model_matches_exact_answers() {
    for (case, scene) in cases(include_str!("../../../../tests/cases/ideal.jsonl")) {
        let played = audit_to_rest(&scene).unwrap();
        let contacts: Vec<_> = played.events().iter().filter(|event| is_contact(event.kind)).collect();
        assert_eq!(contacts.len(), list(&case["expect"]["events"]).len());
        for (ours, wanted) in contacts.iter().zip(list(&case["expect"]["events"])) {
            let mut balls: Vec<_> = list(&wanted["balls"]).iter().map(|id| index_of(&case, id)).collect();
            balls.sort_unstable();
            let index = number(&wanted["index"]) as usize;
            let kind = match wanted["kind"].as_str().unwrap() {
                "ball" => EventKind::Ball(balls[1]),
                "wall" => EventKind::Wall(index),
                "post" => EventKind::Post(index),
                _ => EventKind::Pocket(index),
            };
            assert_eq!((ours.ball, ours.kind), (balls[0], kind));
            assert!((ours.time - number(&wanted["time"])).abs() <= EXACT, "{ours:?} is not {wanted}");
        }
        compare_ends(&case, &played);
    }
}

#[test]
fn spin_throw_and_strikes_end_where_pooltool_ends_them() {
    for (case, scene) in cases(include_str!("../../../../tests/cases/pooltool.jsonl")) {
        compare_ends(&case, &audit_to_rest(&scene).unwrap());
    }
}

#[test]
fn layouts_that_hang_other_engines_end_lawfully() {
    for (case, scene) in cases(include_str!("../../../../tests/cases/hard.jsonl")) {
        let played = audit_to_rest(&scene).unwrap();
        assert!(played.steps() <= 50_000);
        if let Some(hit) = case["expect"]["hit"].as_bool() {
            assert_eq!(played.events().iter().any(|event| matches!(event.kind, EventKind::Ball(_))), hit);
        }
        if let Some(axis) = case["expect"]["mirrored"].as_f64() {
            let [one, other] = [1, 2].map(|index| played.ball(index, played.time()).position);
            assert!(one.distance(other.with_y(2.0 * axis - other.y)) < 1e-6);
        }
    }
}

/// The answers come from Hertz springs integrated in real time, with the balls free to move.
#[test]
fn near_balls_share_a_blow_as_real_springs_do() {
    for (case, scene) in cases(include_str!("../../../../tests/cases/cluster.jsonl")) {
        let (time, within) = (number(&case["expect"]["time"]), number(&case["expect"]["within"]));
        let played = audit(&scene, time).unwrap();
        for (index, wanted) in list(&case["expect"]["velocities"]).iter().enumerate() {
            let ours = played.ball(index, time).velocity;
            assert!(ours.distance(vector(wanted)) <= within, "ball {index} leaves at {ours}, not {wanted}");
        }
    }
}
