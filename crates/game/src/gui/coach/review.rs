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
    platform,
    play::Record,
    practice::puzzles::{MOST_PUZZLES, Puzzle, mistakes},
    work::{Grading, Mistakes},
};

/// The jobs that a review is shared among, at most. The other workers stay free for a hint or the AI's shot.
const MOST_PARTS: usize = 4;

#[derive(Resource)]
pub struct Reviewing {
    pub record: Record,
    pub levels: Levels,
    pub review: Option<Review>,
    /// What the player's mistakes in it have become.
    pub puzzles: Vec<Puzzle>,
    /// The turn that the player has picked from it, or is replaying.
    pub chosen: Option<usize>,
    /// The shares of the shots that are still being graded, and the grades from the others.
    grading: Vec<Working<Grading>>,
    graded: Vec<Graded>,
    /// How many shares there were at first.
    parts: usize,
    /// The review does not wait for its puzzles.
    finding: Option<Entity>,
}

/// The search for a review's puzzles. It goes on if the player leaves the review.
#[derive(Component)]
pub struct Finding(Working<Mistakes>);

impl Reviewing {
    fn start(record: &Record, levels: Levels) -> Self {
        let parts = platform::cores().min(MOST_PARTS);
        let share = |part| {
            let turns = record.shots().skip(part).step_by(parts).collect();
            Working::start(Grading { record: record.clone(), turns, levels })
        };
        Self {
            record: record.clone(),
            levels,
            review: None,
            puzzles: Vec::new(),
            chosen: None,
            grading: (0..parts).map(share).collect(),
            graded: Vec::new(),
            parts,
            finding: None,
        }
    }

    /// Takes in the grades that have come.
    fn collect(&mut self, commands: &mut Commands) -> Result<(), String> {
        let mut ended = Vec::new();
        self.grading.retain_mut(|part| part.collect().map(|grades| ended.push(grades)).is_none());
        for grades in ended {
            self.graded.extend(grades?);
        }
        if self.grading.is_empty() && self.review.is_none() {
            let review = self.review.insert(Review::of(std::mem::take(&mut self.graded)));
            let has_human = review.shots.iter().any(|shot| self.record.is_humans(shot.turn));
            let find = || Finding(Working::start(Mistakes(self.record.clone(), review.clone())));
            self.finding = has_human.then(|| commands.spawn(find()).id());
        }
        Ok(())
    }

    pub fn is_finding_puzzles(&self) -> bool {
        self.finding.is_some()
    }

    /// How many of the player's mistakes have no solution sure enough for a puzzle.
    pub fn without_puzzle(&self) -> usize {
        let is_humans = |shot: &&Graded| self.record.is_humans(shot.turn);
        let own = self.review.iter().flat_map(|review| mistakes(&self.record, review)).filter(is_humans);
        let is_known = self.puzzles.len() < MOST_PUZZLES && !self.is_finding_puzzles();
        if is_known { own.count().saturating_sub(self.puzzles.len()) } else { 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.grading.iter().map(|part| 1.0 - part.progress()).sum::<f32>() / self.parts as f32
    }
}

pub fn follow(
    mut commands: Commands,
    mut intents: Wishes<Asking>,
    mut reviewing: Option<ResMut<Reviewing>>,
    (game, aids): (Res<Game>, Res<Aids>),
    mut notices: MessageWriter<Notice>,
) {
    let record = game.original();
    if let Some(reviewing) = &mut reviewing {
        reviewing.chosen = game.replayed().filter(|_| !game.is_trying_again()).or(reviewing.chosen);
        let reviewed = reviewing.record.turns.len();
        if reviewed > record.turns.len() || record.before(reviewed) != reviewing.record.state() {
            commands.remove_resource::<Reviewing>();
        } else if let Err(cause) = reviewing.collect(&mut commands) {
            notices.write(Notice::warning(t!("no-review"), cause));
            commands.remove_resource::<Reviewing>();
        }
    }
    for intent in intents.read() {
        match *intent {
            Asking::Review => commands.insert_resource(Reviewing::start(record, Levels::of(record, aids.coach.level))),
            Asking::ShowTurn(turn) => reviewing.iter_mut().for_each(|reviewing| reviewing.chosen = Some(turn)),
            Asking::CloseReview => commands.remove_resource::<Reviewing>(),
            _ => {}
        }
    }
}

pub fn earn_puzzles(
    mut commands: Commands,
    mut findings: Query<(Entity, &mut Finding)>,
    mut reviewing: Option<ResMut<Reviewing>>,
    (mut notices, mut earned): (MessageWriter<Notice>, MessageWriter<Earned>),
) {
    for (entity, mut finding) in &mut findings {
        let Some(found) = finding.0.collect() else { continue };
        commands.entity(entity).despawn();
        let mistakes = found.unwrap_or_else(|cause| {
            notices.write(Notice::warning(t!("no-review"), cause));
            Vec::new()
        });
        if let Some(reviewing) = reviewing.as_mut().filter(|reviewing| reviewing.finding == Some(entity)) {
            (reviewing.puzzles, reviewing.finding) = (mistakes.clone(), None);
        }
        earned.write(Earned(Profile { mistakes, ..default() }));
    }
}
