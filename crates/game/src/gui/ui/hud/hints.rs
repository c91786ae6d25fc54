//! The line that names what the controls do now.

use bevy::prelude::*;
use bevy_egui::egui;
use ghostball_rules::{Foul, Named};

use super::{Interface, phrases, theme, writing};
use crate::gui::{
    aim::{Aim, Grip},
    camera::Camera,
    game::{Aids, Game},
    input::{Device, PanelFocus},
    settings::{Guide, Settings},
    table::{Preview, Tabletop},
    words::named,
};

pub fn show(
    mut interface: Interface,
    (table, aim, camera, preview): (Res<Tabletop>, Res<Aim>, Res<Camera>, Res<Preview>),
    (device, focus, settings, aids): (Res<Device>, Res<PanelFocus>, Res<Settings>, Res<Aids>),
    game: Option<Res<Game>>,
) {
    let for_device = |situation: &str| named("hint", &format!("{situation}-{}", device.name()));
    // The turn's first aim is not the player's doing, but too little power is, and a double hit does not show.
    let foul = preview.foul.filter(|&foul| {
        (aim.ball.is_some() || !aim.is_untouched || matches!(foul, Foul::NoContact | Foul::DoubleHit))
            && table.is_aiming()
            && aim.grip.is_none()
            && aids.guide != Guide::Nothing
    });
    let hint = match (aim.refusal, aim.grip) {
        (Some(refusal), _) => phrases::refusal(refusal),
        (_, Some(Grip::Cue(_))) if *device == Device::Touch => t!("hint-pulling-touch"),
        (_, Some(Grip::Aim(_))) if *device == Device::Touch => return,
        (_, Some(Grip::Cue(_))) => t!("hint-pulling"),
        (_, Some(Grip::Swing(_))) => t!("hint-pushing"),
        (_, Some(Grip::Aim(_))) => t!("hint-refining"),
        (_, Some(Grip::Ball(..))) => t!("hint-carrying"),
        _ if focus.has_keys && matches!(*device, Device::Keyboard | Device::Gamepad) => for_device("panel"),
        _ if let Some(slip) = aim.slip.filter(|_| !table.is_aiming()) => {
            delivered(&aim, slip, interface.free.places.is_exact)
        }
        _ if !table.is_aiming() => return,
        _ if let Some(foul) = foul => warning(foul),
        _ if aim.is_release => t!("hint-release"),
        _ if aim.moving && *device != Device::Touch => for_device("move"),
        _ if settings.real_stroke && *device != Device::Keyboard => for_device("real"),
        _ if camera.is_down_the_cue() && *device == Device::Pointer => {
            named("hint", if game.is_some() && table.has_ball_in_hand() { "cue-view-in-hand" } else { "cue-view" })
        }
        _ if game.is_none() && *device != Device::Gamepad => for_device("practice"),
        _ if table.has_ball_in_hand() => for_device("in-hand"),
        _ if *device == Device::Pointer && !preview.prompt.must_call.is_empty() && !aim.defensive => t!("hint-call"),
        _ if *device == Device::Pointer && !preview.prompt.must_nominate.is_empty() => t!("hint-nominate"),
        _ => for_device("aim"),
    };
    let place = interface.free.places.hint;
    let Some(ui) = interface.rest("hints").filter(|_| place.is_positive()) else { return };
    let colour = if aim.refusal.is_some() || foul.is_some() { theme::BAD } else { theme::MUTED };
    writing::caption(&ui, place, &[(hint, egui::FontId::proportional(12.5), colour)]);
}

fn warning(foul: Foul) -> String {
    match foul {
        Foul::WrongBallFirst(ball) => t!("hint-wrong-ball", ball = phrases::ball(ball)),
        Foul::BehindHeadString(ball) => t!("hint-behind-line", ball = phrases::ball(ball)),
        Foul::OffTable(_) => t!("hint-off-table"),
        Foul::DoubleHit => t!("hint-double-hit"),
        Foul::Scratch => t!("hint-scratch"),
        Foul::NoContact => t!("hint-stops-short"),
        _ => t!("hint-jump"),
    }
}

/// How a real stroke came out.
fn delivered(aim: &Aim, slip: f64, is_exact: bool) -> String {
    let (power, degrees) = (phrases::power(aim, is_exact), format!("{:.2}", slip.abs()));
    match slip {
        ..-0.02 => t!("stroke-right", power = power, degrees = degrees),
        0.02.. => t!("stroke-left", power = power, degrees = degrees),
        _ => t!("stroke-straight", power = power),
    }
}
