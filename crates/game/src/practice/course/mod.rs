//! Scored practice. A drill is a family of layouts, from the easiest to the hardest.

#[cfg(any(test, feature = "gui"))]
mod demonstration;
mod layouts;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use ghostball_rules::{Area, BallId, Side, Stage, State, Tuning};
use glam::DVec2;

use crate::{
    ai::Level,
    play::{Figure, Goal, Record, Seat, Task, Terms, Zone},
};
#[cfg(any(test, feature = "gui"))]
pub use demonstration::demonstrate;

pub const TRIES: usize = 10;
pub const LEVELS: RangeInclusive<u8> = 1..=7;
const FIRST_LEVEL: u8 = 4;

/// Each counts for an eighth of the exam.
#[cfg(any(test, feature = "gui"))]
pub const EXAM: [&str; 8] =
    ["cut-shots", "long-stop", "follow-shot", "draw-shot", "stun-across", "up-the-table", "kick-and-pot", "short-runs"];

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    Stop,
    Potting,
    Follow,
    Draw,
    Stun,
    Position,
    Safety,
    Kicks,
    Banks,
    Runs,
    #[default]
    Own,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progression {
    /// What its scores are kept under. For a player's own it is a hash of the drill, which outlasts a new name.
    pub key: String,
    /// That of its file, if it is a player's own.
    pub name: Option<String>,
    pub skill: Skill,
    /// The game and its table, without balls.
    pub start: State<()>,
    pub tuning: Tuning,
    pub pattern: Pattern,
    /// Its zone is that of the easiest level.
    pub task: Task,
    pub hardest_zone: Option<Zone>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// Each ball's spot at the easiest level and at the hardest.
    Spots(Vec<(BallId, [DVec2; 2])>),
    /// So many balls at each of those, anywhere.
    Scatter([usize; 2]),
    /// Break, take ball in hand, and run out.
    Ghost,
    /// Snooker's reds in a row. It is one try, for points.
    LineUp,
}

impl Progression {
    pub fn has_fixed_spots(&self) -> bool {
        matches!(self.pattern, Pattern::Spots(_))
    }

    /// Whether its levels differ.
    pub fn has_levels(&self) -> bool {
        match &self.pattern {
            Pattern::Spots(balls) => balls.iter().any(|(_, [a, b])| a != b) || self.task.zone != self.hardest_zone,
            Pattern::Scatter([fewest, most]) => fewest != most,
            Pattern::Ghost | Pattern::LineUp => false,
        }
    }

    pub fn tries(&self) -> usize {
        if self.pattern == Pattern::LineUp { 1 } else { TRIES }
    }

    pub fn top_score(&self) -> u32 {
        if self.pattern == Pattern::LineUp { 147 } else { TRIES as u32 }
    }

    /// That of the next try: up after each success, and down after each miss.
    pub fn level_after(tries: &[bool]) -> u8 {
        let next = |level: u8, &is_made: &bool| {
            if is_made { level + 1 } else { level - 1 }.clamp(*LEVELS.start(), *LEVELS.end())
        };
        tries.iter().fold(FIRST_LEVEL, next)
    }

    /// The level reached, and one for each success at the top; or else the successes. `last` is the last try's game.
    pub fn score(&self, tries: &[bool], last: &Record) -> u32 {
        let made = tries.iter().filter(|&&is_made| is_made).count() as u32;
        let is_at_top = |&place: &usize| tries[place] && Self::level_after(&tries[..place]) == *LEVELS.end();
        match self.pattern {
            Pattern::LineUp => last.state().standing(last.start.shooter).score.unwrap_or(0).max(0) as u32,
            _ if !self.has_levels() || made == 0 => made,
            _ => (u32::from(Self::level_after(tries)) + (0..tries.len()).filter(is_at_top).count() as u32)
                .min(TRIES as u32),
        }
    }

    /// The try that follows these, in the set that has this `seed`.
    pub fn next_try(&self, tries: &[bool], seed: u64) -> Record {
        let seed = ghostball_rules::random::derive(seed, ghostball_rules::random::Stream::Game, tries.len() as u64);
        let (start, task) = self.attempt(Self::level_after(tries), seed);
        alone(start, task, seed)
    }

    /// What is left to do once the ghost's rack has been broken, unless that has won.
    pub fn after_break(record: &Record) -> Option<Record> {
        let (after, side) = (record.state(), record.start.shooter);
        let is_break = matches!(record.terms, Terms::Drill(Task { goal: Goal::Break, .. })) && !record.turns.is_empty();
        let mut state = State { layout: after.layout.clone(), stage: Stage::Shot, ..record.start.clone() };
        state.give_ball_in_hand(Area::Anywhere);
        let task = Task { goal: Goal::RunOut, ..Task::default() };
        (is_break && after.winner() != Some(side)).then(|| alone(state, task, record.seed))
    }

    /// The built-in one for a weakness in games.
    pub fn for_weakness(figure: Figure) -> &'static str {
        match figure {
            Figure::Pots | Figure::ShortPots | Figure::StraightPots => "straight-pots",
            Figure::MediumPots | Figure::AngledPots => "cut-shots",
            Figure::LongPots => "long-pots",
            Figure::ThinPots => "thin-cuts",
            Figure::Position => "back-to-the-middle",
            Figure::Safeties => "hide-behind",
            Figure::Fouls => "one-rail-kick",
            Figure::Points => "two-rail-kick",
            Figure::Banks => "cross-side",
        }
    }
}

/// The other side never plays.
fn alone(start: State, task: Task, seed: u64) -> Record {
    let seats = Side::BOTH.map(|side| if side == start.shooter { Seat::Human } else { Seat::Ai(Level::Club) });
    Record { terms: Terms::Drill(task), ..Record::new(start, seats, seed) }
}
