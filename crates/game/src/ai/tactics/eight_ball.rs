//! 8-ball, heyball and blackball: each player needs some number of visits to clear up.

use ghostball_rules::{BallId, BallSet, Group, State};
use glam::dvec2;

use super::{
    Assessment, BreakShot, BySkill, Glance, NextShot, NextShots, Tactics, log_odds, sureness, tour::tours, view,
};
use crate::ai::glance::TIED;

/// The chance of getting a ball that has no pocket, by moving it or by a bank, and the best that
/// any ball has, since position can always be lost.
const BLOCKED: BySkill = BySkill(0.52, 0.37);
const SUREST: BySkill = BySkill(0.98, 0.6);
/// The share of what ties a ball up that a whole group of pots can be expected to free.
const BREAK_OUT: f64 = 0.6;
/// The visits that each metre of the way round a group costs.
const A_METRE: f64 = 0.012;
/// A ball with this much ease can be potted before those that it is in the way of.
const FREE: f64 = 0.85;
/// The odds in favour of the player at the table, who finds combinations, kicks and safeties that
/// a glance does not.
const INITIATIVE: BySkill = BySkill(2.0, 1.3);

/// How much of its share of the game a player keeps with no pot, snookered, and after a miss.
const NO_POT: BySkill = BySkill(0.9, 1.0);
const SNOOKERED: BySkill = BySkill(0.62, 0.95);
const AFTER_A_MISS: BySkill = BySkill(0.65, 0.8);

/// From near a side rail: nearly full on the front ball, or on the second ball, which pots more and scratches more.
const BREAK_SHOTS: [BreakShot; 5] = [
    BreakShot { from: dvec2(1.0, 0.16), cut: -0.268, speed: 0.44, side: 0.0, top: 0.3 },
    BreakShot { from: dvec2(1.0, 0.204), cut: -1.266, speed: 0.89, side: 0.2, top: -0.15 },
    BreakShot { from: dvec2(1.0, 0.215), cut: -0.2, speed: 1.0, side: 0.22, top: 0.07 },
    BreakShot { from: dvec2(1.0, 0.061), cut: -1.243, speed: 0.83, side: 0.0, top: -0.28 },
    BreakShot { from: dvec2(1.0, 0.3), cut: -0.245, speed: 0.94, side: 0.34, top: 0.3 },
];

const BLACKBALL_BREAKS: [BreakShot; 2] =
    [BreakShot { from: dvec2(1.0, 0.103), cut: -0.052, speed: 0.72, side: 0.0, top: 0.16 }, BREAK_SHOTS[2]];

/// What is left to lose after a free shot, as a share: it is as good as a second visit.
const FREE_SHOT: f64 = 0.8;

pub static EIGHT_BALL: EightBall = EightBall(Group::NUMBERED, &BREAK_SHOTS);
pub static BLACKBALL: EightBall = EightBall(Group::COLOURED, &BLACKBALL_BREAKS);

