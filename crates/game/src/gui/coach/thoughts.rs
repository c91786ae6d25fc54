//! The AI's candidates for its shot, each played without error so that it can be drawn.

use bevy::prelude::*;

use crate::{
    ai::{Candidate, Idea},
    gui::{Step, game::Game},
    play::{Film, SHOT_CLOCK, Scene, Tuning},
    rules::{Action, Reason},
    session::Turn,
};

/// Metres. A cue ball that stops this near to where it was meant to has gone as planned.
const IN_POSITION: f64 = 0.35;

pub fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>().add_systems(Update, update.after(Step::Decide).before(Step::Show));
}

#[derive(Resource, Default)]
pub struct Thoughts {
    /// The chosen one first.
    pub candidates: Vec<(Candidate, Film)>,
    /// How the last two of the AI's actions went: the one on the scoreboard, and the one in play.
    outcomes: [Option<(Action, Outcome)>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    AsPlanned,
    /// It did what it was for, but the cue ball ended somewhere else.
    OutOfPosition,
    Failed,
}

impl Thoughts {
    pub fn outcome(&self, turn: &Turn) -> Option<Outcome> {
        self.outcomes.iter().flatten().find(|(action, _)| *action == turn.action).map(|&(_, outcome)| outcome)
    }

    /// How the turn that was played compares with the chosen candidate.
    fn compare(&self, played: &Turn) -> Option<Outcome> {
        let (chosen, meant) = self.candidates.first().filter(|(chosen, _)| chosen.idea != Idea::Break)?;
        let succeeded = match chosen.idea {
            Idea::Pot { .. } => played.made_pot(),
            Idea::Point { .. } => played.reasons.iter().any(|reason| matches!(reason, Reason::Scored(_))),
            _ => !played.is_foul(),
        };
        let strayed =
            meant.end(0).zip(played.film.as_ref()?.end(0)).is_none_or(|(meant, got)| meant.distance(got) > IN_POSITION);
        let needs_position = matches!(chosen.idea, Idea::Pot { next: Some(_), .. } | Idea::Safety { .. });
        Some(if !succeeded {
            Outcome::Failed
        } else if strayed && needs_position {
            Outcome::OutOfPosition
        } else {
            Outcome::AsPlanned
        })
    }
}

fn update(mut thoughts: ResMut<Thoughts>, game: Option<Res<Game>>) {
    let planned = game
        .as_ref()
        .and_then(|game| Some((&game.record, game.plan.as_ref()?, game.record.turns.last()?.film.as_ref()?)));
    let Some((record, plan, played)) = planned else { return thoughts.candidates.clear() };
    let turn = record.turns.len() - 1;
    if thoughts.candidates.iter().map(|(candidate, _)| candidate).eq(&plan.candidates) {
        return;
    }
    let film = |candidate: &Candidate| {
        let scene = Scene {
            tuning: Tuning::of(&played.constants),
            ..Scene::of_game(record.before(turn), Some(&candidate.shot))
        };
        Film::shoot(&scene.with_stroke(candidate.shot.stroke), SHOT_CLOCK).ok().map(|film| (*candidate, film))
    };
    thoughts.candidates = plan.candidates.iter().filter_map(film).collect();
    let played = &record.turns[turn];
    thoughts.outcomes = [thoughts.outcomes[1], thoughts.compare(played).map(|outcome| (played.action, outcome))];
}
