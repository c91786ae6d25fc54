//! The pointer on the table. The table is one egui widget under all the others, so a press that
//! starts on a panel never reaches it.

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, PointerButton, Pos2, Response, Sense};
use glam::{DVec2, dvec2};

use super::{Interface, canvas::Canvas, last_click::LastClick};
use crate::{
    ai::angle_of,
    gui::{
        aim::{Aim, Grip, Swing},
        camera::Camera,
        input::{Device, PanelFocus},
        intent::{Aiming, Intent, Looking, Pacing, Playing},
        settings::Settings,
        table::{Preview, Tabletop},
        view::Lens,
    },
};

/// Points. How far the cue is pulled for full power, and how far it must be for a shot at all.
const FULL_PULL: f32 = 160.0;
const LEAST_PULL: f32 = 10.0;
/// Points from the window's edge within which a pull may go on sideways.
const EDGE: f32 = 24.0;
/// Full pulls a second at which a real stroke has full power.
const FULL_PUSH: f64 = 22.0;
/// Points within which the cue is taken hold of.
const REACH: f32 = 18.0;
/// Ball radii to the ring round a ball in hand.
pub const RING: f32 = 1.9;
/// What a finger adds to that, and to the size of a ball.
const FINGER_SLACK: f32 = 12.0;
/// The points of a drag over which a finger's fine aim becomes a sweep.
const SWEEP: std::ops::RangeInclusive<f32> = 32.0..=52.0;
/// Metres from the cloth to the outside of a rail.
const RAIL: f64 = 0.14;
/// Points of scrolling on a trackpad that count as one notch of a wheel.
const NOTCH: f32 = 40.0;

/// The table under the pointer.
struct Felt<'a> {
    canvas: Canvas,
    table: &'a Tabletop,
    aim: &'a Aim,
    is_real_stroke: bool,
    slack: f32,
}

