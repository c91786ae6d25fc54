//! The pointer on the table. The table is one egui widget under all the others, so a press that
//! starts on a panel never reaches it.

mod looking;
mod reading;

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, PointerButton, Pos2, Sense};

use super::{Interface, last_click::LastClick};
use crate::gui::{
    aim::{Aim, Grip, Swing},
    camera::Camera,
    input::{Device, PanelFocus},
    intent::{Aiming, Intent, Pacing, Playing},
    settings::Settings,
    table::{Preview, Tabletop},
    view::Lens,
};

use looking::look_and_wheel;
pub use reading::{FULL_PULL, RING, is_at_the_edge};
use reading::{Felt, click, hand, pull, turn};

/// Full pulls a second at which a real stroke has full power.
const FULL_PUSH: f64 = 22.0;
/// Points by which a finger may miss a ball or the cue.
const FINGER_SLACK: f32 = 12.0;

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
        (None, _, Some(spot))
            if response.clicked()
                && !camera.is_down_the_cue()
                && let Some((cue, spot)) = felt.placing(spot) =>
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
