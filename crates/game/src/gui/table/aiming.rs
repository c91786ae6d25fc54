//! Adjusting the aim, and carrying balls.

use bevy::prelude::*;
use ghostball_physics::{Exit, Stroke};
use ghostball_rules::{Refusal, Scene, Trajectory};
use glam::{DVec2, dvec2};

use super::{Preview, Tabletop};
use crate::{
    ai,
    formats::position,
    gui::{
        aim::{Aim, Grip},
        intent::{Aiming, Wishes},
        settings::Tunings,
    },
};

impl Tabletop {
    /// The spot nearest `wish` that a ball may be carried to, and whether it may be left there.
    pub fn try_spot(&self, index: usize, wish: DVec2) -> (DVec2, Result<(), Refusal>) {
        if let Some(state) = &self.position {
            let spot = state.toward_area(wish);
            return (spot, state.check_place(spot));
        }
        let mut ball = self.scene.balls[index];
        let margin = DVec2::splat(ball.radius);
        let spot = self.scene.table.bed.map_or(wish, |bed| wish.max(margin).min(bed.size - margin));
        ball.position = spot.extend(ball.radius);
        (spot, self.scene.check_ball(&ball, Some(index)))
    }

    /// Where to send the cue ball for each direct pot, and for each ball that may be hit.
    pub(super) fn targets(&self) -> Option<(Vec<DVec2>, Vec<DVec2>)> {
        let state = self.position.clone().or_else(|| position::of(&Scene { game: None, ..self.scene.clone() }).ok())?;
        let pots = ai::direct_pots(&state, self.scene.cue_spot()?).into_iter().map(|pot| pot.ghost);
        Some((pots.collect(), state.layout.among(ai::direct_targets(&state)).map(|(_, spot)| spot).collect()))
    }

    pub(super) fn move_ball(&mut self, index: usize, spot: DVec2) {
        if let Some(ball) = self.scene.balls.get_mut(index) {
            (ball.position, self.needs_laying) = (spot.extend(ball.radius), true);
        }
    }
}

pub fn adjust(
    mut intents: Wishes<Aiming>,
    mut aim: ResMut<Aim>,
    mut table: ResMut<Tabletop>,
    (preview, tunings): (Res<Preview>, Res<Tunings>),
) {
    for intent in intents.read() {
        let Stroke { angle, side, top, elevation, .. } = aim.stroke;
        let (power, cue_ball) = (aim.power(), table.scene.cue_spot());
        match *intent {
            _ if !table.is_aiming() => {}
            Aiming::Set(ref adjusted) => aim.clone_from(adjusted),
            Aiming::CarryBall(index, spot) => table.move_ball(index, spot),
            Aiming::LetGo => let_go(&mut aim, &mut table),
            // The rest is locked while the pointer holds something.
            _ if aim.grip.is_some() => {}
            Aiming::Turn(degrees) => aim.set_angle(angle + degrees),
            Aiming::Power(change) => aim.set_power(power + change),
            Aiming::MoveTip(change) => aim.set_tip(dvec2(side, top) + change),
            Aiming::CentreTip => aim.stroke = aim.stroke.with_tip(0.0, 0.0).with_elevation(0.0),
            Aiming::Raise(degrees) => aim.stroke.elevation = (elevation + degrees).clamp(0.0, Stroke::MOST_ELEVATION),
            Aiming::ToggleMoving => aim.moving = !aim.moving && table.has_ball_in_hand(),
            Aiming::NudgeCueBall(step) if table.has_ball_in_hand() => nudge_cue_ball(&mut table, step),
            Aiming::NextPot | Aiming::NextTarget => {
                let scene = tunings.applied_to(table.scene.clone());
                aim_at_next(&mut aim, &table, &scene, matches!(intent, Aiming::NextPot));
            }
            Aiming::NextPocket if !preview.prompt.must_call.is_empty() => {
                aim.toggle_pocket(preview.pocket().map_or(0, |pocket| (pocket + 1) % table.scene.table.pockets.len()))
            }
            Aiming::NextBall => {
                let balls = preview.prompt.must_call | preview.prompt.must_nominate;
                aim.ball = balls.iter().find(|&ball| Some(ball) > preview.ball()).or(balls.lowest());
            }
            Aiming::Nominate(ball) => aim.ball = Some(ball).filter(|_| aim.ball != Some(ball)),
            Aiming::ToggleDeclaration => aim.defensive ^= true,
            _ => {}
        }
        if let Some(spot) = table.scene.cue_spot().filter(|&spot| Some(spot) != cue_ball) {
            aim.target = aim.target.or_else(|| preview.aimed_spot());
            aim.stroke.angle = aim.target.map_or(aim.stroke.angle, |target| ai::angle_of(target - spot));
        }
    }
}

/// Undoes a drag. A ball goes to the last spot at which it could be put down.
fn let_go(aim: &mut Aim, table: &mut Tabletop) {
    match aim.grip.take() {
        Some(Grip::Aim(angle)) => aim.stroke.angle = angle,
        Some(Grip::Cue(speed)) => aim.stroke.speed = speed,
        Some(Grip::Ball(index, spot)) => table.move_ball(index, spot),
        Some(Grip::Swing(_)) | None => {}
    }
    (aim.refusal, aim.moving, aim.is_setting_spin) = (None, false, false);
}

/// Moves the cue ball by `step`, hopping over any ball in the way.
fn nudge_cue_ball(table: &mut Tabletop, step: DVec2) {
    let Some(index) = table.scene.cue_ball() else { return };
    let from = table.scene.balls[index].position.truncate();
    let wishes = (0..40).map(|extra| from + step + step.normalize_or_zero() * 0.01 * f64::from(extra));
    let free = wishes.map(|wish| table.try_spot(index, wish)).find(|(spot, verdict)| verdict.is_ok() && *spot != from);
    if let Some((spot, _)) = free {
        table.move_ball(index, spot);
    }
}

fn aim_at_next(aim: &mut Aim, table: &Tabletop, scene: &Scene, wants_pot: bool) {
    let (Some((pots, balls)), Some(cue)) = (table.targets(), scene.cue_spot()) else { return };
    let mut targets = balls;
    if wants_pot && !pots.is_empty() {
        // Throw, or a cushion in the cue ball's way, can spoil a pot that geometry calls easy.
        let toward = |ghost: DVec2| Stroke::new(ai::angle_of(ghost - cue), aim.stroke.speed);
        targets = pots;
        targets.sort_by_cached_key(|&ghost| !pots_first_ball(&scene.with_stroke(toward(ghost))));
    }
    if let Some(target) = targets.get(aim.pots_seen % targets.len().max(1)) {
        aim.set_angle(ai::angle_of(target - cue));
        (aim.ball, aim.pocket, aim.pots_seen) = (None, None, aim.pots_seen + 1);
    }
}

/// Whether the scene's stroke pockets the first ball that it hits.
fn pots_first_ball(scene: &Scene) -> bool {
    let exit = |trajectory: Trajectory| trajectory.exit(trajectory.first_hit(scene.cue_ball()?)?.1);
    matches!(Trajectory::glimpse(scene).ok().and_then(exit), Some((_, Exit::Pocket(_))))
}
