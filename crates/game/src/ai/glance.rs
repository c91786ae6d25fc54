//! Sizing up a position's pots as a player does at a glance. It plays no shot, so a search can afford
//! it after every trial.

use ghostball_rules::{Area, BallId, BallSet, State};
use glam::{DVec2, dvec2};

use super::{
    estimator::{Estimator, blockers},
    pockets::{HANGING_MARGIN, Lane},
    pots::Cut,
};

/// Metres from the ball that fair position leaves the cue ball, and the least room that it needs.
const USUAL_REACH: f64 = 0.5;
const ELBOW_ROOM: f64 = 0.22;
/// A straight pot, and a cut of 35° from either side.
const STANCES: [DVec2; 3] = [DVec2::X, dvec2(0.819, 0.574), dvec2(0.819, -0.574)];
/// A ball with less ease than this has to be moved.
pub const TIED: f64 = 0.25;
/// Metres. A ball that has moved less than this has the lanes that it had.
const UNMOVED: f64 = 1e-3;

pub struct Glance<'a> {
    pub estimator: &'a Estimator,
    pub state: &'a State,
    /// The object balls, and those of them that are not where the estimator knew them, with their lanes.
    pub balls: BallSet,
    moved: BallSet,
    new_lanes: Vec<Vec<Lane>>,
    /// The only one that it looks at, if any.
    pub pocket: Option<usize>,
}

/// A direct pot, and its chance less any handicap.
#[derive(Clone, Copy)]
pub struct Pot {
    pub ball: BallId,
    pub lane: Lane,
    pub cut: Cut,
    pub quality: f64,
}

impl<'a> Glance<'a> {
    pub fn new(estimator: &'a Estimator, state: &'a State) -> Self {
        let (balls, mut moved, mut new_lanes) = (state.object_balls(), BallSet::NONE, Vec::new());
        for (ball, spot) in state.layout.among(balls) {
            let known = estimator.known[ball.index()].as_ref();
            if known.is_none_or(|(at, _)| at.distance_squared(spot) > UNMOVED * UNMOVED) {
                moved |= ball;
                new_lanes.push(estimator.pockets.lanes(spot));
            }
        }
        Self { estimator, state, balls, moved, new_lanes, pocket: state.own_pocket() }
    }

    /// The same for the opponent's pocket.
    pub fn for_other_pocket(&self) -> Self {
        let pocket = self.state.rules().own_pocket(self.state.shooter.other());
        Self { pocket, new_lanes: self.new_lanes.clone(), ..*self }
    }

    /// The lanes of `ball` that none of `among` blocks, widest first, each with the balls that may be near it.
    pub fn open_lanes(&self, ball: BallId, among: BallSet) -> impl Iterator<Item = (&Lane, BallSet)> {
        let (lanes, suspects) = match &self.estimator.known[ball.index()] {
            _ if !self.balls.contains(ball) => (&[][..], among),
            Some((_, lanes)) if !self.moved.contains(ball) => (&lanes[..], self.moved),
            _ => (&self.new_lanes[self.moved.iter().take_while(|&other| other != ball).count()][..], among),
        };
        let spot = self.spot(ball);
        let lanes = lanes.iter().filter(|lane| self.pocket.is_none_or(|pocket| pocket == lane.pocket));
        let lanes = lanes.map(move |lane| (lane, ((lane.near | suspects) & among) - ball));
        lanes.filter(move |&(lane, near)| self.is_clear(spot, lane.target, near))
    }

    pub fn spot(&self, ball: BallId) -> DVec2 {
        self.state.layout.spot(ball).unwrap_or_default()
    }

    pub fn is_clear(&self, from: DVec2, to: DVec2, balls: BallSet) -> bool {
        self.estimator.is_clear(self.state, from, to, balls)
    }

    /// Where the cue ball must be to send `ball` down `lane`.
    pub fn ghost(&self, ball: BallId, lane: &Lane) -> DVec2 {
        self.spot(ball) - lane.onward * self.estimator.diameter
    }

    /// The shooter's best pot of `ball`, less for a cue ball that will be hard to steer.
    pub fn shot_at(&self, ball: BallId) -> Option<Pot> {
        self.best_pot(ball, |cut, _| steering(cut) * self.cueing(cut))
    }

    /// The same, less only a little for distance. In pool a search finds its way on from any cut, and from a rail.
    pub fn pot_of(&self, ball: BallId) -> Option<Pot> {
        self.best_pot(ball, handiness)
    }

    pub fn pot_chance(&self, ball: BallId) -> f64 {
        self.pot_of(ball).map_or(0.0, |pot| pot.quality)
    }

    /// That of the easiest ball on.
    pub fn best_chance(&self) -> f64 {
        self.state.balls_on().iter().map(|ball| self.pot_chance(ball)).fold(0.0, f64::max)
    }

    /// `handicap` scales the chance of each pot.
    pub fn best_pot(&self, ball: BallId, handicap: impl Fn(&Cut, &Lane) -> f64 + Copy) -> Option<Pot> {
        let state = self.state;
        match (state.ball_in_hand, state.cue_spot()) {
            (None, Some(cue)) => self.pot_from(cue, ball, handicap),
            _ if state.is_barred(state.layout.spot(ball)?) => None,
            (Some(Area::Kitchen | Area::Baulk | Area::D), _) => [-0.5, -0.2, 0.0, 0.2, 0.5]
                .into_iter()
                .map(|aside| state.toward_area(state.table.head_spot() + DVec2::Y * aside))
                .filter_map(|cue| self.pot_from(cue, ball, handicap))
                .max_by(|a, b| a.quality.total_cmp(&b.quality)),
            _ => {
                let (quality, lane, cue) = self.with_room(ball, self.balls, 0.3 * USUAL_REACH, [0.0, 1.0, 1.0, 1.0])?;
                Some(Pot { ball, lane: *lane, cut: Cut::new(cue, self.ghost(ball, lane), lane.onward), quality })
            }
        }
    }

