//! Three-cushion: the lead and being at the table, against the swing that is still to come.

use ghostball_rules::{BallSet, HouseRules, State};

use glam::DVec2;

use super::{Assessment, BySkill, Glance, Tactics, needed};

/// The logarithm of the points in an average inning.
const LOG_AVERAGE: BySkill = BySkill(2.0, -2.9);

pub struct ThreeCushion;

/// The points that each player can expect before either wins or the innings run out.
fn to_come(state: &State, average: f64) -> f64 {
    let ([mine, theirs], (inning, last)) = (needed(state), state.rules().progress(state).inning.unwrap_or_default());
    mine.midpoint(theirs).min(average * (1.0 + f64::from(last.saturating_sub(inning))))
}

/// How the three balls lie, with the table turned so that the cue ball is in its first quarter.
fn notes(glance: &Glance) -> Vec<f64> {
    let half = glance.state.table.size() / 2.0;
    let cue = glance.state.cue_spot().unwrap_or(half);
    let turned = |spot: DVec2| (spot - half) * (cue - half).signum() / half.y;
    let mut others =
        [glance.balls.lowest(), glance.balls.highest()].map(|ball| ball.map_or(half, |ball| glance.spot(ball)));
    others.sort_by(|a, b| a.distance(cue).total_cmp(&b.distance(cue)));
    let mut notes = Vec::with_capacity(32);
    for (spot, other) in [(cue, others[0]), (others[0], others[1]), (others[1], cue)] {
        let (at, apart) = (turned(spot), turned(other) - turned(spot));
        let from_corner = (half / half.y - at.abs()).length();
        notes.extend([at.x / 2.0, at.y, at.x.abs() / 2.0, at.y.abs(), glance.on_the_rail(spot)]);
        notes.extend([
            1.0 / (1.0 + 4.0 * from_corner),
            apart.x.abs() / 2.0,
            apart.y.abs(),
            1.0 / (1.0 + 2.0 * apart.length()),
        ]);
    }
    notes
}

impl Tactics for ThreeCushion {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let ([mine, theirs], average) = (needed(glance.state), libm::exp(LOG_AVERAGE.at(weakness)));
        // A run ends at each shot with the same chance, so its variance is average * (1 + average).
        let swing = (2.0 * to_come(glance.state, average) * (1.0 + average)).sqrt();
        Assessment::of_lead(theirs - mine + average / 2.0, 0.3 + average / 4.0, 2.0 * swing, notes(glance))
    }

    fn length(&self, state: &State, weakness: f64) -> f64 {
        to_come(state, libm::exp(LOG_AVERAGE.at(weakness))) / f64::from(HouseRules::default().points_to_win)
    }

    fn targets(&self, _state: &State) -> BallSet {
        BallSet::NONE
    }

    /// Side and speed have no penalty here: they make a route wide.
    fn small_difference(&self, _win_chance: f64) -> f64 {
        0.0
    }

    fn paces(&self) -> [f64; 2] {
        [4.0, 10.0]
    }
}
