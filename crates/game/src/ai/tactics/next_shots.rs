//! The three best shots that a position offers, and what the model is told of them.

use ghostball_rules::{Area, BallId, BallSet};

use crate::ai::{
    glance::{Glance, Pot},
    position::Position,
};

/// A pot that the player could take next.
#[derive(Clone, Copy)]
pub struct NextShot {
    pub pot: Pot,
    /// What making it gains over having no shot.
    pub gain: f64,
}

impl NextShot {
    /// A doubtful pot is worth less than its chance, because a miss lets the opponent in.
    fn expected_gain(&self) -> f64 {
        self.pot.quality * self.pot.quality.sqrt() * self.gain
    }
}

/// The best first.
pub struct NextShots([Option<NextShot>; 3]);

impl FromIterator<NextShot> for NextShots {
    fn from_iter<Shots: IntoIterator<Item = NextShot>>(shots: Shots) -> Self {
        let mut best = [None; 3];
        for shot in shots {
            let is_worse =
                |kept: &Option<NextShot>| kept.is_none_or(|kept| kept.expected_gain() < shot.expected_gain());
            if let Some(place) = best.iter().position(is_worse).filter(|_| shot.gain > 0.0) {
                best[place..].rotate_right(1);
                best[place] = Some(shot);
            }
        }
        Self(best)
    }
}

impl NextShots {
    /// What the choice is expected to gain: the best, and part of the rest for having a second and a third.
    pub fn gain(&self) -> f64 {
        let [first, second, third] = self.0.map(|shot| shot.map_or(0.0, |shot| shot.expected_gain()));
        self.0[0].map_or(0.0, |best| first + (1.0 - first / best.gain) * (0.33 * second + 0.15 * third))
    }

    /// It tells of the best `COUNT` in full. `after` gives the balls that may follow a ball, and a figure for the
    /// rest of the run from it.
    pub fn notes<const COUNT: usize>(
        &self,
        glance: &Glance,
        view: f64,
        tied: BallSet,
        after: impl Fn(BallId) -> (BallSet, f64),
    ) -> Vec<f64> {
        let (state, mut notes) = (glance.state, Vec::with_capacity(64));
        let cue = state.cue_spot().filter(|_| state.ball_in_hand.is_none());
        let distances = state.layout.among(state.balls_on()).filter_map(|(_, spot)| Some((spot.distance(cue?), spot)));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
        notes.extend([
            view,
            f64::from(view == 0.0),
            f64::from(state.ball_in_hand.is_some()),
            f64::from(state.ball_in_hand == Some(Area::Anywhere)),
            cue.map_or(0.0, |cue| glance.on_the_rail(cue)),
            nearest.map_or(0.0, |(distance, _)| distance.sqrt()),
            nearest.map_or(0.0, |(_, spot)| glance.on_the_rail(spot)),
            self.0[2].map_or(0.0, |third| third.pot.quality),
        ]);
        for shot in &self.0[..COUNT] {
            notes.extend(shot.map_or([0.0; 12], |NextShot { pot, .. }| {
                let (next, rest) = after(pot.ball);
                let position = Position::after(glance, &pot, next, tied - pot.ball);
                let [best, sure] = if next.is_empty() { [1.0; 2] } else { [position.best, position.sure] };
                [
                    pot.quality,
                    sureness(pot.quality),
                    1.0 / (1.0 + pot.cut.reach),
                    pot.cut.fullness,
                    (pot.cut.fullness - 0.97).max(0.0) / 0.03,
                    5.0 * (1.0 - glance.cueing(&pot.cut)),
                    pot.lane.margin.sqrt(),
                    pot.quality * best,
                    pot.quality * sureness(best),
                    pot.quality * sure,
                    pot.quality * position.opening,
                    pot.quality * rest,
                ]
            }));
        }
        notes
    }
}

/// A chance on a scale that tells the nearly sure apart.
pub fn sureness(chance: f64) -> f64 {
    1.0 - (1.0 - chance).max(0.0).sqrt()
}