    fn pot_from(&self, cue: DVec2, ball: BallId, handicap: impl Fn(&Cut, &Lane) -> f64) -> Option<Pot> {
        let (mut best, mut quality, toward) = (None, 0.0, self.spot(ball) - cue);
        for (&lane, _) in self.open_lanes(ball, self.balls).filter(|(lane, _)| lane.onward.dot(toward) > 0.0) {
            let cut = Cut::new(cue, self.ghost(ball, &lane), lane.onward);
            let odds = self.estimator.odds(lane.margin, cut.reach, cut.fullness);
            if odds > quality && self.is_clear(cue, cut.ghost, self.balls - ball) {
                let pot = Pot { ball, lane, cut, quality: odds * handicap(&cut, &lane) };
                if pot.quality > quality {
                    (best, quality) = (Some(pot), pot.quality);
                }
            }
        }
        best
    }

    /// Less than 1 where a rail or a ball behind the cue ball takes draw away.
    pub fn cueing(&self, &Cut { cue, aim, .. }: &Cut) -> f64 {
        let behind = DVec2::select(aim.cmplt(DVec2::ZERO), self.estimator.size - cue, cue);
        let room = behind / aim.abs().max(DVec2::splat(1e-6));
        let rail = 0.88 + 0.12 * (room.min_element() / 0.2).min(1.0);
        if self.is_clear(cue - aim * 0.04, cue - aim * 0.12, self.balls) { rail } else { 0.9 * rail }
    }

    /// The chance of potting `ball` from fair position, once only the balls `among` are left. It is 0 for a
    /// ball that has to be moved first.
    pub fn ease(&self, ball: BallId, among: BallSet) -> f64 {
        self.with_room(ball, among, USUAL_REACH, [0.0, 0.8, 0.95, 1.0]).map_or(0.0, |(ease, ..)| ease)
    }

    /// The chance of the best pot from `reach` metres, its lane, and a place to play it from. `by_stances`
    /// weighs a pot by how many of the [`STANCES`] have room for the cue ball.
    fn with_room(&self, ball: BallId, among: BallSet, reach: f64, by_stances: [f64; 4]) -> Option<(f64, &Lane, DVec2)> {
        let edge = DVec2::splat(0.45 * self.estimator.diameter);
        let is_on_table = |at: DVec2| at.cmpge(edge).all() && at.cmple(self.estimator.size - edge).all();
        let (mut best, mut most) = (None, 0.0);
        for (lane, near) in self.open_lanes(ball, among) {
            let (chance, ghost) = (self.estimator.odds(lane.margin, reach, 0.9), self.ghost(ball, lane));
            let free = stands(ghost, lane).filter(|&cue| is_on_table(cue) && self.is_clear(cue, ghost, near));
            let (count, cue) = free.fold((0, ghost), |(count, _), cue| (count + 1, cue));
            if chance * by_stances[count] > most {
                most = chance * by_stances[count];
                best = Some((most, lane, cue));
            }
            if most >= chance {
                break;
            }
        }
        best
    }

    /// From 0 in the open to 1 for a ball at `spot` that is against a cushion.
    pub fn on_the_rail(&self, spot: DVec2) -> f64 {
        let room = spot.min(self.estimator.size - spot).min_element() / self.estimator.diameter - 0.5;
        (1.0 - room / 2.5).clamp(0.0, 1.0)
    }
}

fn stands(ghost: DVec2, lane: &Lane) -> impl Iterator<Item = DVec2> {
    STANCES.iter().map(move |stance| ghost - stance.rotate(lane.onward) * ELBOW_ROOM)
}

/// The balls that are in the way of `lane` or of a stance for it, or so nearly that they may be without moving.
pub fn near_the_lane(state: &State, (ball, spot): (BallId, DVec2), lane: &Lane) -> BallSet {
    let (others, reach) = (state.object_balls() - ball, state.table.reach());
    let ghost = spot - lane.onward * reach;
    let lines = stands(ghost, lane).map(|cue| (cue, ghost)).chain([(spot, lane.target)]);
    lines.flat_map(|(from, to)| blockers(state, reach + 3.0 * UNMOVED, from, to, others)).collect()
}

/// A little less than 1 from a distance, unless the ball hangs in the jaws.
pub fn handiness(cut: &Cut, lane: &Lane) -> f64 {
    1.0 - 0.03 * cut.reach * (1.0 - lane.margin / HANGING_MARGIN).max(0.0)
}

/// Less than 1 for a cut so thin that the cue ball runs loose, so straight that it can only stay
/// on the line, or so close that the cut is anyone's guess.
fn steering(&Cut { reach, fullness, .. }: &Cut) -> f64 {
    let thin = 0.35 * (0.75 - fullness).max(0.0);
    let straight = 4.0 * (fullness - 0.985).max(0.0);
    let close = 0.8 * (0.12 - reach).max(0.0);
    1.0 - thin - straight - close
}
