//! `ghostball suggest`: the best shots for each scene of a file.

use std::{
    io::{self, Write},
    path::PathBuf,
    str::FromStr,
    sync::atomic::AtomicBool,
};

use ghostball::{
    Problem,
    players::{self, Candidate, Gauge, Idea, Level, NoPlan, Pattern, Route},
    scenes::{self, StrokeEntry},
};
use ghostball_rules::{Action, BallId, Choice, Declaration, Named, Request, State, Stroke};
use glam::DVec2;
use serde::Serialize;

use super::{
    Common, Failure,
    entrant::{Entrant, SharedSettings},
    options::Listed,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, or many as JSON Lines; - for standard input
    file: PathBuf,
    /// Who thinks, with any settings, as in pro:noise=0.5:budget=2
    #[arg(long, default_value = "champion", value_name = "P", value_parser = Listed(Entrant::from_str, Level::ALL.iter().map(|level| level.name()).collect()))]
    player: Entrant,
    #[command(flatten)]
    settings: SharedSettings,
    /// Seeds the search
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

#[derive(Serialize)]
struct Advice {
    shots: Vec<Suggestion>,
    /// The answer, where the rules are offering a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<Choice>,
    /// That of the first shot.
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Outlook>,
}

#[derive(Serialize)]
struct Outlook {
    run: Vec<Step>,
    route: Vec<DVec2>,
    zone: Vec<DVec2>,
    answer: Option<Suggestion>,
}

#[derive(Serialize)]
struct Step {
    ball: Option<BallId>,
    pocket: Option<usize>,
    cue_end: Option<DVec2>,
    key_ball: bool,
    opens: Vec<BallId>,
}

#[derive(Serialize)]
pub struct Suggestion {
    shot: StrokeOnBall,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<DVec2>,
    ball: Option<BallId>,
    pocket: Option<usize>,
    chance: f64,
    value: f64,
    declaration: Declaration,
    intent: String,
}

#[derive(Serialize)]
struct StrokeOnBall {
    #[serde(flatten)]
    stroke: StrokeEntry,
    /// The ball that it strikes, unless that is `cue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<BallId>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let player = arguments.player.computer(&arguments.settings);
    let (mut scenes, mut gauge) = (common.scenes(&arguments.file)?, Gauge::default());
    while let Some(scene) = scenes.read()? {
        let state = scenes::position(&scene).map_err(|problem| scenes.locate(problem))?;
        let request = Request { state, constants: scene.constants(), seed: arguments.seed, turn: 0 };
        let plan = player.plan_ahead(&request, &mut gauge, &AtomicBool::new(false)).map_err(|error| match error {
            NoPlan::GameOver => scenes.locate(Problem::new("game.stage", error.to_string())).into(),
            _ => Failure::other(error),
        })?;
        let choice = if let Action::Answer(choice) = plan.action { Some(choice) } else { None };
        let shots = plan.candidates.iter().map(|candidate| suggestion(candidate, request.state.cue_ball())).collect();
        let plan = choice.is_none().then(|| outlook(plan.pattern, &request.state));
        common.print(&Advice { shots, choice, plan }, describe)?;
    }
    Ok(())
}

fn outlook(Pattern { run, route, zone, answer }: Pattern, state: &State) -> Outlook {
    let step = |step: players::Step| {
        let (ball, pocket) = step.pot.unzip();
        Step { ball, pocket, cue_end: step.cue_end, key_ball: step.is_key_ball, opens: step.opens }
    };
    let struck = State { shooter: state.shooter.other(), ..state.clone() }.cue_ball();
    let answer = answer.map(|answer| suggestion(&answer.shot, struck));
    Outlook { run: run.into_iter().map(step).collect(), route, zone, answer }
}

pub fn suggestion(candidate: &Candidate, struck: BallId) -> Suggestion {
    let Candidate { shot, pot, chance, value, .. } = *candidate;
    let (ball, pocket) = pot.unzip();
    let (place, declaration, intent) = (shot.place, shot.declaration, intent(candidate));
    let shot =
        StrokeOnBall { stroke: StrokeEntry(shot.stroke), ball: Some(struck).filter(|&ball| ball != BallId::CUE) };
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
        Idea::Break => "break".into(),
        Idea::Escape => "escape from the snooker".into(),
        Idea::PushOut => "push out".into(),
        Idea::Point { cushions } => format!("point off {cushions} cushions"),
    }
}

fn describe(advice: &Advice, output: &mut dyn Write) -> io::Result<()> {
    if let Some(choice) = advice.choice {
        writeln!(output, "Choose {choice}")?;
    }
    for (rank, Suggestion { shot, place, chance, intent, .. }) in (1..).zip(&advice.shots) {
        // Each number is rounded by far less than a champion's stroke error.
        let StrokeEntry(Stroke { angle, speed, side, top, elevation, .. }) = shot.stroke;
        let place = place.map(|spot| format!("from ({:.4}, {:.4}), ", spot.x, spot.y)).unwrap_or_default();
        writeln!(output, "{rank}. {intent}: {:.0}%", 100.0 * chance)?;
        write!(output, "   {place}angle {angle:.2}°, speed {speed:.2} m/s, ")?;
        writeln!(output, "side {side:.3}, top {top:.3}, elevation {elevation:.2}°")?;
    }
    let Some(Outlook { run, answer, .. }) = &advice.plan else { return Ok(()) };
    if let order @ [_, _, ..] = &run.iter().filter_map(describe_step).collect::<Vec<_>>()[..] {
        writeln!(output, "The run: {}", order.join(", "))?;
    }
    answer
        .iter()
        .try_for_each(|answer| writeln!(output, "The best answer: {}: {:.0}%", answer.intent, 100.0 * answer.chance))
}

fn describe_step(step: &Step) -> Option<String> {
    let opened = Vec::from_iter(step.opens.iter().map(|ball| ball.name()));
    let opens = if opened.is_empty() { String::new() } else { format!(" (opens {})", opened.join(" and ")) };
    Some(format!("{}{}{opens}", step.ball?.name(), if step.key_ball { " (key ball)" } else { "" }))
}
