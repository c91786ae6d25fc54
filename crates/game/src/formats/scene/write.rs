//! Writing a scene.

use ghostball_physics::Ball;
use ghostball_rules::{Scene, Snooker, State, Variant};
use glam::{DVec2, DVec3};
use serde_json::{Value, json};

use crate::formats::{Version, game::GameFile, position::Position, stroke::StrokeEntry, table, tuning::TuningFile};

/// The scene as JSON that [`parse`](super::parse) reads back.
pub fn to_json(scene: &Scene) -> Value {
    let ball = |(id, ball): (&String, &Ball)| {
        let usual = scene.usual_ball(id, DVec2::ZERO);
        let mut entry = json!({"id": id, "position": ball.position.truncate()});
        let extras = [
            ("position", json!(ball.position), ball.position.z > ball.radius),
            ("velocity", json!(ball.velocity), ball.velocity != DVec3::ZERO),
            ("spin", json!(ball.spin), ball.spin != DVec3::ZERO),
            ("radius", json!(ball.radius), ball.radius != usual.radius),
            ("mass", json!(ball.mass), ball.mass != usual.mass),
        ];
        extras.into_iter().filter(|extra| extra.2).for_each(|(key, value, _)| entry[key] = value);
        entry
    };
    let balls: Vec<_> = scene.ids.iter().zip(&scene.balls).map(ball).collect();
    let physics = TuningFile(scene.tuning.with_tables(&[]));
    let is_plain = scene.base.as_ref().is_some_and(|base| *base.table() == scene.table);
    let table = table::to_json(scene.base.as_ref(), (!is_plain).then(|| scene.parts()));
    let mut file = json!({"version": Version, "table": table, "physics": physics, "balls": balls});
    if let Some(stroke) = scene.shot {
        file["shot"] = json!(StrokeEntry(stroke));
    }
    if let Some(struck) = scene.struck {
        file["struck"] = json!(struck);
    }
    if let Some(game) = &scene.game {
        file["game"] = json!(GameFile::from(game));
        if let Variant::Snooker(Snooker { before_miss: Some(before), .. }) = &game.variant {
            file["before_miss"] = json!(Position(State::clone(before)));
        }
    }
    file
}

pub fn to_bytes(scene: &Scene) -> Vec<u8> {
    format!("{:#}\n", to_json(scene)).into_bytes()
}
