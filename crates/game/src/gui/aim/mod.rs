//! The stroke that the human is setting up.

mod swing;

use bevy::prelude::*;
use ghostball_physics::Stroke;
use ghostball_rules::{BallId, Declaration, Refusal, Scene, Shot, TOP_SPEED};
use glam::DVec2;

use crate::ai::angle_of;

pub use swing::{Delivery, Swing};

/// Ball radii. The tip may go a little past the miscue ring, as it can in life.
pub const MOST_TIP_OFFSET: f64 = 0.7;
/// m/s at no power, and the power of the curve, which gives soft shots most of the scale.
const LEAST_SPEED: f64 = 0.1;
const POWER_CURVE: f64 = 2.2;
pub const SPEEDS: std::ops::RangeInclusive<f64> = LEAST_SPEED..=TOP_SPEED;

/// Degrees within which a change of aim is only an adjustment.
const SAME_SHOT: f64 = 3.0;

/// What a drag of the pointer has hold of. It is settled when the drag starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Refining the aim from this angle.
    Aim(f64),
    /// Pulling the cue back; the speed is what to go back to on a cancel.
    Cue(f64),
    /// Making a real stroke, with the cue drawn back by this share of a full pull.
    Swing(f64),
    /// Carrying a ball, which last could have been put down here.
    Ball(usize, DVec2),
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Aim {
    pub stroke: Stroke,
    /// The player's own choice of ball and pocket. Otherwise they follow the aim.
    pub ball: Option<BallId>,
    pub pocket: Option<usize>,
    /// Whether a safety or a push out is declared.
    pub defensive: bool,
    pub grip: Option<Grip>,
    /// Whether the direction controls move the cue ball.
    pub moving: bool,
    /// Whether the large spin ball is open.
    pub is_setting_spin: bool,
    /// Why the ball being carried cannot go where it is.
    pub refusal: Option<Refusal>,
    pub pots_seen: usize,
    /// Degrees by which a real stroke has left the aim.
    pub slip: Option<f64>,
    /// The spot that the aim stays on while the cue ball is moved.
    pub target: Option<DVec2>,
    /// Whether the angle is still the one that the turn opened with.
    pub is_untouched: bool,
    /// Whether balls that have a velocity or spin of their own are let go, with no stroke.
    pub is_release: bool,
    /// The angle of the shot that the declaration came with, if the player did not make it.
    inherited_at: Option<f64>,
    /// The pocket that the player last picked by hand.
    picked: Option<usize>,
}

impl Default for Aim {
    fn default() -> Self {
        Self::of(Stroke::new(0.0, 1.8))
    }
}

impl Aim {
    pub fn of(stroke: Stroke) -> Self {
        Self {
            stroke,
            ball: None,
            pocket: None,
            defensive: false,
            grip: None,
            moving: false,
            is_setting_spin: false,
            refusal: None,
            pots_seen: 0,
            slip: None,
            target: None,
            is_untouched: false,
            is_release: false,
            inherited_at: None,
            picked: None,
        }
    }

    /// The aim that would play `shot` again.
    pub fn of_shot(shot: &Shot) -> Self {
        let aim = Self { inherited_at: Some(shot.stroke.angle), ..Self::of(shot.stroke) };
        match shot.declaration {
            Declaration::Call { ball, pocket } => Self { ball: Some(ball), pocket: Some(pocket), ..aim },
            Declaration::Nominate(ball) => Self { ball: Some(ball), ..aim },
            Declaration::Safety | Declaration::PushOut => Self { defensive: true, ..aim },
            Declaration::Nothing => aim,
        }
    }

    /// `layout` as this would set it going.
    pub fn applied_to(&self, layout: &Scene) -> Scene {
        if self.is_release { Scene { shot: None, ..layout.clone() } } else { layout.with_stroke(self.stroke) }
    }

    /// From 0 to 1.
    pub fn power(&self) -> f64 {
        libm::pow(((self.stroke.speed - LEAST_SPEED) / (TOP_SPEED - LEAST_SPEED)).clamp(0.0, 1.0), 1.0 / POWER_CURVE)
    }

    pub fn set_power(&mut self, power: f64) {
        self.stroke.speed =
            (LEAST_SPEED + (TOP_SPEED - LEAST_SPEED) * libm::pow(power.clamp(0.0, 1.0), POWER_CURVE)).min(TOP_SPEED);
    }

    /// Ends a real stroke, in which `full_speed` would have been full power.
    pub fn deliver(&mut self, delivery: Delivery, full_speed: f64) {
        // The scale of power is curved, and a hand's speed is to be the cue's in proportion.
        self.stroke.speed = (TOP_SPEED * delivery.speed / full_speed).clamp(LEAST_SPEED, TOP_SPEED);
        (self.grip, self.slip) = (None, Some(delivery.slip));
    }

    /// From the shot being taken to the hit. A real stroke has swung already.
    pub fn swing_seconds(&self) -> f64 {
        if self.slip.is_some() { 0.0 } else { 0.1 }
    }

    /// `stroke` as the hand has made it.
    pub fn delivered(&self, mut stroke: Stroke) -> Stroke {
        self.slip.into_iter().for_each(|slip| stroke.angle = (stroke.angle + slip).rem_euclid(360.0));
        stroke
    }

    pub fn set_angle(&mut self, degrees: f64) {
        (self.stroke.angle, self.target, self.is_untouched) = (degrees.rem_euclid(360.0), None, false);
        // A hint's or an undone shot's call must not stay on unnoticed for quite another shot.
        if self
            .inherited_at
            .take_if(|from| ((degrees - *from + 180.0).rem_euclid(360.0) - 180.0).abs() > SAME_SHOT)
            .is_some()
        {
            (self.ball, self.pocket, self.defensive) = (None, None, false);
        }
    }

    /// Calls `pocket` whatever the aim. A second time, the call follows the aim again.
    pub fn toggle_pocket(&mut self, pocket: usize) {
        self.picked = Some(pocket).filter(|_| self.fixed_pocket() != Some(pocket));
        self.pocket = self.picked;
    }

    /// The called pocket, if it was picked by hand.
    pub fn fixed_pocket(&self) -> Option<usize> {
        self.pocket.filter(|_| self.pocket == self.picked)
    }

    pub fn set_tip(&mut self, tip: DVec2) {
        [self.stroke.side, self.stroke.top] = tip.clamp_length_max(MOST_TIP_OFFSET).to_array();
    }

    /// Turns toward the spot that ranks lowest, seen from the cue ball at `cue`.
    pub fn point_at<Rank: PartialOrd>(
        &mut self,
        cue: DVec2,
        spots: impl Iterator<Item = DVec2>,
        rank: impl Fn(DVec2) -> Rank,
    ) {
        let best = spots.min_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        self.set_angle(best.map_or(0.0, |spot| angle_of(spot - cue)));
        (self.target, self.is_untouched) = (best, true);
    }

    /// Whether the player has chosen the shot, and has not just kept the turn's first aim, a hint or an undone shot.
    pub fn is_own(&self) -> bool {
        !self.is_untouched && self.inherited_at.is_none()
    }

    /// Whether this is still `shot`, with its declaration.
    pub fn plays(&self, shot: &Shot) -> bool {
        let parts = |aim: &Self| (aim.stroke, aim.ball, aim.pocket, aim.defensive);
        parts(self) == parts(&Self::of_shot(shot))
    }
}
