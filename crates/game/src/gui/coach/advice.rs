//! Help for a human's turn: a hint, the chance of the aimed shot, and where to put the ball.

use bevy::prelude::*;
use ghostball_physics::Constants;

use crate::{
    ai::{Candidate, Level, Player},
    coach::{self, Forecast, HeatMap},
    gui::{
        Step,
        game::Game,
        intent::Intent,
        job::Recomputed,
        settings::{Settings, Tuned},
        table::{Aim, Preview, Stage},
    },
    rules::{self, Shot, State},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_systems(Update, advise.after(Step::Show));
}

/// A position, and the level and physics that it is played at.
type Situation = (State, Level, Constants);

#[derive(Resource, Default)]
pub struct Advice {
    pub forecast: Recomputed<(Situation, Shot), Forecast>,
    pub heat: Recomputed<Situation, HeatMap>,
    /// The search for a hint, while one is wanted.
    pub search: Option<Recomputed<Situation, Candidate>>,
    /// The shot that has been set up for the player, and in which position.
    pub hint: Option<(Candidate, State)>,
    /// A shot to set up as soon as the table is ready for it.
    pub offered: Option<Candidate>,
}

fn advise(
    mut advice: ResMut<Advice>,
    mut intents: MessageReader<Intent>,
    (mut stage, mut aim, preview): (ResMut<Stage>, ResMut<Aim>, Res<Preview>),
    (settings, tuned): (Res<Settings>, Res<Tuned>),
    game: Option<ResMut<Game>>,
) {
    let wants_hint = Intent::Hint.is_among(&mut intents);
    let Some(mut game) = game.filter(|game| stage.is_aiming() && game.is_waiting()) else {
        *advice = Advice { offered: advice.offered, ..default() };
        return;
    };
    let (state, options) = (game.state().clone(), settings.coach);
    let situation = (state.clone(), options.level, tuned.now.constants(state.table));
    advice.hint.take_if(|(_, position)| *position != state);

    if options.forecast && aim.refusal.is_none() {
        advice.forecast.ask((situation.clone(), preview.shot), |((state, level, constants), shot), _| {
            coach::forecast(&state, &shot, level, &constants)
        });
    } else {
        advice.forecast = default();
    }
    if options.heat_map && state.ball_in_hand.is_some() && state.stage != rules::Stage::Break {
        advice.heat.ask(situation.clone(), |(state, level, constants), cancel| {
            coach::heat_map(&state, level, &constants, cancel)
        });
    } else {
        advice.heat = default();
    }

    if wants_hint {
        advice.search = Some(default());
    }
    if let Some(search) = &mut advice.search {
        // The best judgement there is, for the player's own arm as it is at pool.
        search.ask(situation, |(state, level, constants), cancel| {
            let adviser =
                Player { noise: Some(Player::new(level).noise_in(&State::default())), ..Player::new(Level::Champion) };
            adviser.think(&state, &constants, 0, 0, cancel)?.candidates.first().copied()
        });
    }
    let found = advice.search.take_if(|search| !search.is_pending()).and_then(|search| search.answer().copied());
    if let Some(candidate) = found.or(advice.offered.take()) {
        *aim = Aim::of_shot(&candidate.shot);
        stage.edit();
        candidate.shot.place.into_iter().for_each(|spot| stage.move_ball(0, spot));
        advice.hint = Some((candidate, state));
    }
    game.is_coached |= advice.hint.is_some()
        || advice.forecast.latest().is_some()
        || advice.heat.latest().is_some()
        || options.win_chance;
}
