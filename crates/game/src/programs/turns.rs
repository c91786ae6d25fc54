//! One turn, as JSON.

use ghostball_physics::Constants;
use ghostball_rules::{
    Action, Declaration, Move, Named, Reason, Refusal, Request, Scene, Shot, Simulator, Stage, State, TOP_SPEED,
    Tuning, Turn,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::formats::{
    Problem, parse_json, position,
    scene::{self, SceneFile, Scenes},
    wish::{self, Wish},
};

#[derive(Serialize)]
pub struct Verdict {
    pub ruling: Vec<Reason>,
    pub after: Value,
    #[serde(skip)]
    pub state: State,
}

/// Plays the action of a scene, and judges it.
pub fn referee(text: &str, overrides: &Tuning) -> Result<Verdict, Problem> {
    judge(parse_json("", 1, text)?, overrides)
}

impl Scenes {
    /// The next one, played and judged.
    pub fn referee(&mut self) -> Result<Option<Verdict>, Problem> {
        self.read_with(judge)
    }
}

fn judge(mut file: SceneFile, overrides: &Tuning) -> Result<Verdict, Problem> {
    let mut wish = file.take_wish();
    let scene = file.into_scene(overrides)?;
    let (state, constants) = (position::of(&scene)?, scene.constants());
    let listed = Scene { struck: Some(state.cue_ball()), ..scene.clone() }.cue_spot();
    wish.place = wish.place.or(state.ball_in_hand.and(listed).map(crate::formats::number::Spot));
    let turn = Turn::take(&state, 0, wish.as_given(&state, &constants)?, &constants).map_err(fault)?;
    let after = scene::to_json(&Scene { tuning: scene.tuning, ..Scene::of_game(&turn.after, None) });
    Ok(Verdict { ruling: turn.reasons, after, state: turn.after })
}

/// A position with every constant. A cue ball in hand stands where a shot without a `place` is played from.
pub fn as_scene(state: &State, constants: &Constants) -> Scene {
    Scene::of_game(state, None).with_constants(constants)
}

/// What a bot is asked.
pub fn question(request: &Request) -> Value {
    let mut scene = scene::to_json(&as_scene(&request.state, &request.constants));
    for game in ["/game", "/before_miss/game"] {
        scene.pointer_mut(game).and_then(Value::as_object_mut).and_then(|game| game.remove("rack_seed"));
    }
    scene
}

/// What a bot means to do. Unless it says otherwise, it calls what its stroke would pot, and takes the first of a choice.
pub fn read_answer(text: &str, state: &State, constants: &Constants) -> Result<Move, Problem> {
    let mut wish = parse_json::<Wish>("", 1, text)?.first();
    if let (Stage::Choice(offer), Some(_)) = (state.stage, wish.shot) {
        wish.choice.get_or_insert(offer.choices()[0]);
    }
    let mut next = Move { intended: None, ..wish.as_given(state, constants)? };
    if let (Action::Shoot(shot), None) = (&mut next.action, wish.declaration) {
        let facts = Simulator::new(&state.table, constants).map_err(fault)?.play(state, shot);
        shot.declaration = state.declaration_suiting(&facts);
        next.pot = state.first_pot(&facts, state.balls_on()).filter(|_| state.stage != Stage::Break);
    }
    Ok(next)
}

/// In the form of `suggest`'s.
pub fn as_answer(next: &Move, state: &State) -> Value {
    match next.action {
        Action::Answer(choice) => json!({"shots": [], "choice": choice}),
        _ => json!({"shots": [wish::to_json(next, state)]}),
    }
}

/// The action as the referee would take it from a scene.
pub fn read_action(text: &str, state: &State, constants: &Constants) -> Result<Move, Problem> {
    parse_json::<SceneFile>("", 1, text)?.take_wish().as_given(state, constants)
}

impl Wish {
    fn as_given(&self, state: &State, constants: &Constants) -> Result<Move, Problem> {
        let written = match (state.stage, self.choice, self.shot) {
            (Stage::Won(_) | Stage::Drawn, ..) => return Err(Problem::new("game.stage", "the game is over")),
            (Stage::Choice(offer), Some(choice), _) if offer.choices().contains(&choice) => {
                return Ok(Action::Answer(choice).into());
            }
            (Stage::Choice(offer), ..) => {
                let choices = Vec::from_iter(offer.choices().iter().map(|choice| choice.name())).join(", ");
                return Err(Problem::new("choice", format!("the game is waiting for one of {choices}")));
            }
            (_, None, Some(written)) => written,
            (_, Some(_), _) => return Err(Problem::new("choice", "the game is waiting for a shot")),
            (_, None, None) => return Err(Problem::new("", "missing key `shot`")),
        };
        if written.ball.is_some_and(|ball| ball != state.cue_ball()) {
            return Err(Problem::new("shot.ball", format!("the shooter's ball is `{}`", state.cue_ball().name())));
        }
        let plain = state.shot(written.stroke);
        let place = self.place.map(|spot| spot.0).or(plain.place);
        let mut shot = Shot { place, declaration: self.declaration.unwrap_or(plain.declaration), ..plain };
        state.check(&Action::Shoot(shot)).map_err(explain)?;
        // As at a real table, the ball that is played for is nominated.
        if let (None, Declaration::Nominate(_)) = (self.declaration, shot.declaration) {
            let facts = Simulator::new(&state.table, constants).map_err(fault)?.play(state, &shot);
            shot.declaration = state.declaration_for(facts.first_hit.lowest(), None);
        }
        let pot = self.ball.zip(self.pocket).filter(|&(_, pocket)| pocket < state.table.table().pockets.len());
        Ok(Move { pot, intended: self.intended.map(|entry| entry.0), ..Action::Shoot(shot).into() })
    }
}

fn explain(refusal: Refusal) -> Problem {
    match refusal {
        Refusal::Stroke => Problem::new("shot", format!("{refusal}; the cue's top speed is {TOP_SPEED} m/s")),
        Refusal::Declaration => Problem::new("declaration", refusal.to_string()),
        _ => Problem::new("place", refusal.to_string()),
    }
}

fn fault(error: impl std::error::Error) -> Problem {
    Problem::new("", error.to_string())
}
