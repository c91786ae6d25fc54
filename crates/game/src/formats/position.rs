//! A game's position in a file: a scene with a `game`, as `suggest` reads it and records hold it.

use ghostball_rules::{BallId, Choice, Equipment, Layout, Scene, Stage, State};
use glam::DVec2;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    Problem,
    game::GameFile,
    number::Capped,
    table::{self, TableFile},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedBall {
    id: BallId,
    position: DVec2,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PositionFile<Table> {
    table: Table,
    balls: Capped<PlacedBall, { BallId::COUNT }>,
    game: GameFile,
}

/// One that stands alone, or in an `Option`.
#[derive(Serialize, Deserialize)]
pub struct Position(#[serde(with = "self")] pub State);

pub fn serialize<S: serde::Serializer>(state: &State, output: S) -> Result<S::Ok, S::Error> {
    let balls = Capped(state.layout.iter().map(|(id, position)| PlacedBall { id, position }).collect());
    PositionFile { table: table::to_json(Some(&state.table), None), balls, game: state.into() }.serialize(output)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<State, D::Error> {
    let PositionFile::<TableFile> { table, balls, game } = PositionFile::deserialize(input)?;
    let balls: Vec<_> = balls.0.iter().map(|ball| (ball.id, ball.position)).collect();
    assemble(&game.of_record().into(), table.named().map_err(D::Error::custom)?, &balls).map_err(D::Error::custom)
}

/// The scene as a position in its game, which is 8-ball unless it says otherwise.
pub fn of(scene: &Scene) -> Result<State, Problem> {
    let table = scene.base.clone().filter(|base| *base.table() == scene.table);
    let table = table.ok_or_else(|| Problem::new("table", "a game needs a named table, with nothing added"))?;
    let mut balls = Vec::new();
    for (index, (id, ball)) in scene.ids.iter().zip(&scene.balls).enumerate() {
        let spot = ball.position.truncate();
        if *ball != scene.usual_ball(id, spot) {
            let cause = "in a game the balls are the table's own, and at rest";
            return Err(Problem::new(format!("balls[{index}]"), cause));
        }
        balls.push((id.parse().map_err(|cause| Problem::new(format!("balls[{index}].id"), cause))?, spot));
    }
    assemble(&scene.game.clone().unwrap_or_default(), table, &balls)
}

/// Joins a rule state to its table and balls, if the three make a game that can go on.
fn assemble(game: &State<()>, table: Equipment, balls: &[(BallId, DVec2)]) -> Result<State, Problem> {
    let (rules, name) = (game.rules(), game.game());
    name.check_table(table.kind).map_err(|cause| Problem::new("table", cause))?;
    let mut layout = Layout::default();
    for (index, &(ball, spot)) in balls.iter().enumerate() {
        let fault =
            |cause: &str| Err(Problem::new(format!("balls[{index}]"), format!("ball `{}` {cause}", ball.name())));
        if !rules.balls().contains(ball) {
            return fault(&format!("is not used in {name}"));
        }
        if layout.up().contains(ball) {
            return fault("is listed twice");
        }
        if spot.distance(table.size() / 2.0) > table.size().x {
            return fault("is off the table");
        }
        layout.put(ball, spot);
    }
    let mut state = State { table, ..game.with_layout(layout) };
    GameFile::from(game).check_counts()?;
    if let Stage::Choice(offer) = state.stage
        && !rules.offers().contains(&offer)
        && !state.is_in_lag()
    {
        return Err(Problem::new("game.stage", format!("{name} has no choice called `{offer}`")));
    }
    if state.is_over() {
        return Ok(state);
    }
    if let Some(area) = state.ball_in_hand {
        state.give_ball_in_hand(area);
    } else if state.cue_spot().is_none() {
        let cause = format!("there is no ball `{}`; add it, or set game.ball_in_hand", state.cue_ball().name());
        return Err(Problem::new("balls", cause));
    }
    if let Stage::Lag(_) = state.stage {
        let is_bare = state.object_balls().is_empty();
        return is_bare.then_some(state).ok_or_else(|| Problem::new("balls", "a lag has only the cue ball"));
    }
    // The 8 may be down while a player chooses whether to spot it.
    let needs_target = !matches!(state.stage, Stage::Choice(offer) if offer.choices().contains(&Choice::SpotEight));
    if needs_target && state.balls_on().is_empty() {
        return Err(Problem::new("balls", format!("there is no ball that the shooter may hit in {name}")));
    }
    Ok(state)
}
