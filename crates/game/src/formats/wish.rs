//! An action as a program gives it: the keys of a shot from `suggest`, or its whole answer.

use ghostball_rules::{Action, BallId, Choice, Declaration, Move, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Capped,
    number::Spot,
    stroke::{StrokeEntry, StrokeOnBall},
    text::any_case,
};

pub type Wishes = Capped<Wish, 1_000>;

/// A bot may add keys of its own. A scene lists these again, and refuses any other.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a shot")]
pub struct Wish {
    pub shot: Option<StrokeOnBall>,
    pub place: Option<Spot>,
    #[serde(deserialize_with = "any_case")]
    pub declaration: Option<Declaration>,
    pub choice: Option<Choice>,
    pub intended: Option<StrokeEntry>,
    pub ball: Option<BallId>,
    pub pocket: Option<usize>,
    pub shots: Wishes,
}

impl Wish {
    /// Its own shot, or else the first of its `shots`.
    pub fn first(mut self) -> Self {
        if self.shot.is_some() || self.shots.0.is_empty() {
            return self;
        }
        Self { choice: self.choice, ..self.shots.0.swap_remove(0) }
    }
}

/// The keys of a wish for `next` in `state`.
pub fn to_json(next: &Move, state: &State) -> Value {
    let shot = match next.action {
        Action::Shoot(shot) => shot,
        Action::Answer(choice) => return json!({"choice": choice}),
        Action::Concede(_) => return json!({}),
    };
    let (ball, pocket) = next.pot.unzip();
    let stroke = StrokeOnBall::new(shot.stroke, state.cue_ball());
    let mut keys = json!({"shot": stroke, "declaration": shot.declaration, "ball": ball, "pocket": pocket});
    shot.place.iter().for_each(|place| keys["place"] = json!(place));
    next.intended.into_iter().for_each(|stroke| keys["intended"] = json!(StrokeEntry(stroke)));
    keys
}
