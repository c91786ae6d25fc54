//! A pool position as the numbers that the win chance is fitted on, seen from the shooter's side.
//! They come from geometry alone, so that tuning the search's tactics does not change their scale.

use ghostball_physics::Constants;

use super::run_out::{self, Stakes};
use crate::{
    ai::{Level, Player, estimator::Estimator},
    rules::{BallId, BallSet, Group, Stage, State},
};

pub const COUNT: usize = 14;
pub type Features = [f64; COUNT];

/// The stroke error that every ball's ease is rated with, so that it tells of the table alone.
const YARDSTICK: f64 = 2.2;
/// The log odds of potting an easy ball when its turn comes, at the middle level and for each rung.
const EASY_POT: f64 = 0.8;
const EASY_POT_A_RUNG: f64 = 0.55;
/// What is left of that chance for a ball that has no pocket.
const BLOCKED: f64 = 0.4;

/// Two players at one table.
pub struct Matchup {
    levels: [Level; 2],
    /// Each sees the table with its player's stroke error.
    eyes: [Estimator; 2],
    yardstick: Estimator,
}

impl Matchup {
    /// It suits any position on the table of `state`, and is fastest for those near it.
    pub fn new(state: &State, levels: [Level; 2], constants: &Constants) -> Option<Self> {
        let estimator = |noise| Estimator::new(state, constants, noise).ok();
        let [first, second] = levels.map(|level| estimator(Player::new(level).noise_in(state)));
        Some(Self { levels, eyes: [first?, second?], yardstick: estimator(YARDSTICK)? })
    }

    /// For a `state` that awaits a shot. The first six say who plays and whether it is the break.
    /// Each of the rest grows as the position gets better for the shooter.
    pub fn features(&self, state: &State) -> Features {
        let [own, other] = [state.shooter, state.shooter.other()].map(|side| rung(self.levels[side.index()]));
        let (lead, standard) = (own - other, (own + other) / 2.0);
        if state.stage == Stage::Break {
            let mut features = [0.0; COUNT];
            features[..3].copy_from_slice(&[1.0, standard, lead]);
            return features;
        }
        let estimator = &self.eyes[state.shooter.index()];
        let shot = state.balls_on().iter().map(|ball| estimator.shot_at(state, ball)).fold(0.0, f64::max);
        let hidden = 1.0 - estimator.view(state);
        let ([mine, theirs], Stakes { made, missed }) = self.run_outs(state, standard);
        // Banks and flukes pot something even where a glance sees nothing.
        let pots = 0.1 + 0.88 * shot;
        let visits = |chances: &[f64]| chances.iter().map(|chance| 1.0 / chance).sum::<f64>();
        // The better player's edge shrinks with what is left to play for.
        let length = (mine.len().min(theirs.len()) as f64 / 8.0).sqrt();
        let above_beginner = standard - rung(Level::Beginner);
        [
            0.0,
            0.0,
            lead * length,
            lead * (1.0 - length),
            1.0,
            standard,
            libm::log(visits(&theirs) / visits(&mine)),
            logit(missed),
            logit(pots * made + (1.0 - pots) * missed) - logit(missed),
            shot * shot * above_beginner,
            -libm::log(1.02 - shot) / (mine.len() * mine.len()) as f64,
            -hidden * (logit(made.min(0.9)) - logit(missed)).max(0.0),
            -hidden * above_beginner,
            -hidden * f64::from(state.standing(state.shooter).fouls >= 2),
        ]
    }

    /// The chance of each ball that the shooter and the opponent have still to pot, and what the
    /// shot in hand is worth.
    fn run_outs(&self, state: &State, standard: f64) -> ([Vec<f64>; 2], Stakes) {
        let easy = expit(EASY_POT + EASY_POT_A_RUNG * standard);
        let chances = |group: Option<Group>| {
            let chance = |ball| easy * (BLOCKED + (1.0 - BLOCKED) * self.yardstick.ease(state, ball));
            let chances: Vec<_> = to_pot(state, group).iter().map(chance).collect();
            // A scene may lack the balls of one side.
            if chances.is_empty() { vec![easy] } else { chances }
        };
        let standing = state.standing(state.shooter);
        let Some(group) = standing.group.or(standing.open_table.then_some(Group::Solids)) else {
            let balls = chances(None);
            return ([balls.clone(), balls.clone()], run_out::for_the_last(&balls));
        };
        let [mut mine, mut theirs] = [group, group.other()].map(|group| chances(Some(group)));
        for easiest_first in [&mut mine, &mut theirs] {
            easiest_first.sort_by(|a, b| b.total_cmp(a));
        }
        if standing.open_table && theirs.iter().product::<f64>() > mine.iter().product() {
            std::mem::swap(&mut mine, &mut theirs);
        }
        let stakes = run_out::with_groups(&mine, &theirs);
        ([mine, theirs], stakes)
    }
}

/// A group and the 8, or every ball if there is no group.
pub fn to_pot(state: &State, group: Option<Group>) -> BallSet {
    group.map_or(state.object_balls(), |group| (group.balls() | BallId::EIGHT) & state.object_balls())
}

/// A level's place on the ladder, from its middle. `greedy` does about as well as `casual`.
pub fn rung(level: Level) -> f64 {
    match level {
        Level::Beginner => -2.0,
        Level::Casual | Level::Greedy => -1.0,
        Level::Club => 0.0,
        Level::Pro => 1.0,
        Level::Champion => 2.0,
    }
}

/// The chance that has these log odds.
pub fn expit(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// The run-out model is never trusted beyond 199 to 1.
fn logit(chance: f64) -> f64 {
    let chance = chance.clamp(0.005, 0.995);
    libm::log(chance / (1.0 - chance))
}
