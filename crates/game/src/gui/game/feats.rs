//! What a crowd would applaud.

use ghostball_rules::Stage;

use crate::play::Record;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    BreakAndRun,
    Century,
    Maximum,
}

impl Feat {
    /// All the points of a fresh rack, in a game that counts what is left.
    pub fn maximum(state: &ghostball_rules::State) -> Option<u32> {
        let rack = state.rules().progress(state).points_left.map(|_| state.racked(state.breaker))?;
        rack.rules().progress(&rack).points_left
    }

    /// The one that the turn at `index` completes.
    pub fn of(record: &Record, index: usize) -> Option<Self> {
        let (before, turn) = (record.before(index), record.turns.get(index)?);
        let scores = [before, &turn.after].map(|state| state.standing(before.shooter).score);
        let [Some(had), Some(has)] = scores else {
            let is_run = turn.after.is_over() && record.tally(turn.by, index + 1).break_and_runs > 0;
            // A 9 that drops early wins, but is no run.
            let is_cleared = before.standing(before.shooter).balls.len() <= 1 && before.stage == Stage::Shot;
            return (is_run && is_cleared && record.before(record.lags()).stage == Stage::Break)
                .then_some(Self::BreakAndRun);
        };
        let (earlier, points) = (i64::from(record.visit(index)), i64::from(has) - i64::from(had));
        let reaches = |total: i64| earlier < total && earlier + points >= total;
        if Self::maximum(before).is_some_and(|points| reaches(points.into())) {
            Some(Self::Maximum)
        } else {
            reaches(100).then_some(Self::Century)
        }
    }
}
