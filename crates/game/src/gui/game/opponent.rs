//! Starting the AI's search and collecting its answer.

use std::sync::Arc;

use bevy::{prelude::*, window::WindowEvent};
use ghostball_rules::{Action, Move, Request, Scene};

use super::{Aids, Announcer, Game, Phase, turns::Turns};
use crate::{
    ai::{Computer, Plan},
    gui::{
        background::{Storage, Working},
        notice::{Matter, Notice},
        redraw::Redraw,
        settings::Settings,
        states::Mode,
        table::{Activity, Order, Pace, Tabletop},
    },
    work::Planning,
};

/// Seconds in which the AI lines up and strikes, and for which an offer and a result stay up
/// before an AI moves on.
const CUEING: f64 = 1.8;
const CHOOSING: f64 = 2.0;
const RESULT: f64 = 7.0;
/// What showing its candidates adds to the cueing.
const SHOWING: f64 = 1.2;
/// The menu's backdrop rests after this many seconds without input, and thinks this little.
const BACKDROP_SECONDS: f64 = 20.0;
const BACKDROP_BUDGET: f64 = 0.05;

pub struct Thinking {
    planning: Planning,
    job: Working<Planning>,
    plan: Option<Arc<Plan>>,
    /// Seconds since it was asked.
    age: f64,
}

pub fn think(
    mut search: Local<Option<Thinking>>,
    (mut game, mode, aids): (ResMut<Game>, Res<State<Mode>>, Res<Aids>),
    mut cueing: Cueing,
) {
    let planning = match game.record().computer_on(game.state().shooter) {
        Some(player) if game.is_waiting() => Some(Planning {
            player: if *mode == Mode::Backdrop { Computer { budget: BACKDROP_BUDGET, ..player } } else { player },
            request: Request {
                state: game.state().clone(),
                constants: cueing.turns.tunings.constants(game.state().table.kind),
                seed: game.record().seed,
                turn: game.shown(),
            },
        }),
        _ => None,
    };
    if search.take_if(|search| Some(&search.planning) != planning.as_ref()).is_some() && cueing.withdraw(&mut game) {
        return;
    }
    let Some(planning) = planning else { return };
    let search = search.get_or_insert_with(|| {
        let job = Working::start(planning.clone());
        Thinking { planning, job, plan: None, age: 0.0 }
    });
    search.age += cueing.seconds();
    match search.job.collect() {
        Some(Ok(plan)) => {
            search.plan = Some(Arc::new(plan));
            cueing.redraw.write(Redraw);
        }
        Some(Err(cause)) => _ = cueing.turns.notices.write(Notice::Warning(Matter::Turn, t!("no-plan"), cause)),
        None => {}
    }

    game.plan = search.plan.clone().map(|plan| (search.planning.clone(), plan));
    let Some(plan) = &search.plan else { return };
    let next = game.play.deliver(&search.planning.player, plan);
    let showing = if aids.shows_thinking { SHOWING } else { 0.0 };
    if cueing.take_turn(&mut game, next, search.age, showing) {
        search.plan = None;
    }
}

/// What it takes to play the turn of a player who is not at the controls.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Cueing<'w> {
    table: Res<'w, Tabletop>,
    pace: Res<'w, Pace>,
    time: Res<'w, Time>,
    announcer: Res<'w, Announcer>,
    pub turns: Turns<'w>,
    pub redraw: MessageWriter<'w, Redraw>,
}

impl Cueing<'_> {
    /// This frame's, at the table's pace.
    pub fn seconds(&self) -> f64 {
        self.time.delta_secs_f64() * self.pace.rate()
    }

    /// The cue goes back from a shot that no longer stands. It says whether there was one.
    pub fn withdraw(&mut self, game: &mut ResMut<Game>) -> bool {
        let is_addressing = matches!(game.phase, Phase::Addressing(_));
        if is_addressing {
            game.lay_again();
            self.redraw.write(Redraw);
        }
        is_addressing
    }

    /// Goes on with `next`, which was asked for `age` seconds ago, and says whether it has now been played.
    pub fn take_turn(&mut self, game: &mut Game, next: Move, age: f64, showing: f64) -> bool {
        let Self { table, pace, announcer, turns, redraw, .. } = self;
        let is_free =
            (pace.rate() > 0.0 || table.is_skipping) && table.activity == Activity::Rest && !announcer.is_holding();
        redraw.write_batch(is_free.then_some(Redraw));
        match next.action {
            Action::Shoot(shot) if is_free => {
                let scene = Scene::of_game(game.state(), Some(&shot)).with_stroke(shot.stroke);
                turns.orders.write(Order::Address(scene, CUEING + showing));
                game.phase = Phase::Addressing(next);
            }
            _ if table.awaits_shot() || (is_free && (age >= CHOOSING || table.is_skipping)) => {
                turns.play(game, next, 0.0);
                return true;
            }
            _ => {}
        }
        false
    }
}

/// Racks again between two AIs, when the match or the watcher wants another game.
pub fn go_on(
    mut game: ResMut<Game>,
    (table, pace, time): (Res<Tabletop>, Res<Pace>, Res<Time>),
    mut redraw: MessageWriter<Redraw>,
    (storage, mut seconds): (Res<Storage>, Local<f64>),
) {
    let wants_more = !game.record().has_human() && game.has_next_rack() && game.in_room.is_none();
    if !(wants_more && game.state().is_over() && table.activity == Activity::Rest && pace.rate() > 0.0) {
        *seconds = 0.0;
        return;
    }
    redraw.write(Redraw);
    *seconds += time.delta_secs_f64() * pace.rate();
    if *seconds > RESULT {
        game.next_rack(&storage);
    }
}

/// Lets the machine rest when nobody is looking at the menu.
pub fn hold_backdrop(
    (table, pace, settings, time): (Res<Tabletop>, Res<Pace>, Res<Settings>, Res<Time<Real>>),
    mut events: MessageReader<WindowEvent>,
    mut orders: MessageWriter<Order>,
    mut last_input: Local<f64>,
) {
    let is_input = |event: &&WindowEvent| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_));
    if events.read().filter(is_input).count() > 0 {
        *last_input = time.elapsed_secs_f64();
    }
    let rests = settings.reduced_motion || time.elapsed_secs_f64() - *last_input > BACKDROP_SECONDS;
    orders.write_batch((table.activity == Activity::Rest && rests != pace.paused).then_some(Order::Pause(rests)));
}
