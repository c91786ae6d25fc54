//! Help for a human's turn: a hint, the chance of the aimed shot, and where to put the ball.

use bevy::prelude::*;
use ghostball_rules::Action;

use super::{Source, Thought};
use crate::{
    ai::Computer,
    coach::{Directions, adviser, question},
    gui::{
        aim::Aim,
        background::Recomputed,
        game::{Aids, Coached, Game},
        intent::{Asking, Wishes},
        notice::Notice,
        settings::Tunings,
        table::{Order, Preview, Tabletop},
    },
    work::{AimedShot, Placing, Planning, Situation},
};

/// The cosine of 5°. A player whose aim is this near to a hint's is still playing its shot.
const SAME_SHOT: f64 = 0.9962;
/// By how much a real table's constants are taken to differ from those that the player has saved.
const REAL_DOUBT: f64 = 0.15;

#[derive(Resource, Default)]
pub struct Advice {
    pub forecast: Recomputed<AimedShot>,
    pub heat: Recomputed<Placing>,
    /// The shooter that a hint is wanted for, and the search for it.
    pub search: Option<(Computer, Recomputed<Planning>)>,
    /// The shot that has been set up for the player, with its plan.
    pub hint: Option<Thought>,
    /// The same for a real table.
    pub directions: Option<Directions>,
    /// Whether the stroke is still just the hint's, so that its chance holds.
    pub follows_hint: bool,
    /// A shooter to find a hint for, as soon as the table is ready for it.
    wanted: Option<Computer>,
    /// It lasts for the turn, so that all the advice for it agrees.
    doubt: f64,
}

impl Advice {
    pub fn shooter(&self, aids: &Aids) -> Computer {
        Computer { doubt: self.doubt, ..Computer::new(aids.coach.level) }
    }
}

pub fn advise(
    mut advice: ResMut<Advice>,
    mut intents: Wishes<Asking>,
    (game, table, aim, preview): (Res<Game>, Res<Tabletop>, Res<Aim>, Res<Preview>),
    (aids, tunings): (Res<Aids>, Res<Tunings>),
    (mut orders, mut help): (MessageWriter<Order>, MessageWriter<Coached>),
    mut notices: MessageWriter<Notice>,
) {
    let is_ready = table.is_aiming() && game.is_waiting();
    for intent in intents.read() {
        match intent {
            Asking::Hint if is_ready => advice.wanted = Some(advice.shooter(&aids)),
            Asking::ForRealTable => {
                advice.wanted = Some(Computer { doubt: REAL_DOUBT, ..Computer::new(aids.coach.level) })
            }
            Asking::SetUp(shot) => _ = orders.write(Order::Suggest(*shot)),
            Asking::TryAgain(_, shooter) => *advice = Advice { wanted: *shooter, ..default() },
            _ => {}
        }
    }
    if !is_ready {
        *advice = Advice { wanted: advice.wanted, ..default() };
        return;
    }
    let (state, options) = (game.state().clone(), aids.coach);
    let constants = tunings.constants(state.table.kind);
    let (situation, request) = (Situation { state: state.clone(), constants }, question(&state, &constants));
    advice.hint.take_if(|hint| {
        let is_elsewhere = hint.chosen().shot.stroke.direction().dot(aim.stroke.direction()) < SAME_SHOT;
        hint.planning.request != request || is_elsewhere
    });
    advice.follows_hint = advice.hint.as_ref().is_some_and(|hint| aim.plays(&hint.chosen().shot));

    if options.forecast && aim.refusal.is_none() && state.check(&Action::Shoot(preview.shot)).is_ok() {
        notices.write_batch(advice.forecast.ask(AimedShot(situation.clone(), options.level, preview.shot)));
    } else {
        advice.forecast = default();
    }
    if options.heat_map && state.ball_in_hand.is_some() && state.stage == ghostball_rules::Stage::Shot {
        notices.write_batch(advice.heat.ask(Placing(situation.clone(), options.level)));
    } else {
        advice.heat = default();
    }

    if let Some(shooter) = advice.wanted.take() {
        (advice.search, advice.doubt) = (Some((shooter, default())), shooter.doubt);
    }
    if let Some((shooter, mut search)) = advice.search.take() {
        let planning = Planning { player: adviser(shooter), request };
        notices.write_batch(search.ask(planning.clone()));
        if search.is_pending() {
            advice.search = Some((shooter, search));
        } else if let Some(hint) = search.answer().and_then(|plan| Thought::new(planning, plan.clone(), Source::Coach))
        {
            orders.write(Order::Suggest(hint.chosen().shot));
            advice.directions = Directions::of(&state, &constants, &hint.chosen().shot);
            (advice.hint, advice.follows_hint) = (Some(hint), true);
        }
    }
    let is_helping = advice.hint.is_some()
        || advice.forecast.latest().is_some()
        || advice.heat.latest().is_some()
        || options.win_chance;
    help.write_batch(is_helping.then_some(Coached));
}
