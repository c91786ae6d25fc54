//! The keyboard.

use bevy::prelude::*;
use glam::{DVec2, dvec2};

use super::{Controls, Device, letters::LetterKeys};
use crate::gui::{
    intent::{Aiming, Asking, Going, Intent, Looking, Pacing, Playing, Setting},
    states::SidePanel,
};

/// Seconds before a held key starts to repeat.
const REPEAT_DELAY: f64 = 0.3;

pub const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// With one of these a key is the desktop's, but for undo and redo.
pub const MODIFIERS: [KeyCode; 6] = {
    use KeyCode::*;
    [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
};

/// Those who play with the mouse press other keys too, but not these.
const KEYBOARD_ONLY: [KeyCode; 7] = {
    use KeyCode::*;
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Tab, Enter, KeyM]
};

const PRESSES: &[(KeyCode, Intent)] = &[
    (KeyCode::KeyO, Intent::Aiming(Aiming::CentreTip)),
    (KeyCode::KeyM, Intent::Aiming(Aiming::ToggleMoving)),
    (KeyCode::KeyN, Intent::Aiming(Aiming::NextPot)),
    (KeyCode::KeyC, Intent::Aiming(Aiming::NextPocket)),
    (KeyCode::KeyB, Intent::Aiming(Aiming::NextBall)),
    (KeyCode::KeyX, Intent::Aiming(Aiming::ToggleDeclaration)),
    (KeyCode::Digit1, Intent::Playing(Playing::AnswerNumber(0))),
    (KeyCode::Digit2, Intent::Playing(Playing::AnswerNumber(1))),
    (KeyCode::Digit3, Intent::Playing(Playing::AnswerNumber(2))),
    (KeyCode::KeyP, Intent::Pacing(Pacing::TogglePause)),
    (KeyCode::Period, Intent::Pacing(Pacing::StepShot)),
    (KeyCode::BracketLeft, Intent::Pacing(Pacing::Hurry(-1))),
    (KeyCode::BracketRight, Intent::Pacing(Pacing::Hurry(1))),
    (KeyCode::KeyR, Intent::Playing(Playing::Again)),
    (KeyCode::KeyV, Intent::Looking(Looking::ToggleView)),
    (KeyCode::KeyG, Intent::Setting(Setting::NextGuide)),
    (KeyCode::Digit0, Intent::Setting(Setting::ToggleMute)),
    (KeyCode::KeyH, Intent::Asking(Asking::Hint)),
    (KeyCode::F3, Intent::Going(Going::TogglePanel(SidePanel::Coach))),
    (KeyCode::F4, Intent::Going(Going::TogglePanel(SidePanel::Search))),
    (KeyCode::F2, Intent::Going(Going::TogglePanel(SidePanel::Lab))),
];

pub fn read_presses(
    (keys, letters): (Res<ButtonInput<KeyCode>>, Res<LetterKeys>),
    controls: Controls,
    mut device: ResMut<Device>,
    mut intents: MessageWriter<Intent>,
) {
    for key in keys.get_just_pressed().map(|&place| letters.key_at(place)) {
        if KEYBOARD_ONLY.contains(&key) {
            *device = Device::Keyboard;
        }
        intents.write_batch(match key {
            KeyCode::Escape => controls.back_action(),
            KeyCode::F1 => Some(Going::Help.into()),
            KeyCode::F11 => Some(Setting::ToggleFullScreen.into()),
            _ if controls.focus.has_keys => None,
            KeyCode::Enter if keys.any_pressed([KeyCode::AltLeft, KeyCode::AltRight]) => {
                Some(Setting::ToggleFullScreen.into())
            }
            KeyCode::KeyZ if keys.any_pressed(SHIFT) => Some(Playing::Redo.into()),
            KeyCode::KeyZ => Some(Playing::Undo.into()),
            KeyCode::KeyY => Some(Playing::Redo.into()),
            _ if keys.any_pressed(MODIFIERS) => None,
            // People press it after typing a number, whether or not a field took the digits.
            KeyCode::Enter if controls.table.is_aiming() => None,
            KeyCode::Space | KeyCode::Enter => Some(controls.main_action()),
            _ => PRESSES.iter().find(|(bound, _)| *bound == key).map(|(_, intent)| intent.clone()),
        });
    }
}

pub fn read_standing(
    (keys, letters): (Res<ButtonInput<KeyCode>>, Res<LetterKeys>),
    controls: Controls,
    mut was_held: Local<bool>,
    mut intents: MessageWriter<Intent>,
) {
    let is_held = !controls.focus.has_keys && keys.get_pressed().any(|&place| letters.key_at(place) == KeyCode::KeyU);
    intents
        .write_batch((std::mem::replace(&mut *was_held, is_held) != is_held).then_some(Looking::Stand(is_held).into()));
}

/// A tap is one step. A held key repeats, faster and faster; Shift makes the steps fine.
pub fn read_held_keys(
    (keys, letters): (Res<ButtonInput<KeyCode>>, Res<LetterKeys>),
    (controls, time): (Controls, Res<Time>),
    mut held_for: Local<f64>,
    mut intents: MessageWriter<Intent>,
) {
    use KeyCode::*;
    if controls.focus.has_keys || keys.any_pressed(MODIFIERS) {
        return;
    }
    let seconds = time.delta_secs_f64();
    *held_for = if keys.get_just_pressed().len() > 0 { 0.0 } else { *held_for + seconds };
    let repeating = (*held_for - REPEAT_DELAY).clamp(0.0, 2.0);
    let steps = |key, haste: f64| {
        let is_key = |&place: &KeyCode| letters.key_at(place) == key;
        if keys.get_just_pressed().any(is_key) {
            1.0
        } else if keys.get_pressed().any(is_key) && repeating > 0.0 {
            seconds * (15.0 + haste * repeating * repeating)
        } else {
            0.0
        }
    };
    let axis = |less, more, haste| steps(more, haste) - steps(less, haste);
    let pad = |[left, right, down, up]: [KeyCode; 4], haste| dvec2(axis(left, right, haste), axis(down, up, haste));
    let is_fine = keys.any_pressed(SHIFT);
    let scale = if is_fine { 0.1 } else { 1.0 };

    let arrows = [ArrowLeft, ArrowRight, ArrowDown, ArrowUp];
    let (turn, power) = (axis(ArrowRight, ArrowLeft, 300.0), axis(ArrowDown, ArrowUp, 5.0));
    let (walk, tip, orbit) =
        (pad(arrows, 40.0), pad([KeyA, KeyD, KeyS, KeyW], 0.0), pad([KeyJ, KeyL, KeyK, KeyI], 10.0));
    let (raise, zoom) = (axis(KeyQ, KeyE, 20.0), axis(Equal, Minus, 0.0));
    let wishes = [
        (controls.aim.moving && walk != DVec2::ZERO, controls.nudge(walk * 0.01 * scale)),
        (!controls.aim.moving && turn != 0.0, Aiming::Turn(turn * 0.1 * scale).into()),
        (!controls.aim.moving && power != 0.0, Aiming::Power(power * 0.02 * scale).into()),
        (tip != DVec2::ZERO, Aiming::MoveTip(tip * 0.05 * scale).into()),
        (raise != 0.0, Aiming::Raise(raise * scale).into()),
        (orbit != DVec2::ZERO, Looking::Orbit(orbit * 2.0).into()),
        (zoom != 0.0, Looking::Zoom(libm::exp(0.08 * zoom)).into()),
    ];
    intents.write_batch(wishes.into_iter().filter(|wish| wish.0).map(|wish| wish.1));
}
