//! What `suggest` tells of a position.

use std::sync::atomic::AtomicBool;

use ghostball_rules::{Action, BallId, Choice, Declaration, Request, Scene, State};
use glam::DVec2;
use serde::Serialize;

use super::{Problem, position, stroke::StrokeOnBall};
use crate::{
    ai::{self, Candidate, Computer, Gauge, Idea, NoPlan, Pattern, Route},
    coach::Directions,
};

#[derive(Serialize)]
pub struct Advice {
    pub shots: Vec<Suggestion>,
    /// The answer, where the rules are offering a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// That of the first shot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Outlook>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_the_table: Option<Directions>,
}

#[derive(Serialize)]
pub struct Outlook {
    pub run: Vec<RunStep>,
    pub route: Vec<DVec2>,
    pub zone: Vec<DVec2>,
    pub answer: Option<Suggestion>,
}

#[derive(Serialize)]
pub struct RunStep {
    pub ball: Option<BallId>,
    pub pocket: Option<usize>,
    pub cue_end: Option<DVec2>,
    pub key_ball: bool,
    pub opens: Vec<BallId>,
}

#[derive(Serialize)]
pub struct Suggestion {
    pub shot: StrokeOnBall,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<DVec2>,
    pub ball: Option<BallId>,
    pub pocket: Option<usize>,
    pub chance: f64,
    pub value: f64,
    pub declaration: Declaration,
    pub intent: String,
}

pub fn advise(
    scene: &Scene,
    player: &Computer,
    seed: u64,
    gauge: &mut Gauge,
    cancel: &AtomicBool,
) -> Result<Advice, Problem> {
    let request = Request { state: position::of(scene)?, constants: scene.constants(), seed, turn: 0 };
    let fault =
        |error: NoPlan| Problem::new(if error == NoPlan::GameOver { "game.stage" } else { "" }, error.to_string());
    let plan = player.plan_ahead(&request, gauge, cancel).map_err(fault)?;
    let choice = if let Action::Answer(choice) = plan.action { Some(choice) } else { None };
    let shots = plan.candidates.iter().map(|candidate| suggestion(candidate, request.state.cue_ball())).collect();
    let at_the_table =
        plan.candidates.first().and_then(|best| Directions::of(&request.state, &request.constants, &best.shot));
    Ok(Advice { shots, choice, at_the_table, plan: choice.is_none().then(|| outlook(plan.pattern, &request.state)) })
}

fn outlook(Pattern { run, route, zone, answer }: Pattern, state: &State) -> Outlook {
    let step = |step: ai::Step| {
        let (ball, pocket) = step.pot.unzip();
        RunStep { ball, pocket, cue_end: step.cue_end, key_ball: step.is_key_ball, opens: step.opens }
    };
    let struck = State { shooter: state.shooter.other(), ..state.clone() }.cue_ball();
    let answer = answer.map(|answer| suggestion(&answer.shot, struck));
    Outlook { run: run.into_iter().map(step).collect(), route, zone, answer }
}

pub fn suggestion(candidate: &Candidate, struck: BallId) -> Suggestion {
    let Candidate { shot, pot, chance, value, .. } = *candidate;
    let (ball, pocket) = pot.unzip();
    let (place, declaration, intent) = (shot.place, shot.declaration, intent(candidate));
    let shot = StrokeOnBall::new(shot.stroke, struck);
    Suggestion { shot, place, ball, pocket, chance, value, declaration, intent }
}

pub fn intent(candidate: &Candidate) -> String {
    match candidate.idea {
        Idea::Pot { route, next } => {
            let pot = candidate.pot.map(|(ball, pocket)| format!("{} in pocket {pocket}", ball.name()));
            let route = match route {
                Route::Direct => "",
                Route::Bank => " by a bank",
                Route::Kick => " by a kick",
                Route::Combination => " by a combination",
                Route::Carom => " by a carom",
            };
            let next = next.map(|ball| format!(", for position on {}", ball.name()));
            format!("{}{route}{}", pot.unwrap_or_default(), next.unwrap_or_default())
        }
        Idea::Safety { behind: Some(ball) } => format!("safety behind {}", ball.name()),
        Idea::Safety { behind: None } => "safety".into(),
        Idea::Lag => "lag".into(),
        Idea::Break => "break".into(),
        Idea::Escape => "escape from the snooker".into(),
        Idea::PushOut => "push out".into(),
        Idea::Point { cushions } => format!("point off {cushions} cushions"),
    }
}