impl Felt<'_> {
    /// The cue ball on the screen, and the direction in which the cue lies from it.
    fn cue(&self) -> Option<(Pos2, egui::Vec2)> {
        let spot = self.table.scene.cue_spot().filter(|_| !self.aim.is_release)?;
        let ball = self.canvas.spot(spot)?;
        Some((ball, (self.canvas.spot(spot - self.aim.stroke.direction() * 0.1)? - ball).normalized()))
    }

    /// Points from its centre within which a ball is taken hold of. The cue ball has all of its ring.
    fn reach_of(&self, index: usize) -> f32 {
        let ball = &self.table.scene.balls[index];
        let size = self.canvas.size(ball.position.truncate(), ball.radius);
        let drawn = if Some(index) == self.table.scene.cue_ball() { (RING * size).max(REACH) } else { size };
        drawn + 5.0 + self.slack
    }

    /// The nearest ball that may be moved, and is within reach.
    fn ball_at(&self, pointer: Pos2) -> Option<usize> {
        let scene = &self.table.scene;
        let balls = scene.balls.iter().enumerate().filter_map(|(index, ball)| {
            let is_in_hand = Some(index) == scene.cue_ball() && self.table.has_ball_in_hand();
            let distance = self.canvas.point(ball.position)?.distance(pointer);
            ((is_in_hand || self.table.position.is_none()) && distance < self.reach_of(index))
                .then_some((index, distance))
        });
        balls.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// What a drag from `pointer` takes hold of.
    fn grip_at(&self, pointer: Pos2) -> Grip {
        if let Some(index) = self.ball_at(pointer) {
            return Grip::Ball(index, self.table.scene.balls[index].position.truncate());
        }
        let on_cue = self.cue().is_some_and(|(ball, back)| {
            let (along, aside) = ((pointer - ball).dot(back), (pointer - ball).dot(back.rot90()));
            // A drag that has just missed a ball in hand must not take the cue instead.
            let in_hand = self.table.scene.cue_ball().filter(|_| self.table.has_ball_in_hand());
            let tip = in_hand.map_or(-REACH, |cue| self.reach_of(cue) + REACH);
            along > tip && aside.abs() < REACH + self.slack + 0.04 * along
        });
        match on_cue {
            true if self.is_real_stroke => Grip::Swing(0.0),
            true => Grip::Cue(self.aim.stroke.speed),
            false => Grip::Aim(self.aim.stroke.angle),
        }
    }

    /// The same once it has reached `pointer`. A cue that is pushed aside is being turned.
    fn grip_of(&self, origin: Pos2, pointer: Pos2) -> Grip {
        let (moved, back) = (pointer - origin, self.cue().map_or(egui::Vec2::Y, |(_, back)| back));
        match self.grip_at(origin) {
            Grip::Cue(_) if moved.dot(back.rot90()).abs() > 1.5 * moved.dot(back).abs() => {
                Grip::Aim(self.aim.stroke.angle)
            }
            grip => grip,
        }
    }

    /// Where a tap at `spot` is meant to aim. A finger is blunt, so on a ball that may be hit, or just wide of it, it
    /// means that ball. One that would cut the ball means the cut.
    fn meant_by(&self, spot: DVec2) -> DVec2 {
        let scene = &self.table.scene;
        let is_on = |id: &String| {
            self.table.position.as_ref().zip(id.parse().ok()).is_some_and(|(state, ball)| {
                state.stage != ghostball_rules::Stage::Break && state.balls_on().contains(ball)
            })
        };
        let balls =
            scene.ids.iter().zip(&scene.balls).filter(|(id, _)| is_on(id)).map(|(_, ball)| ball.position.truncate());
        let Some(ball) = balls.min_by(|a, b| a.distance(spot).total_cmp(&b.distance(spot))) else { return spot };
        let (radius, onward) = (scene.table.ball_radius, scene.cue_spot().map_or(DVec2::ZERO, |cue| ball - cue));
        let (aside, away) = ((ball - spot).perp_dot(onward.normalize_or_zero()).abs(), spot.distance(ball));
        let is_cut = away > 1.2 * radius && aside < 2.0 * radius;
        if !is_cut && self.canvas.size(spot, away) < 1.5 * self.slack { ball } else { spot }
    }

    /// Where a press on a ball in hand takes it, if the press has moved too little to be a drag.
    fn nudge(&self, origin: Pos2, pointer: Pos2) -> Option<(usize, DVec2)> {
        let (scene, from) = (&self.table.scene, self.canvas.under(origin)?);
        let cue = self.ball_at(origin).filter(|_| self.table.has_ball_in_hand())?;
        let away = |index: usize| scene.balls[index].position.truncate().distance(from);
        let is_on_it =
            self.canvas.size(from, away(cue)) < REACH && (0..scene.balls.len()).all(|other| away(other) >= away(cue));
        let here = scene.cue_spot().filter(|_| is_on_it && Some(cue) == scene.cue_ball())?;
        let (spot, verdict) = self.table.try_spot(cue, here + self.canvas.under(pointer)? - from);
        Some((cue, if verdict.is_ok() { spot } else { here }))
    }

    /// With its rails.
    fn is_on_table(&self, spot: DVec2) -> bool {
        self.table.scene.table.bed.is_none_or(|bed| spot.distance(spot.clamp(DVec2::ZERO, bed.size)) < RAIL)
    }

    fn pocket_at(&self, spot: DVec2) -> Option<usize> {
        let pockets = &self.table.scene.table.pockets;
        let is_on_ball =
            self.table.scene.balls.iter().any(|ball| ball.position.truncate().distance(spot) < 2.0 * ball.radius);
        pockets.iter().position(|pocket| !is_on_ball && pocket.center.distance(spot) < 1.2 * pocket.radius)
    }
}