/// With its two groups, and its known breaks.
pub struct EightBall([Group; 2], &'static [BreakShot]);

impl Tactics for EightBall {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let [initiative, no_pot, snookered, after_a_miss] =
            [INITIATIVE, NO_POT, SNOOKERED, AFTER_A_MISS].map(|figure| figure.at(weakness));
        let state = glance.state;
        let (view, on, standing) = (view(state), state.balls_on(), state.standing(state.shooter));
        let runs = self.0.map(|group| Run::of(glance, weakness, group));
        let with = |group: Group| {
            let (run, other) = (&runs[group.index()], &runs[1 - group.index()]);
            let (mine, theirs) = (run.visits, initiative * other.visits);
            let stuck = theirs / (mine + theirs) * (snookered + (no_pot - snookered) * view.sqrt());
            let walks = tours(run.own.iter().map(|ball| glance.spot(ball)), glance.spot(BallId::EIGHT));
            let walk = move |ball: BallId| {
                run.own.iter().zip(walks).find(|&(own, _)| own == ball).map_or(0.0, |(_, walk)| walk)
            };
            let pots = (on & if run.own.is_empty() { BallId::EIGHT.into() } else { run.own }).iter();
            let next_shots = NextShots::from_iter(pots.filter_map(|ball| glance.pot_of(ball)).map(|pot| {
                let left = mine - run.costs[pot.ball.index()] + A_METRE * walk(pot.ball);
                let running = 1.0 / left + (1.0 - 1.0 / left) * after_a_miss * theirs / (left + theirs);
                NextShot { pot, gain: (running - stuck).max(0.01) }
            }));
            (stuck + next_shots.gain(), next_shots, run, other, walk)
        };
        let (share, next_shots, run, other, walk) = match standing.group {
            Some(group) => with(group),
            None => {
                let [first, second] = self.0.map(with);
                if first.0 >= second.0 { first } else { second }
            }
        };
        let is_free = state.rules().prompt(state).free_shot;
        let prospects = log_odds(if is_free { 1.0 - FREE_SHOT * (1.0 - share) } else { share });
        let next = |ball| if run.own == ball { BallId::EIGHT.into() } else { run.own - ball };
        let mut notes =
            next_shots.notes::<2>(glance, view, run.tied, |ball| (next(ball.into()), 1.0 / (1.0 + 0.5 * walk(ball))));
        notes.extend(run.notes().into_iter().chain(other.notes()));
        notes.extend([prospects / 3.0, standing.group.is_none().into(), is_free.into()]);
        Assessment { prospects, stakes: 1.0, notes }
    }

    fn length(&self, state: &State, _weakness: f64) -> f64 {
        let left = |group: Group| (group.balls() & state.object_balls()).len();
        (1 + left(self.0[0]).min(left(self.0[1]))) as f64 / 8.0
    }

    /// A free shot may be played at any ball, but only the shooter's own are worth potting.
    fn targets(&self, state: &State) -> BallSet {
        let own = state.standing(state.shooter).balls;
        match state.balls_on() {
            on if !state.rules().prompt(state).free_shot => on,
            on if own.is_empty() => on - BallId::EIGHT,
            _ => own,
        }
    }

    fn is_on_the_key_ball(&self, state: &State) -> bool {
        state.standing(state.shooter).group.is_some_and(|group| (group.balls() & state.object_balls()).len() == 1)
    }

    fn detours(&self, state: &State) -> Vec<(BallId, f64)> {
        let (Some(group), Some(eight)) = (state.standing(state.shooter).group, state.layout.spot(BallId::EIGHT)) else {
            return Vec::new();
        };
        let (own, cue) = (state.layout.among(group.balls()), state.cue_spot().filter(|_| state.ball_in_hand.is_none()));
        let walks = own.clone().zip(tours(own.map(|(_, spot)| spot), eight));
        let walks = walks.map(|((ball, spot), rest)| (ball, rest + cue.map_or(0.0, |cue| cue.distance(spot))));
        let shortest = walks.clone().map(|(_, walk)| walk).fold(f64::MAX, f64::min);
        walks.map(|(ball, walk)| (ball, walk - shortest)).collect()
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        self.1
    }
}

/// What one group has left to do.
struct Run {
    own: BallSet,
    /// Those of its balls, and the 8, that are hard to pot even once the easy ones have gone.
    tied: BallSet,
    eases: [f64; BallId::COUNT],
    /// The visits that each ball is expected to cost, and that they all will take.
    costs: [f64; BallId::COUNT],
    visits: f64,
}

impl Run {
    /// A ball that is tied up is sized up again with the group's free balls gone, since those are potted first.
    fn of(glance: &Glance, weakness: f64, group: Group) -> Self {
        let own = group.balls() & glance.balls;
        let balls = own | (glance.balls & BallId::EIGHT);
        let (mut eases, mut costs) = ([0.0; BallId::COUNT], [0.0; BallId::COUNT]);
        own.iter().for_each(|ball| eases[ball.index()] = glance.ease(ball, glance.balls));
        let free: BallSet = own.iter().filter(|ball| eases[ball.index()] >= FREE).collect();
        (own - free).iter().for_each(|ball| eases[ball.index()] = glance.ease(ball, glance.balls - free));
        eases[BallId::EIGHT.index()] = glance.ease(BallId::EIGHT, glance.balls - own);

        let freed = BREAK_OUT * own.len() as f64 / group.balls().len() as f64;
        let (blocked, surest, mut visits) = (BLOCKED.at(weakness), SUREST.at(weakness), 1.0);
        for (index, ease) in balls.iter().map(|ball| (ball.index(), eases[ball.index()])) {
            costs[index] = 1.0 / (blocked + (surest - blocked) * (ease + (1.0 - ease) * freed)) - 1.0;
            visits += costs[index];
        }
        let tied = balls.iter().filter(|ball| eases[ball.index()] < TIED).collect();
        Self { own, tied, eases, costs, visits }
    }

    fn notes(&self) -> [f64; 7] {
        let (count, eases) = (self.own.len() as f64, self.own.iter().map(|ball| self.eases[ball.index()]));
        [
            count / 7.0,
            1.0 / (1.0 + count),
            (self.tied.len() as f64).sqrt() / 2.0,
            sureness(eases.clone().fold(1.0, f64::min)),
            sureness(eases.clone().fold(0.0, f64::max)),
            eases.map(|ease| 1.0 - ease).sum::<f64>().sqrt() / 2.0,
            sureness(self.eases[BallId::EIGHT.index()]),
        ]
    }
}
