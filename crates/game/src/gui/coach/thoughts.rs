//! The AI's candidates for its shot, each played without error so that it can be drawn.

use bevy::prelude::*;

use crate::{
    ai::{Candidate, Idea},
    gui::{game::Game, settings::Tunings},
    play::{Film, SHOT_CLOCK, Scene},
    rules::{Action, Reason},
    session::Turn,
};

/// Metres. A cue ball that stops this near to where it was meant to has gone as planned.
const IN_POSITION: f64 = 0.35;

#[derive(Resource, Default)]
pub struct Thoughts {
    /// The chosen one first.
    pub candidates: Vec<(Candidate, Film)>,
    /// The ball that they strike, as their films number it.
    pub cue: usize,
    /// How the last two of the AI's actions went: the one on the scoreboard, and the one in play.
    executions: [Option<(Action, Execution)>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Execution {
    AsPlanned,
    /// It did what it was for, but the cue ball ended somewhere else.
    OutOfPosition,
    Failed,
}

impl Thoughts {
    pub fn execution(&self, turn: &Turn) -> Option<Execution> {
        self.executions.iter().flatten().find(|(action, _)| *action == turn.action).map(|&(_, execution)| execution)
    }

    /// How the turn that was played compares with the chosen candidate.
    fn compare(&self, played: &Turn) -> Option<Execution> {
        let (chosen, meant) = self.candidates.first().filter(|(chosen, _)| chosen.idea != Idea::Break)?;
        let succeeded = match chosen.idea {
            Idea::Pot { .. } => played.made_pot(),
            Idea::Point { .. } => played.reasons.iter().any(|reason| matches!(reason, Reason::Scored(_))),
            _ => !played.is_foul(),
        };
        let strayed = meant
            .end(self.cue)
            .zip(played.film.as_ref()?.end(self.cue))
            .is_none_or(|(meant, got)| meant.distance(got) > IN_POSITION);
        let needs_position = matches!(chosen.idea, Idea::Pot { next: Some(_), .. } | Idea::Safety { .. });
        Some(if !succeeded {
            Execution::Failed
        } else if strayed && needs_position {
            Execution::OutOfPosition
        } else {
            Execution::AsPlanned
        })
    }
}

pub fn follow(mut thoughts: ResMut<Thoughts>, game: Res<Game>, tunings: Res<Tunings>) {
    let Some(plan) = game.plan.as_ref().filter(|_| game.replayed.is_none()) else { return thoughts.candidates.clear() };
    if let Some(played) = game.turn_in_play() {
        if thoughts.execution(played).is_none()
            && let Some(execution) = thoughts.compare(played)
        {
            thoughts.executions = [thoughts.executions[1], Some((played.action, execution))];
        }
    } else if thoughts.candidates.is_empty() {
        for candidate in &plan.candidates {
            let scene = Scene { tuning: tunings.now().clone(), ..Scene::of_game(game.state(), Some(&candidate.shot)) };
            let film = Film::shoot(&scene.with_stroke(candidate.shot.stroke), SHOT_CLOCK);
            thoughts.cue = scene.cue_ball().unwrap_or_default();
            thoughts.candidates.extend(film.map(|film| (*candidate, film)));
        }
    }
}
