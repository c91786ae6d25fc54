//! What each game values. The search asks a [`Tactics`], and never which game it is playing.

mod break_shot;
mod eight_ball;
mod next_shots;
mod nine_ball;
mod one_pocket;
mod snooker;
mod straight_pool;
mod three_cushion;
mod tour;

use ghostball_rules::{BallId, BallSet, GameKind, State};

use super::{estimator::view, glance::Glance};
pub use break_shot::BreakShot;
use next_shots::{NextShot, NextShots, sureness};

pub fn of(game: GameKind) -> &'static dyn Tactics {
    match game {
        GameKind::EightBall | GameKind::Heyball => &eight_ball::EIGHT_BALL,
        GameKind::Blackball => &eight_ball::BLACKBALL,
        GameKind::NineBall => &nine_ball::NINE_BALL,
        GameKind::TenBall => &nine_ball::TEN_BALL,
        GameKind::StraightPool => &straight_pool::StraightPool,
        GameKind::OnePocket => &one_pocket::OnePocket,
        GameKind::Snooker => &snooker::SNOOKER,
        GameKind::SixRed => &snooker::SIX_RED,
        GameKind::ThreeCushion => &three_cushion::ThreeCushion,
    }
}

/// What a game makes of a position, for the player about to shoot.
pub struct Assessment {
    /// A first estimate of the log odds of winning, between equals.
    pub prospects: f64,
    /// The log odds that hang on how the balls lie: 1 in a game of one rack, and less the more the score counts.
    pub stakes: f64,
    /// What else a player would notice, for the model to weigh. Each is of about the size of 1.
    pub notes: Vec<f64>,
}

pub trait Tactics: Sync {
    /// For players whose `weakness` is from 0 for champions to 1 for beginners.
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment;

    /// The log odds that the score alone gives the breaker, in a game that racks again with points on the board.
    fn head_start(&self, _state: &State, _weakness: f64) -> f64 {
        0.0
    }

    /// How much is left to play for, where a usual game starts at 1.
    fn length(&self, state: &State, weakness: f64) -> f64;

    /// Whether the winner is settled, so that all that is left is to end the game.
    fn is_decided(&self, _state: &State) -> bool {
        false
    }

    /// The balls that are worth potting, by whatever route.
    fn targets(&self, state: &State) -> BallSet {
        state.balls_on()
    }

    /// Whether the next pot is the one that has to lead to the last ball of the rack, in a game that leaves the order free.
    fn is_on_the_key_ball(&self, _state: &State) -> bool {
        false
    }

    /// For each ball that may be potted next, the metres that it adds to the shortest way round the rest of the run.
    fn detours(&self, _state: &State) -> Vec<(BallId, f64)> {
        Vec::new()
    }

    /// How much the player would like to be on `ball`, against the others.
    fn preference(&self, _ball: BallId) -> f64 {
        1.0
    }

    /// The best breaks known, in a game that has a rack. The first needs no side, and seldom fouls.
    fn break_shots(&self) -> &'static [BreakShot] {
        &[]
    }

    /// Whether the break is a safety off a back corner of the rack.
    fn breaks_off_the_corner(&self) -> bool {
        false
    }

    /// Whether anyone who plays position weighs safeties beside a pot, since most shots are safeties.
    fn is_defensive(&self) -> bool {
        false
    }

    /// The largest difference in win chance at which two shots are nearly equal, when the game
    /// stands at `win_chance`.
    fn small_difference(&self, _win_chance: f64) -> f64 {
        0.003
    }

    /// The range of speeds for shots other than planned pots, in paces.
    fn paces(&self) -> [f64; 2] {
        [0.4, 5.0]
    }
}

/// A figure as it is between champions, and between beginners.
#[derive(Clone, Copy)]
struct BySkill(f64, f64);

impl BySkill {
    fn at(self, weakness: f64) -> f64 {
        self.0 + (self.1 - self.0) * weakness
    }

    /// For a figure that falls by the same factor from each level to the next.
    fn by_factor(self, weakness: f64) -> f64 {
        self.0 * libm::pow(self.1 / self.0, weakness)
    }
}

/// The points that the shooter and the opponent still need, in a game that is played to a number.
fn needed(state: &State) -> [f64; 2] {
    let score = |side| state.standing(side).score.map_or(0.0, f64::from);
    [state.shooter, state.shooter.other()].map(|side| (f64::from(state.house.points_to_win) - score(side)).max(1.0))
}

fn log_odds(chance: f64) -> f64 {
    let chance = chance.clamp(1e-9, 1.0 - 1e-9);
    libm::log(chance / (1.0 - chance))
}

impl Assessment {
    /// From a `lead` in points, of which a `visit` hangs on how the balls lie, and the `swing` that could still
    /// change it. The tails are long, so that points still count in a game that is as good as decided.
    fn of_lead(lead: f64, visit: f64, swing: f64, notes: Vec<f64>) -> Self {
        let stakes = 2.0 * visit / (swing * swing + lead * lead).sqrt();
        Self { prospects: 2.0 * libm::asinh(lead / swing), stakes, notes }
    }
}
