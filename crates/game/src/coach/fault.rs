//! What went wrong with a shot, in a player's words. Each is found by changing that one thing, and seeing it help.

use ghostball_rules::{BallId, Declaration, Shot, Simulator, Stage, State, TOP_SPEED, Turn};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::intention;
use crate::ai::{
    Candidate, Evaluator, Pattern, direct_pots,
    estimator::view,
    trial::{Trial, route, travel},
};

/// The win chance that a change has to bring, at the least and as a share of what the shot lost.
const LEAST_GAIN: f64 = 0.01;
const SHARE_OF_THE_LOSS: f64 = 0.5;
/// The cosine of 6°. A straighter pot has no thick side, and no wrong one.
const STRAIGHT: f64 = 0.9945;
/// The other speeds that are tried: so many steps of this factor, each way.
const SPEED_STEPS: i32 = 10;
const SPEED_STEP: f64 = 1.06;
/// The same for a ball that did not get to its pocket.
const HARDER: [f64; 4] = [1.3, 2.0, 3.0, 5.0];
/// Metres that are too few to blame.
const LEAST_OVERRUN: f64 = 0.1;
/// The share of the table's length that is a long way from the next ball.
const FAR: f64 = 0.5;
/// The chance of a pot that should not have been left.
const EASY: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    /// The same stroke makes the pot with a thinner aim, or a thicker one.
    Thick {
        ball: BallId,
    },
    Thin {
        ball: BallId,
    },
    /// The same for a straight pot: the aim was too far to this side.
    Left {
        ball: BallId,
    },
    Right {
        ball: BallId,
    },
    /// The ball stopped on its way to the pocket, and the same aim makes the pot with more speed.
    Soft {
        ball: BallId,
    },
    /// The best run keeps the ball that was potted to get on the last one.
    KeyBall {
        ball: BallId,
    },
    /// The same angle on the next ball, from its other side, is better.
    WrongSide {
        ball: BallId,
    },
    /// The same pot at another speed is better, with the cue ball going so much less far, or further.
    Overran {
        metres: f64,
    },
    Short {
        metres: f64,
    },
    /// The shooter goes on, and cannot see a ball.
    Snookered,
    /// The nearest ball on is so far away.
    Far {
        ball: BallId,
        metres: f64,
    },
    /// The shooter goes on, and has no direct pot.
    NoPot,
    /// The opponent has an easy pot.
    LeftOn {
        ball: BallId,
    },
}

/// A shot that could have been better.
pub struct Inquest<'a> {
    pub before: &'a State,
    pub turn: &'a Turn,
    /// The win chance that it gave away, as `evaluator` has it.
    pub loss: f64,
    pub evaluator: &'a Evaluator,
    /// The best shot, and its pattern.
    pub advice: &'a Candidate,
    pub pattern: &'a Pattern,
}

