//! Scores at drills and in the exam, by date.

use chrono::NaiveDate;

use super::Profile;
use crate::practice::course::{EXAM, Progression, TRIES};

/// A set of tries, or a score from a real table. Only the window that began a set adds to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub id: u64,
    /// The drill's key, or [`Self::EXAM`].
    pub drill: String,
    pub day: NaiveDate,
    pub tries: Vec<bool>,
    /// Once the set is over.
    pub points: Option<u32>,
    /// The exam that it is part of.
    pub exam: Option<u64>,
    pub is_real: bool,
    /// One that was entered by mistake stays, so that no other copy of the profile brings it back.
    pub is_withdrawn: bool,
}

impl Score {
    pub const EXAM: &str = "exam";
    pub const TOP_OF_EXAM: u32 = 100;
    /// A drill is worth going back to below this.
    const GOOD: u32 = 8;

    pub(super) fn absorb(&mut self, other: &Self) {
        let is_withdrawn = self.is_withdrawn || other.is_withdrawn;
        if other.tries.len() > self.tries.len() {
            self.clone_from(other);
        }
        self.is_withdrawn = is_withdrawn;
    }
}

impl Profile {
    /// Those that are whole, the earliest first.
    pub fn scores_at(&self, drill: &str) -> Vec<Score> {
        let own =
            self.scores.iter().filter(|score| score.drill == drill && score.points.is_some() && !score.is_withdrawn);
        let last_parts = self.scores.iter().filter(|score| drill == Score::EXAM && score.drill == EXAM[EXAM.len() - 1]);
        let exam = |last: &Score| {
            let parts = self.exam_parts(last.exam?);
            let sum: u32 = parts.iter().filter_map(|part| part.points).map(|points| points.min(TRIES as u32)).sum();
            let points = (f64::from(sum * Score::TOP_OF_EXAM) / (EXAM.len() * TRIES) as f64).round() as u32;
            (parts.get(EXAM.len() - 1)?.id == last.id).then(|| Score { points: Some(points), ..last.clone() })
        };
        let mut all = Vec::from_iter(own.cloned().chain(last_parts.filter_map(exam)));
        all.sort_by_key(|score| score.day);
        all
    }

    /// The tries so far of the latest set, if that was left unfinished.
    pub fn begun(&self, drill: &str, exam: Option<u64>) -> &[bool] {
        let latest = self.scores.iter().rfind(|score| score.drill == drill && score.exam == exam && !score.is_real);
        latest.filter(|score| score.points.is_none() && score.tries.len() < TRIES).map_or(&[], |score| &score.tries)
    }

    /// The drill of the course that was played last, if that set was left unfinished, and its tries so far.
    pub fn left_drill(&self) -> Option<(&'static Progression, usize)> {
        let latest = self.scores.iter().rfind(|score| !score.is_real).filter(|score| score.exam.is_none())?;
        Some((Progression::built_in(&latest.drill)?, self.begun(&latest.drill, None).len())).filter(|left| left.1 > 0)
    }

    /// Its drills in order, as far as they are done.
    pub fn exam_parts(&self, exam: u64) -> Vec<&Score> {
        let done = |drill: &&str| {
            self.scores.iter().find(|score| score.exam == Some(exam) && score.drill == *drill && score.points.is_some())
        };
        EXAM.iter().map_while(done).collect()
    }

    /// The latest exam, if it has drills left, and how many it has had.
    pub fn open_exam(&self) -> Option<(u64, usize)> {
        let exam = self.scores.iter().rev().find_map(|score| score.exam)?;
        Some((exam, self.exam_parts(exam).len())).filter(|&(_, done)| done < EXAM.len())
    }

    /// Of the course's drills that have levels, the one with the lowest latest score, unless all are good.
    pub fn weakest_drill(&self) -> Option<(&'static Progression, u32)> {
        let latest = |drill: &'static Progression| Some((drill, self.scores_at(&drill.key).pop()?.points?));
        let tried = Progression::course().iter().filter(|drill| drill.has_levels()).filter_map(latest);
        tried.filter(|&(_, points)| points < Score::GOOD).min_by_key(|&(_, points)| points)
    }
}
