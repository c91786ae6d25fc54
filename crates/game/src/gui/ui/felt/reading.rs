//! What a tap or a drag on the table means.

use bevy_egui::egui::{self, Pos2};
use ghostball_rules::{Area, Stage};
use glam::{DVec2, dvec2};

use crate::{
    ai::angle_of,
    gui::{
        aim::{Aim, Grip},
        camera::Camera,
        table::{Preview, Tabletop},
        ui::canvas::Canvas,
    },
};

/// Points. How far the cue is pulled for full power, and how far it must be for a shot at all.
pub const FULL_PULL: f32 = 160.0;
const LEAST_PULL: f32 = 10.0;
/// Points from the window's edge within which a pull may go on sideways.
const EDGE: f32 = 24.0;
/// Points within which the cue is taken hold of.
const REACH: f32 = 18.0;
/// Ball radii to the ring round a ball in hand.
pub const RING: f32 = 1.9;
/// The points of a drag over which a finger's fine aim becomes a sweep.
const SWEEP: std::ops::RangeInclusive<f32> = 32.0..=52.0;
/// Metres from the cloth to the outside of a rail.
const RAIL: f64 = 0.14;

/// The table under the pointer.
pub struct Felt<'a> {
    pub canvas: Canvas,
    pub table: &'a Tabletop,
    pub aim: &'a Aim,
    pub is_real_stroke: bool,
    /// Points by which the pointer may miss what it means.
    pub slack: f32,
}

/// Points from a ball's centre within which it is taken hold of, and within which a drag may have been meant for it.
struct Reach {
    hold: f32,
    near_miss: f32,
}

impl Felt<'_> {
    /// The cue ball on the screen, and the direction in which the cue lies from it.
    fn cue(&self) -> Option<(Pos2, egui::Vec2)> {
        let spot = self.table.scene.cue_spot().filter(|_| !self.aim.is_release)?;
        self.canvas.ray(spot, -self.aim.stroke.direction())
    }

    /// The cue ball has all of its ring, and only one that is drawn small has more.
    fn reach_of(&self, index: usize) -> Reach {
        let ball = &self.table.scene.balls[index];
        let (size, slack) = (self.canvas.size(ball.position.truncate(), ball.radius), 5.0 + self.slack);
        if Some(index) == self.table.scene.cue_ball() {
            let [hold, near_miss] = [REACH, 2.0 * REACH].map(|least| (RING * size).max(least + slack));
            Reach { hold, near_miss }
        } else {
            Reach { hold: size + slack, near_miss: size + slack }
        }
    }

    /// The nearest ball that may be moved, and is within reach.
    fn ball_at(&self, pointer: Pos2) -> Option<usize> {
        let scene = &self.table.scene;
        let balls = scene.balls.iter().enumerate().filter_map(|(index, ball)| {
            let is_in_hand = Some(index) == scene.cue_ball() && self.table.has_ball_in_hand();
            let distance = self.canvas.point(ball.position)?.distance(pointer);
            ((is_in_hand || self.table.position.is_none()) && distance < self.reach_of(index).hold)
                .then_some((index, distance))
        });
        balls.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// What a drag from `pointer` takes hold of.
    pub fn grip_at(&self, pointer: Pos2) -> Grip {
        if let Some(index) = self.ball_at(pointer) {
            return Grip::Ball(index, self.table.scene.balls[index].position.truncate());
        }
        let on_cue = self.cue().is_some_and(|(ball, back)| {
            let (along, aside) = ((pointer - ball).dot(back), (pointer - ball).dot(back.rot90()));
            // A drag that has just missed a ball in hand must not take the cue instead.
            let in_hand = self.table.scene.cue_ball().filter(|_| self.table.has_ball_in_hand());
            let tip = in_hand.map_or(-REACH, |cue| self.reach_of(cue).near_miss);
            along > tip && aside.abs() < REACH + self.slack + 0.04 * along
        });
        match on_cue {
            true if self.is_real_stroke => Grip::Swing(0.0),
            true => Grip::Cue(self.aim.stroke.speed),
            false => Grip::Aim(self.aim.stroke.angle),
        }
    }

    /// The same once it has reached `pointer`. A cue that is pushed aside is being turned.
    pub fn grip_of(&self, origin: Pos2, pointer: Pos2) -> Grip {
        let (moved, back) = (pointer - origin, self.cue().map_or(egui::Vec2::Y, |(_, back)| back));
        match self.grip_at(origin) {
            Grip::Cue(_) if moved.dot(back.rot90()).abs() > 1.5 * moved.dot(back).abs() => {
                Grip::Aim(self.aim.stroke.angle)
            }
            grip => grip,
        }
    }

    /// Where a tap at `spot` is meant to aim. A finger is blunt, so one that would just miss a ball that may be hit
    /// means that ball.
    fn meant_by(&self, spot: DVec2) -> DVec2 {
        let scene = &self.table.scene;
        let is_on = |id: &String| {
            self.table
                .position
                .as_ref()
                .zip(id.parse().ok())
                .is_some_and(|(state, ball)| state.stage != Stage::Break && state.balls_on().contains(ball))
        };
        let balls =
            scene.ids.iter().zip(&scene.balls).filter(|(id, _)| is_on(id)).map(|(_, ball)| ball.position.truncate());
        let Some(ball) = balls.min_by(|a, b| a.distance(spot).total_cmp(&b.distance(spot))) else { return spot };
        let (radius, onward) = (scene.table.ball_radius, scene.cue_spot().map_or(DVec2::ZERO, |cue| ball - cue));
        let (aside, away) = ((ball - spot).perp_dot(onward.normalize_or_zero()).abs(), spot.distance(ball));
        if aside > 2.0 * radius && self.canvas.size(spot, away) < 1.5 * self.slack { ball } else { spot }
    }

    /// Where a press on a ball in hand takes it, if the press has moved too little to be a drag.
    pub fn nudge(&self, origin: Pos2, pointer: Pos2) -> Option<(usize, DVec2)> {
        let (scene, from) = (&self.table.scene, self.canvas.under(origin)?);
        let cue = self.ball_at(origin).filter(|_| self.table.has_ball_in_hand())?;
        let away = |index: usize| scene.balls[index].position.truncate().distance(from);
        let is_on_it =
            self.canvas.size(from, away(cue)) < REACH && (0..scene.balls.len()).all(|other| away(other) >= away(cue));
        let here = scene.cue_spot().filter(|_| is_on_it && Some(cue) == scene.cue_ball())?;
        let (spot, verdict) = self.table.try_spot(cue, here + self.canvas.under(pointer)? - from);
        Some((cue, if verdict.is_ok() { spot } else { here }))
    }

    /// Where a finger's tap puts a ball in hand. Nobody aims at bare cloth in the D or behind the line.
    pub fn placing(&self, spot: DVec2) -> Option<(usize, DVec2)> {
        let state = self.table.position.as_ref().filter(|state| state.ball_in_hand != Some(Area::Anywhere))?;
        let is_bare = self.meant_by(spot) == spot && self.pocket_at(spot).is_none();
        let cue = self.table.scene.cue_ball()?;
        (self.slack > 0.0 && is_bare && state.check_place(spot).is_ok()).then_some((cue, spot))
    }

    /// With its rails.
    pub fn is_on_table(&self, spot: DVec2) -> bool {
        self.table.scene.table.bed.is_none_or(|bed| spot.distance(spot.clamp(DVec2::ZERO, bed.size)) < RAIL)
    }

    fn pocket_at(&self, spot: DVec2) -> Option<usize> {
        let pockets = &self.table.scene.table.pockets;
        let is_on_ball =
            self.table.scene.balls.iter().any(|ball| ball.position.truncate().distance(spot) < 2.0 * ball.radius);
        pockets.iter().position(|pocket| !is_on_ball && pocket.center.distance(spot) < 1.2 * pocket.radius)
    }
}