impl Inquest<'_> {
    /// Nothing for a break, or for most fouls, which the referee has named already.
    pub fn fault(&self, simulator: &mut Simulator) -> Option<Fault> {
        let (after, shot) = (&self.turn.after, self.turn.shot()?);
        if self.before.stage == Stage::Break || after.stage != Stage::Shot {
            return None;
        }
        if after.shooter != self.before.shooter {
            return self.miss(simulator, shot).or_else(|| self.left_on().filter(|_| !self.turn.is_foul()));
        }
        let potted = self.turn.made()?;
        let is_kept = self.pattern.key_ball() == Some(potted) && !self.pattern.run[0].is_key_ball;
        is_kept
            .then_some(Fault::KeyBall { ball: potted })
            .or_else(|| self.side())
            .or_else(|| self.speed(simulator, shot, potted))
            .or_else(|| self.lie())
    }

    fn miss(&self, simulator: &mut Simulator, shot: &Shot) -> Option<Fault> {
        // A computer player says which pot it means.
        let (cue, is_humans) = (shot.place.or(self.before.cue_spot())?, self.turn.intended.is_none());
        let evident = || intention::evident_pot(self.before, cue, shot.stroke.direction()).filter(|_| is_humans);
        let (ball, pocket) = self.turn.pot.or_else(evident)?;
        let pot = direct_pots(self.before, cue).into_iter().find(|pot| (pot.ball, pot.pocket) == (ball, pocket))?;
        let (spot, end) = (self.before.layout.spot(ball)?, simulator.play(self.before, shot).after.spot(ball)?);
        let is_on_its_way =
            (end - spot).perp_dot((spot - pot.ghost).normalize()).abs() < self.before.table.ball_radius();
        let mut drops_harder = |factor: f64| {
            let mut harder = *shot;
            harder.stroke.speed = (factor * shot.stroke.speed).min(TOP_SPEED);
            simulator.play(self.before, &harder).pocket_of(ball) == Some(pocket)
        };
        if is_on_its_way && shot.declaration != Declaration::Safety && HARDER.into_iter().any(&mut drops_harder) {
            return Some(Fault::Soft { ball });
        }
        let turn =
            intention::corrected(simulator, self.before, shot, Some((ball, pocket)))?.stroke.angle - shot.stroke.angle;
        let thinner = (spot - cue).perp_dot(pot.ghost - cue);
        Some(match pot.fullness > STRAIGHT {
            true if turn > 0.0 => Fault::Right { ball },
            true => Fault::Left { ball },
            false if turn * thinner > 0.0 => Fault::Thick { ball },
            false => Fault::Thin { ball },
        })
    }

    fn left_on(&self) -> Option<Fault> {
        let after = &self.turn.after;
        let glance = self.evaluator.estimator.glance(after);
        let easiest = direct_pots(after, after.cue_spot()?).into_iter().find(|pot| glance.pot_chance(pot.ball) >= EASY);
        easiest.map(|pot| Fault::LeftOn { ball: pot.ball })
    }

    fn side(&self) -> Option<Fault> {
        let (after, cue) = (&self.turn.after, self.turn.after.cue_spot()?);
        let pot = direct_pots(after, cue).into_iter().next().filter(|pot| pot.fullness < STRAIGHT)?;
        let across = (after.layout.spot(pot.ball)? - pot.ghost).perp().normalize();
        let image = pot.ghost + (cue - pot.ghost).reflect(across);
        let has_room = after.table.has_room_for(after.cue_ball(), image)
            && (after.layout.within(after.table.reach(), image) - after.cue_ball()).is_empty();
        // With a ball in its way here, or an easier pot there, the side is not what differs.
        let is_the_same_pot =
            direct_pots(after, image).first().map(|same| (same.ball, same.pocket)) == Some((pot.ball, pot.pocket));
        let mut mirrored = after.clone();
        mirrored.layout.put(after.cue_ball(), image);
        (has_room && is_the_same_pot && self.is_better(&mirrored)).then_some(Fault::WrongSide { ball: pot.ball })
    }

    /// By the least change that helps at two speeds in a row, since one alone may be a lucky kiss. Where the
    /// adviser pots the same ball, only a change toward its speed counts, or a wild overrun could be told to go further.
    fn speed(&self, simulator: &mut Simulator, shot: &Shot, potted: BallId) -> Option<Fault> {
        let mut at = |steps: i32| {
            let mut shot = *shot;
            shot.stroke.speed *= libm::pow(SPEED_STEP, steps.into());
            let Trial { facts, ruling } = Trial::exact(simulator, self.before, &shot);
            let helps = facts.pocket_of(potted).is_some() && ruling.foul().is_none() && self.is_better(&ruling.next);
            (helps, travel(route(simulator, self.before, &shot)))
        };
        let played = at(0).1;
        let advised = self.advice.pot.filter(|pot| pot.0 == potted).map(|_| self.advice.shot.stroke.speed);
        let is_toward = |&steps: &i32| advised.is_none_or(|speed| (speed > shot.stroke.speed) == (steps > 0));
        (1..SPEED_STEPS).flat_map(|steps| [-steps, steps]).filter(is_toward).find_map(|steps| {
            let (helps, travel) = at(steps);
            let metres = (travel - played) * f64::from(steps.signum());
            let fault = if steps < 0 { Fault::Overran { metres } } else { Fault::Short { metres } };
            (helps && metres >= LEAST_OVERRUN && at(steps + steps.signum()).0).then_some(fault)
        })
    }

    fn lie(&self) -> Option<Fault> {
        let (after, cue) = (&self.turn.after, self.turn.after.cue_spot()?);
        let away = |(ball, spot): (BallId, DVec2)| (ball, spot.distance(cue));
        let (ball, metres) = after.layout.among(after.balls_on()).map(away).min_by(|a, b| a.1.total_cmp(&b.1))?;
        if view(after) == 0.0 {
            Some(Fault::Snookered)
        } else if metres > FAR * after.table.size().x {
            Some(Fault::Far { ball, metres })
        } else {
            direct_pots(after, cue).is_empty().then_some(Fault::NoPot)
        }
    }

    fn is_better(&self, other: &State) -> bool {
        let [got, other] = [&self.turn.after, other].map(|state| self.evaluator.win_chance(state, self.before.shooter));
        other - got >= LEAST_GAIN.max(SHARE_OF_THE_LOSS * self.loss)
    }
}
