//! What an eye can tell of where the balls lie. A search plays its trials on positions that look the same
//! as the real one, so it cannot read the gaps in a rack.

use ghostball_rules::{BallId, BallSet, State, random::Random};
use glam::DVec2;
use rand::RngExt;

/// Metres: a minute of arc from a metre away. Balls that are nearer each other than this seem to touch.
pub const RESOLUTION: f64 = 3e-4;
/// Metres. Balls that are further than this from each other, or from a cushion, stay clear of it.
const NEAR: f64 = 5.0 * RESOLUTION;
/// The share by which the gaps in a rack differ from their mean.
const UNEVENNESS: f64 = 0.4;
/// The passes over a pack that it takes to forget its real gaps.
const PASSES: usize = 12;

pub struct Sight<'a> {
    state: &'a State,
    /// The cue ball and those that may touch it or a cushion stay put, since the referee tells of those.
    loose: BallSet,
    touching: BallSet,
    neighbours: Vec<Pair>,
}

struct Pair {
    balls: [usize; 2],
    /// How much of a change in their distance each of them makes.
    shares: [f64; 2],
    reach: f64,
    gap: f64,
}

impl<'a> Sight<'a> {
    pub fn of(state: &'a State) -> Self {
        let (table, reach) = (&state.table, 2.0 * state.table.ball_radius());
        let edge = DVec2::splat(table.ball_radius() + NEAR);
        let is_loose = |&(_, spot): &(BallId, DVec2)| {
            let is_by_the_cue_ball = state.cue_spot().is_some_and(|cue| cue.distance(spot) < table.reach() + NEAR);
            spot.cmpgt(edge).all() && spot.cmplt(table.size() - edge).all() && !is_by_the_cue_ball
        };
        let balls = state.layout.among(state.object_balls());
        let loose: BallSet = balls.clone().filter(is_loose).map(|(ball, _)| ball).collect();
        let (mut touching, mut neighbours) = (BallSet::NONE, Vec::new());
        for (ball, spot) in state.layout.among(loose) {
            for (other, at) in balls.clone().filter(|&(other, _)| other > ball || !loose.contains(other)) {
                let gap = spot.distance(at) - reach;
                if gap < NEAR {
                    let shares = if loose.contains(other) { [0.5, 0.5] } else { [1.0, 0.0] };
                    neighbours.push(Pair { balls: [ball.index(), other.index()], shares, reach, gap });
                }
                if gap < RESOLUTION {
                    touching |= BallSet::from(ball) | other;
                }
            }
        }
        Self { state, loose, touching, neighbours }
    }

    /// One way that the balls may lie. Those that seem to touch are as far apart as the game's racks are.
    pub fn guess(&self, random: &mut Random) -> State {
        let mut spots = [DVec2::ZERO; BallId::COUNT];
        for (ball, spot) in self.state.layout.iter() {
            let error = DVec2::from([(); 2].map(|()| random.random_range(-0.5..0.5))) * RESOLUTION;
            spots[ball.index()] = if (self.loose - self.touching).contains(ball) { spot + error } else { spot };
        }
        let usual = self.state.house.rack_gap.min(RESOLUTION);
        let gap = |pair: &Pair| match usual * (1.0 + random.random_range(-UNEVENNESS..UNEVENNESS)) {
            gap if pair.gap < RESOLUTION => [gap, gap],
            gap => [gap, f64::INFINITY],
        };
        let gaps: Vec<_> = self.neighbours.iter().map(gap).collect();
        for (pair, &[least, most]) in (0..PASSES).flat_map(|_| self.neighbours.iter().zip(&gaps)) {
            let [first, second] = pair.balls;
            let (apart, distance) = (spots[first] - spots[second]).normalize_and_length();
            let change = apart * (distance.clamp(pair.reach + least, pair.reach + most) - distance);
            spots[first] += change * pair.shares[0];
            spots[second] -= change * pair.shares[1];
        }
        let mut guess = self.state.clone();
        let overlaps =
            |pair: &Pair| spots[pair.balls[0]].distance(spots[pair.balls[1]]) < pair.reach + pair.gap.min(0.0);
        // Balls that are wedged in can lie only as they do.
        if !self.neighbours.iter().any(overlaps) {
            self.loose.iter().for_each(|ball| guess.layout.put(ball, spots[ball.index()]));
        }
        guess
    }
}
