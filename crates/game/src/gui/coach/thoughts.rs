//! The AI's candidates for its shot, each played without error so that it can be drawn.

use bevy::prelude::*;

use crate::{
    ai::{Candidate, Idea},
    gui::{game::Game, settings::Tunings},
    play::{Film, SHOT_CLOCK, Scene},
    rules::Action,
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
    /// The AI's last two actions that lost position: the one on the scoreboard, and the one in play.
    astray: [Option<Action>; 2],
}

impl Thoughts {
    /// Whether a turn did what it was for, but left the cue ball somewhere else.
    pub fn lost_position(&self, turn: &Turn) -> bool {
        self.astray.contains(&Some(turn.action))
    }

    /// Compares the turn that was played with the chosen candidate.
    fn has_strayed(&self, played: &Turn) -> bool {
        let (Some((chosen, meant)), Some(film)) = (self.candidates.first(), &played.film) else { return false };
        let is_far =
            meant.end(self.cue).zip(film.end(self.cue)).is_some_and(|(meant, got)| meant.distance(got) > IN_POSITION);
        is_far && matches!(chosen.idea, Idea::Pot { next: Some(_), .. }) && played.made_pot()
    }
}

pub fn follow(mut thoughts: ResMut<Thoughts>, game: Res<Game>, tunings: Res<Tunings>) {
    let Some(plan) = game.plan.as_ref().filter(|_| game.replayed.is_none()) else { return thoughts.candidates.clear() };
    if let Some(played) = game.turn_in_play() {
        if !thoughts.lost_position(played) && thoughts.has_strayed(played) {
            thoughts.astray = [thoughts.astray[1], Some(played.action)];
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