pub fn click(felt: &Felt, preview: &Preview, spot: DVec2, aim: &mut Aim) {
    let pocket = felt.pocket_at(spot).filter(|_| !preview.prompt.must_call.is_empty());
    match (pocket, felt.table.cue_ball()) {
        (Some(pocket), _) => aim.toggle_pocket(pocket),
        (None, Some(ball)) if spot.distance(ball.position.truncate()) > 1.5 * ball.radius => {
            let cue = ball.position.truncate();
            aim.set_angle(angle_of(felt.meant_by(spot) - cue));
        }
        _ => {}
    }
}

/// The degrees that a drag turns the aim: a hundredth for each point at first, then faster. From above, a finger
/// that starts on the line of aim has hold of it, and the aim soon catches up with any other.
pub fn turn(felt: &Felt, camera: &Camera, from: f64, origin: Pos2, pointer: Pos2) -> f64 {
    let around = felt
        .cue()
        .filter(|_| !camera.is_down_the_cue())
        .map_or(-egui::Vec2::X, |(ball, _)| (origin - ball).normalized().rot90());
    let points = f64::from((pointer - origin).dot(around));
    let fine = 0.01 * points + 2e-6 * points * points * points;
    let Some((ball, _)) = felt.cue().filter(|_| felt.slack > 0.0 && !camera.is_down_the_cue()) else { return fine };
    let turn_to =
        |point: Pos2| (180.0 - f64::from((point - ball).angle().to_degrees()) - from).rem_euclid(360.0) - 180.0;
    let aside = turn_to(origin).abs().to_radians() as f32;
    if aside < 0.5 && aside * origin.distance(ball) < REACH + felt.slack {
        return (turn_to(pointer) - turn_to(origin) + 180.0).rem_euclid(360.0) - 180.0;
    }
    // One that stays behind the cue ball, on much the same line, is a pull that has missed the cue.
    let is_pull = turn_to(origin).abs() > 90.0 && (origin - ball).normalized().dot((pointer - ball).normalized()) > 0.9;
    let caught_up = if is_pull { 0.0 } else { egui::remap_clamp(origin.distance(pointer), SWEEP, 0.0..=1.0) };
    egui::lerp(fine..=turn_to(pointer), f64::from(caught_up))
}

/// The power of a pull. Its scale is the same everywhere, so that a player can learn the feel of it. One that
/// has run out of window goes on along the edge.
pub fn pull(felt: &Felt, origin: Pos2, pointer: Pos2) -> f64 {
    let Some((_, back)) = felt.cue() else { return 0.0 };
    let (moved, context) = (pointer - origin, felt.canvas.painter.ctx());
    let is_cramped = !context.viewport_rect().contains(origin + back * FULL_PULL) && is_at_the_edge(context, pointer);
    let drawn = if is_cramped && moved.dot(back) > LEAST_PULL / 2.0 { moved.length() } else { moved.dot(back) };
    ((drawn - LEAST_PULL) / (FULL_PULL - LEAST_PULL)).into()
}

pub fn is_at_the_edge(context: &egui::Context, pointer: Pos2) -> bool {
    !context.viewport_rect().shrink(EDGE).contains(pointer)
}

/// Where a real stroke has the cue, as a [`Swing`] wants it.
pub fn hand(felt: &Felt, origin: Pos2, pointer: Pos2) -> DVec2 {
    let (back, moved) = (felt.cue().map_or(egui::Vec2::Y, |(_, back)| back), (pointer - origin) / FULL_PULL);
    dvec2(moved.dot(back.rot90()).into(), moved.dot(back).into())
}
