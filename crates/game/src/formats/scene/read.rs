//! Reading one scene.

use std::path::Path;

use ghostball_physics::Ball;
use ghostball_rules::{
    BallId, Choice, Declaration, Equipment, MOST_BALLS, Parts, Scene, State, TableKind, Tuning, Variant, names::Id,
};
use glam::{DVec2, DVec3};
use serde::{Deserialize, de::IgnoredAny};

use super::{
    Scenes,
    check::{MOST_EASED, check},
    rack::{RackFile, add_rack},
};
use crate::formats::{
    Problem, Source, Version,
    game::GameFile,
    number::{self, Capped, Spot},
    parse_json,
    position::Position,
    stroke::{StrokeEntry, StrokeOnBall},
    table::TableFile,
    text::{any_case, lines_before},
    tuning,
    wish::{Wish, Wishes},
};

/// Reads a scene. Whatever `overrides` sets replaces the scene's own physics.
pub fn parse(file: &str, first_line: usize, text: &str, overrides: &Tuning) -> Result<Scene, Problem> {
    parse_json::<SceneFile>(file, first_line, text)?
        .into_scene(overrides)
        .map_err(|problem| locate(problem, file, first_line, text))
}

/// The first scene in a file.
pub fn read(path: &Path) -> Result<Scene, Problem> {
    // A file with no scene in it has been refused already.
    Scenes::new(Source::open(path)?, Tuning::default()).read().map(Option::unwrap_or_default)
}

/// Gives a problem that was found after parsing the line of its field.
pub fn locate(problem: Problem, file: &str, first_line: usize, text: &str) -> Problem {
    let line = first_line + lines_before(text, &problem.field).unwrap_or(0);
    problem.at(file, Some(line))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene")]
pub struct SceneFile {
    #[serde(default, rename = "version")]
    _version: Version,
    table: Option<TableFile>,
    #[serde(default, with = "tuning")]
    physics: Tuning,
    balls: Option<Capped<BallFile, MOST_BALLS>>,
    rack: Option<RackFile>,
    struck: Option<BallId>,
    game: Option<GameFile>,
    before_miss: Option<Position>,

    // Those of a wish, which serde cannot flatten into a struct that refuses unknown keys.
    shot: Option<StrokeOnBall>,
    place: Option<Spot>,
    #[serde(default, deserialize_with = "any_case")]
    declaration: Option<Declaration>,
    choice: Option<Choice>,
    intended: Option<StrokeEntry>,
    ball: Option<BallId>,
    pocket: Option<usize>,
    #[serde(default)]
    shots: Wishes,
    #[serde(rename = "chance")]
    _chance: Option<IgnoredAny>,
    #[serde(rename = "value")]
    _value: Option<IgnoredAny>,
    #[serde(rename = "intent")]
    _intent: Option<IgnoredAny>,
    #[serde(rename = "plan")]
    _plan: Option<IgnoredAny>,
    #[serde(rename = "at_the_table")]
    _at_the_table: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ball, with an id and a position")]
struct BallFile {
    id: Id,
    #[serde(deserialize_with = "number::position")]
    position: DVec3,
    #[serde(default, deserialize_with = "number::velocity")]
    velocity: DVec3,
    #[serde(default, deserialize_with = "number::spin")]
    spin: DVec3,
    #[serde(default, deserialize_with = "number::radius")]
    radius: Option<f64>,
    #[serde(default, deserialize_with = "number::mass")]
    mass: Option<f64>,
}

impl SceneFile {
    /// Takes out the action.
    pub fn take_wish(&mut self) -> Wish {
        let Self { declaration, choice, intended, ball, pocket, .. } = *self;
        let (shot, place, shots) = (self.shot.take(), self.place.take(), std::mem::take(&mut self.shots));
        Wish { shot, place, declaration, choice, intended, ball, pocket, shots }.first()
    }

    pub fn into_scene(mut self, overrides: &Tuning) -> Result<Scene, Problem> {
        let Wish { shot, place, .. } = self.take_wish();
        if self.balls.is_none() && self.rack.is_none() {
            return Err(Problem::new("", "missing key `balls`"));
        }
        let rules = self.game.map(State::<()>::from);
        let game = self.rack.as_ref().and_then(|rack| rack.game).or(rules.as_ref().map(State::game));
        let usual = game.map_or(TableKind::default(), |game| game.rules().tables()[0]);
        let (base, parts) = self.table.map_or((Some(usual.into()), Parts::default()), TableFile::split);
        let tuning = self.physics.overridden_by(overrides);
        let base = base.map(|base| altered(base, &tuning)).transpose()?;
        let table = parts.added_to(base.as_ref());
        let (shot, struck) = (shot.map(|shot| shot.stroke), shot.and_then(|shot| shot.ball).or(self.struck));
        let mut scene =
            Scene { base, table, tuning: tuning.with_tables(&[]), shot, struck, game: rules, ..Scene::default() };
        for file in self.balls.unwrap_or_default().0 {
            let usual = scene.usual_ball(&file.id.0, file.position.truncate());
            let (radius, mass) = (file.radius.unwrap_or(usual.radius), file.mass.unwrap_or(usual.mass));
            let mut ball = Ball::new(file.position.truncate(), radius, mass);
            (ball.velocity, ball.spin) = (file.velocity, file.spin);
            if file.position.z != 0.0 {
                ball.position.z = file.position.z;
            }
            scene.ids.push(file.id.0);
            scene.balls.push(ball);
        }
        if let Some(rack) = self.rack {
            let racked = rack.racked(scene.base.clone(), scene.game.as_ref())?;
            add_rack(&mut scene, racked);
        }
        place.into_iter().for_each(|Spot(spot)| put_cue_ball(&mut scene, spot));
        if let Some(Position(before)) = self.before_miss {
            match &mut scene.game {
                Some(State { variant: Variant::Snooker(frame), .. }) if Some(&before.table) == scene.base.as_ref() => {
                    frame.before_miss = Some(before.into());
                }
                _ => return Err(Problem::new("before_miss", "is for a frame of snooker, on the same table")),
            }
        }
        if check(&scene).is_err() {
            scene.ease_apart(MOST_EASED);
            check(&scene)?;
        }
        Ok(scene)
    }
}

fn put_cue_ball(scene: &mut Scene, spot: DVec2) {
    let cue = scene.cue_ball().unwrap_or_else(|| {
        let id = scene.struck.unwrap_or(BallId::CUE).name();
        scene.balls.push(scene.usual_ball(id, spot));
        scene.ids.push(id.into());
        scene.ids.len() - 1
    });
    scene.balls[cue].position = spot.extend(scene.balls[cue].radius);
}

/// `table` with whatever dimensions `tuning` gives such a table.
fn altered(table: Equipment, tuning: &Tuning) -> Result<Equipment, Problem> {
    let changes = table.changes().chain(tuning.table(table.kind).changes()).collect();
    Equipment::new(table.kind, changes).map_err(|fault| Problem::new("table", fault.to_string()))
}