pub fn point(
    mut interface: Interface,
    (table, current, settings): (Res<Tabletop>, Res<Aim>, Res<Settings>),
    (lens, camera, preview, device): (Res<Lens>, Res<Camera>, Res<Preview>, Res<Device>),
    mut intents: MessageWriter<Intent>,
    (mut swing, last_click): (Local<Swing>, Res<LastClick>),
    (focus, mut was_typing, mut is_pinch): (Res<PanelFocus>, Local<bool>, Local<bool>),
    mut pressed_at: Local<Option<Pos2>>,
) {
    let (Some(ui), Some(canvas)) = (interface.rest("felt"), interface.canvas("felt", &lens, &table)) else { return };
    let response = ui.interact(ui.max_rect(), "felt".into(), Sense::CLICK | Sense::DRAG);
    let (pointer, origin) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));

    if ui.input(|input| input.pointer.any_pressed()) {
        (*was_typing, *is_pinch, *pressed_at) = (focus.is_entering, false, origin.or(pointer));
    }
    // The finger that is lifted last is neither a tap nor a drag.
    *is_pinch |= ui.ctx().multi_touch().is_some();
    let has_menu = egui::Popup::is_any_open(ui.ctx()) || *was_typing;
    intents.write_batch(look_and_wheel(&response, &camera, &table, &current, interface.free.places.table.center()));
    if !table.is_aiming() {
        intents.write_batch((response.double_clicked() && !last_click.is_under_pointer).then_some(Pacing::Skip.into()));
        return;
    }
    // A stick may have the cue.
    let Some(pointer) = pointer.filter(|_| *device != Device::Gamepad) else { return };
    let slack = if *device == Device::Touch { FINGER_SLACK } else { 0.0 };
    let felt = Felt { canvas, table: &table, aim: &current, is_real_stroke: settings.real_stroke, slack };
    let (mut aim, mut deed) = (current.clone(), None);

    if response.drag_started_by(PointerButton::Primary) && !*is_pinch {
        *swing = default();
        (aim.grip, aim.is_setting_spin) = (origin.map(|origin| felt.grip_of(origin, pointer)), false);
    }
    let shown = aim.grip.or(response.hovered().then(|| felt.grip_at(pointer)));
    if matches!(shown, Some(Grip::Cue(_) | Grip::Swing(_) | Grip::Ball(..))) {
        ui.ctx().set_cursor_icon(if aim.grip.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }
    match (aim.grip, origin, felt.canvas.under(pointer)) {
        (Some(Grip::Aim(from)), Some(origin), _) => aim.set_angle(from + turn(&felt, &camera, from, origin, pointer)),
        (Some(Grip::Cue(_)), Some(origin), _) => aim.set_power(pull(&felt, origin, pointer)),
        (Some(Grip::Swing(_)), Some(origin), _) => {
            // A hand at rest has to be seen at rest, or its push would seem slow.
            ui.ctx().request_repaint();
            let place = hand(&felt, origin, pointer);
            aim.grip = Some(Grip::Swing(place.y));
            if let Some(delivery) = swing.follow(ui.input(|input| input.time), place) {
                aim.deliver(delivery, FULL_PUSH);
                deed = Some(Playing::Shoot.into());
            }
        }
        (Some(Grip::Ball(index, last_free)), _, Some(wish)) => {
            let (spot, verdict) = table.try_spot(index, wish);
            (aim.grip, aim.refusal) =
                (Some(Grip::Ball(index, if verdict.is_ok() { spot } else { last_free })), verdict.err());
            deed = Some(Aiming::CarryBall(index, spot).into());
        }
        // A click that puts the spin ball, a menu or a keyboard away is not meant for the aim.
        (None, ..)
            if response.clicked() && (aim.is_setting_spin || has_menu || *is_pinch || last_click.is_under_pointer) =>
        {
            aim.is_setting_spin = false
        }
        (None, ..)
            if response.clicked()
                && let Some((cue, spot)) = pressed_at.and_then(|from| felt.nudge(from, pointer)) =>
        {
            deed = Some(Aiming::CarryBall(cue, spot).into())
        }
        // Nor is one among the controls, which come and go, or a finger's that has just missed them.
        (None, _, Some(spot))
            if response.clicked()
                && interface.free.places.table.shrink2(egui::vec2(slack, 0.0)).contains(pointer)
                && (slack == 0.0 || camera.is_down_the_cue() || felt.is_on_table(spot)) =>
        {
            click(&felt, &preview, spot, &mut aim)
        }
        _ => {}
    }

    let is_called_off = ui.input(|input| input.pointer.secondary_pressed() || input.multi_touch().is_some());
    let ending = match aim.grip.filter(|_| is_called_off || !response.dragged()) {
        Some(Grip::Cue(_)) if response.drag_stopped() && !is_called_off && aim.power() > 0.0 && !is_escaping(&ui) => {
            aim.grip = None;
            Some(Playing::Shoot.into())
        }
        Some(Grip::Aim(_)) if !is_called_off => {
            aim.grip = None;
            None
        }
        grip => grip.map(|_| Aiming::LetGo.into()),
    };
    intents.write_batch((aim != *current).then_some(Aiming::Set(aim).into()).into_iter().chain(deed).chain(ending));
}

/// egui ends a drag on Esc, which must not be taken for letting go of the cue.
fn is_escaping(ui: &egui::Ui) -> bool {
    ui.input(|input| input.key_pressed(egui::Key::Escape))
}

fn click(felt: &Felt, preview: &Preview, spot: DVec2, aim: &mut Aim) {
    let pocket = felt.pocket_at(spot).filter(|_| !preview.prompt.must_call.is_empty());
    match (pocket, felt.table.cue_ball()) {
        // A second click goes back to following the aim.
        (Some(pocket), _) => aim.pocket = Some(pocket).filter(|_| aim.pocket != Some(pocket)),
        (None, Some(ball)) if spot.distance(ball.position.truncate()) > 1.5 * ball.radius => {
            let cue = ball.position.truncate();
            aim.set_angle(angle_of(felt.meant_by(spot) - cue));
        }
        _ => {}
    }
}

