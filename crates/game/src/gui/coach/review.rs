//! A game's review. It outlives trying one of that game's shots again.

use bevy::prelude::*;

use crate::{
    career::Profile,
    coach::{Graded, Levels, Review},
    gui::{
        background::Working,
        career::Earned,
        game::{Aids, Game},
        intent::{Asking, Wishes},
        notice::Notice,
    },
    play::Record,
    practice::puzzles::{MOST_PUZZLES, Puzzle, mistakes},
    work::Grading,
};

#[derive(Resource)]
pub struct Reviewing {
    pub record: Record,
    pub levels: Levels,
    pub review: Option<Review>,
    /// What the player's mistakes in it have become.
    pub puzzles: Vec<Puzzle>,
    /// The turn that the player has picked from it, or is replaying.
    pub chosen: Option<usize>,
    job: Working<Grading>,
}

impl Reviewing {
    /// How many of the player's mistakes have no solution sure enough for a puzzle.
    pub fn without_puzzle(&self) -> usize {
        let is_humans = |shot: &&Graded| self.record.is_humans(shot.turn);
        let own = self.review.iter().flat_map(|review| mistakes(&self.record, review)).filter(is_humans);
        if self.puzzles.len() < MOST_PUZZLES { own.count().saturating_sub(self.puzzles.len()) } else { 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.job.progress()
    }
}

pub fn follow(
    mut commands: Commands,
    mut intents: Wishes<Asking>,
    mut reviewing: Option<ResMut<Reviewing>>,
    (game, aids): (Res<Game>, Res<Aids>),
    (mut notices, mut earned): (MessageWriter<Notice>, MessageWriter<Earned>),
) {
    let record = game.original();
    if let Some(reviewing) = &mut reviewing {
        reviewing.chosen = game.replayed().filter(|_| !game.is_trying_again()).or(reviewing.chosen);
        let reviewed = reviewing.record.turns.len();
        if reviewed > record.turns.len() || record.before(reviewed) != reviewing.record.state() {
            commands.remove_resource::<Reviewing>();
        } else if let Some(answer) = reviewing.job.collect() {
            match answer {
                Ok((review, puzzles)) => {
                    earned.write(Earned(Profile { mistakes: puzzles.clone(), ..default() }));
                    (reviewing.review, reviewing.puzzles) = (Some(review), puzzles);
                }
                Err(cause) => {
                    notices.write(Notice::warning(t!("no-review"), cause));
                    commands.remove_resource::<Reviewing>();
                }
            }
        }
    }
    for intent in intents.read() {
        match *intent {
            Asking::Review => {
                let levels = Levels::of(record, aids.coach.level);
                let makes_puzzles = record.shots().any(|turn| record.is_humans(turn));
                let job = Working::start(Grading { record: record.clone(), levels, makes_puzzles });
                commands.insert_resource(Reviewing {
                    record: record.clone(),
                    levels,
                    review: None,
                    puzzles: Vec::new(),
                    chosen: None,
                    job,
                });
            }
            Asking::ShowTurn(turn) => reviewing.iter_mut().for_each(|reviewing| reviewing.chosen = Some(turn)),
            Asking::CloseReview => commands.remove_resource::<Reviewing>(),
            _ => {}
        }
    }
}
