//! Starting the AI's search and collecting its answer.

use bevy::{prelude::*, window::WindowEvent};
use ghostball_physics::Constants;

use super::Game;
use crate::{
    ai::{Plan, Player},
    gui::{
        Step,
        job::Job,
        settings::{Settings, Tuned},
        table::{Pace, Phase, Stage},
        ui::Notices,
    },
    rules::{Action, State},
    session::{Seat, Session},
};

/// Seconds in which the AI lines up and strikes, and for which a result or an offer stays up
/// before an AI moves on.
const CUEING: f64 = 1.8;
const READING: f64 = 3.0;
/// What showing its candidates adds to the cueing.
const SHOWING: f64 = 1.2;
/// The menu's backdrop rests after this many seconds without input, and thinks this little.
const DEMO_SECONDS: f64 = 20.0;
const DEMO_BUDGET: f64 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hold_demo, think, go_on).chain().in_set(Step::Decide).run_if(resource_exists::<Game>));
}

/// Everything that a search depends on. If any of it changes, the search starts again.
#[derive(Clone, PartialEq)]
struct Question {
    player: Player,
    state: State,
    constants: Constants,
    seed: u64,
    turn: usize,
}

struct Search {
    question: Question,
    job: Job<Option<Plan>>,
    plan: Option<Plan>,
    /// Seconds since it was asked.
    age: f64,
}

fn think(
    mut search: Local<Option<Search>>,
    (mut game, mut stage, mut notices): (ResMut<Game>, ResMut<Stage>, ResMut<Notices>),
    (tuned, settings, pace, time): (Res<Tuned>, Res<Settings>, Res<Pace>, Res<Time>),
) {
    let (Seat::Ai(level), true) = (game.seat(), game.is_waiting()) else {
        *search = None;
        return;
    };
    let question = Question {
        player: Player { budget: if game.is_demo { DEMO_BUDGET } else { 1.0 }, ..Player::new(level) },
        state: game.state().clone(),
        constants: tuned.now.constants(game.state().table),
        seed: game.record.seed,
        turn: game.shown,
    };
    search.take_if(|search| search.question != question);
    let search = search.get_or_insert_with(|| {
        let Question { player, state, constants, seed, turn } = question.clone();
        let job = Job::start(move |cancel| player.think(&state, &constants, seed, turn, cancel));
        Search { question, job, plan: None, age: 0.0 }
    });
    search.age += time.delta_secs_f64() * pace.rate();
    match search.job.collect() {
        Some(Some(plan)) => search.plan = Some(plan),
        Some(None) => notices.warn(t!("no-plan")),
        None => {}
    }

    let Some(plan) = search.plan.as_ref().filter(|_| pace.rate() > 0.0 && stage.phase == Phase::Rest) else { return };
    if matches!(plan.action, Action::Answer(_)) && search.age < READING {
        return stage.set_changed();
    }
    let mut session = Session::new(game.record.clone());
    match session.act(session.deliver(&search.question.player, plan), &search.question.constants).cloned() {
        Ok(turn) => {
            game.play(turn, CUEING + if settings.coach.thinking { SHOWING } else { 0.0 }, &mut stage, &mut notices)
        }
        Err(error) => notices.warn(t!("refused", problem = error.to_string())),
    }
    game.plan = search.plan.take();
}

/// Racks again between two AIs, when the match or the watcher wants another game.
fn go_on(mut game: ResMut<Game>, mut stage: ResMut<Stage>, pace: Res<Pace>, time: Res<Time>, mut seconds: Local<f64>) {
    let wants_more = !game.has_human() && (game.endless || game.has_next_rack());
    if !(wants_more && game.state().is_over() && stage.phase == Phase::Rest && pace.rate() > 0.0) {
        *seconds = 0.0;
        return;
    }
    stage.set_changed();
    *seconds += time.delta_secs_f64() * pace.rate();
    if *seconds > READING {
        game.next_rack();
    }
}

/// Lets the machine rest when nobody is looking at the menu.
fn hold_demo(
    (game, stage, settings, time): (Res<Game>, Res<Stage>, Res<Settings>, Res<Time<Real>>),
    mut events: MessageReader<WindowEvent>,
    mut pace: ResMut<Pace>,
    mut last_input: Local<f64>,
) {
    let is_input = |event: &&WindowEvent| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_));
    if events.read().filter(is_input).count() > 0 {
        *last_input = time.elapsed_secs_f64();
    }
    if game.is_demo && stage.phase == Phase::Rest {
        pace.paused = settings.reduced_motion || time.elapsed_secs_f64() - *last_input > DEMO_SECONDS;
    }
}