/// The degrees that a drag turns the aim: a hundredth for each point at first, then faster. From above, the aim soon
/// catches up with a finger.
fn turn(felt: &Felt, camera: &Camera, from: f64, origin: Pos2, pointer: Pos2) -> f64 {
    let around = felt
        .cue()
        .filter(|_| !camera.is_down_the_cue())
        .map_or(-egui::Vec2::X, |(ball, _)| (origin - ball).normalized().rot90());
    let points = f64::from((pointer - origin).dot(around));
    let fine = 0.01 * points + 2e-6 * points * points * points;
    let Some((ball, _)) = felt.cue().filter(|_| felt.slack > 0.0 && !camera.is_down_the_cue()) else { return fine };
    let turn_to =
        |point: Pos2| (180.0 - f64::from((point - ball).angle().to_degrees()) - from).rem_euclid(360.0) - 180.0;
    // One that stays behind the cue ball, on much the same line, is a pull that has missed the cue.
    let is_pull = turn_to(origin).abs() > 90.0 && (origin - ball).normalized().dot((pointer - ball).normalized()) > 0.9;
    let caught_up = if is_pull { 0.0 } else { egui::remap_clamp(origin.distance(pointer), SWEEP, 0.0..=1.0) };
    egui::lerp(fine..=turn_to(pointer), f64::from(caught_up))
}

/// The power of a pull. Its scale is the same everywhere, so that a player can learn the feel of it. One that
/// has run out of window goes on along the edge.
fn pull(felt: &Felt, origin: Pos2, pointer: Pos2) -> f64 {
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
fn hand(felt: &Felt, origin: Pos2, pointer: Pos2) -> DVec2 {
    let (back, moved) = (felt.cue().map_or(egui::Vec2::Y, |(_, back)| back), (pointer - origin) / FULL_PULL);
    dvec2(moved.dot(back.rot90()).into(), moved.dot(back).into())
}

/// The right button, or two fingers, look around or move the table. The wheel sets the power, and with Ctrl or ⌘,
/// or a pinch, zooms.
fn look_and_wheel(response: &Response, camera: &Camera, table: &Tabletop, aim: &Aim, middle: Pos2) -> Vec<Intent> {
    let slide = |points: egui::Vec2| -> Intent {
        if camera.is_down_the_cue() {
            Looking::Orbit(dvec2((-points.x).into(), points.y.into()) * 0.25).into()
        } else {
            Looking::Pan(Vec2::new(points.x, points.y) * response.ctx.zoom_factor()).into()
        }
    };
    // From above, what is under the fingers stays there.
    let zoom = |factor: f32, about: Pos2| {
        [Looking::Zoom(1.0 / f64::from(factor)).into()]
            .into_iter()
            .chain((!camera.is_down_the_cue()).then(|| slide((about - middle) * (1.0 - factor))))
    };
    let (mut intents, pointer) = (Vec::new(), response.hover_pos().unwrap_or(middle));
    if aim.grip.is_none() && response.dragged_by(PointerButton::Secondary) {
        intents.push(slide(response.drag_delta()));
    }
    if let Some(fingers) = response.ctx.multi_touch().filter(|_| response.contains_pointer()) {
        intents.extend(zoom(fingers.zoom_delta, fingers.center_pos).chain([slide(fingers.translation_delta)]));
    }
    let is_looking = response.is_pointer_button_down_on();
    let events = response.ctx.input(|input| input.events.clone());
    for event in events.into_iter().filter(|_| response.contains_pointer()) {
        match event {
            egui::Event::MouseWheel { unit, delta, modifiers, .. } => {
                // macOS turns the wheel sideways while Shift is held.
                let step = if modifiers.shift { delta.x + delta.y } else { delta.y };
                let notches = f64::from(step / if unit == egui::MouseWheelUnit::Point { NOTCH } else { 1.0 });
                if modifiers.ctrl || modifiers.command || is_looking || (camera.is_down_the_cue() && !table.is_aiming())
                {
                    intents.extend(zoom(libm::exp(0.1 * notches) as f32, pointer));
                } else {
                    intents.push(Aiming::Power(notches * if modifiers.shift { 0.005 } else { 0.025 }).into());
                }
            }
            egui::Event::Zoom(factor) => intents.extend(zoom(factor, pointer)),
            _ => {}
        }
    }
    intents
}
