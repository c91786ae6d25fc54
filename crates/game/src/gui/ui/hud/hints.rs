//! The line that names what the controls do now, or gives a warning or a newcomer's tip.

use bevy::prelude::*;
use bevy_egui::egui;
use ghostball_physics::Stroke;
use ghostball_rules::{Foul, Named};

use super::{Interface, phrases, theme, writing};
use crate::{
    career::Tip,
    gui::{
        aim::{Aim, Grip},
        camera::Camera,
        game::{Aids, Game, Tips},
        input::{Device, PanelFocus},
        settings::{Guide, Settings, Units},
        table::{Preview, Tabletop},
        ui::felt,
        words::named,
    },
};

pub fn choose(
    mut interface: Interface,
    (table, aim, camera, preview): (Res<Tabletop>, Res<Aim>, Res<Camera>, Res<Preview>),
    (device, focus, settings, aids): (Res<Device>, Res<PanelFocus>, Res<Settings>, Res<Aids>),
    (game, tips): (Option<Res<Game>>, Res<Tips>),
) {
    let for_device = |situation: &str| named("hint", &format!("{situation}-{}", device.name()));
    // The turn's first aim is not the player's doing, but too little power is, and a double hit does not show.
    let foul = preview.foul.filter(|&foul| {
        (aim.ball.is_some() || !aim.is_untouched || matches!(foul, Foul::NoContact | Foul::DoubleHit))
            && table.is_aiming()
            && aim.grip.is_none_or(|grip| matches!(grip, Grip::Cue(_)) && matches!(foul, Foul::WrongBallFirst(_)))
            && aids.guide != Guide::Nothing
    });
    let (places, plain) =
        (interface.free.places, |text, colour| Some((text, egui::FontId::proportional(12.5), colour)));
    let is_at_the_edge = interface.contexts.ctx_mut().is_ok_and(|context| {
        context.pointer_latest_pos().is_some_and(|pointer| felt::is_at_the_edge(context, pointer))
    });
    let news = |text| plain(text, theme::MUTED);
    let played = game.as_ref().and_then(|game| {
        game.turn_in_play().filter(|turn| game.record().author(turn).is_human() && game.replayed().is_none())
    });
    let made = played.and_then(|turn| Some((turn.shot()?.stroke, turn.intended?.angle)));
    let made = made.or(aim.slip.filter(|_| !table.is_aiming()).map(|_| (aim.delivered(aim.stroke), aim.stroke.angle)));
    interface.free.hint = match (aim.refusal, aim.grip) {
        (Some(refusal), _) => plain(phrases::refusal(refusal), theme::BAD),
        (_, Some(Grip::Cue(_))) if let Some(foul) = foul => plain(warning(foul), theme::BAD),
        (_, Some(Grip::Cue(_))) if is_at_the_edge && aim.power() < 1.0 => plain(t!("hint-at-the-edge"), theme::BRASS),
        (_, Some(Grip::Cue(_))) if *device == Device::Touch => news(t!("hint-pulling-touch")),
        (_, Some(Grip::Aim(_))) if *device == Device::Touch => news(t!("hint-refining-touch")),
        (_, Some(Grip::Cue(_))) => news(t!("hint-pulling")),
        (_, Some(Grip::Swing(_))) => news(t!("hint-pushing")),
        (_, Some(Grip::Aim(_))) => news(t!("hint-refining")),
        (_, Some(Grip::Ball(..))) => news(t!("hint-carrying")),
        _ if focus.has_keys && matches!(*device, Device::Keyboard | Device::Gamepad) => news(for_device("panel")),
        _ if let Some((stroke, meant)) = made => news(delivered(stroke, meant, places.exact)),
        _ if !table.is_aiming() => None,
        _ if let Some(foul) = foul => plain(warning(foul), theme::BAD),
        _ if aim.fixed_pocket().is_some() && preview.pocket().is_some() && game.is_some() => {
            plain(t!("hint-pocket-fixed"), theme::BRASS)
        }
        _ if let Some(tip) = tips.shown => {
            let is_real = tip == Tip::Power && settings.real_stroke && *device != Device::Keyboard;
            let name = format!("{}-{}", if is_real { "real" } else { tip.name() }, device.name());
            Some((named("tip", &name), theme::bold(if places.is_low { 12.5 } else { 15.0 }), theme::BRASS))
        }
        _ if preview.prompt.push_out && !aim.defensive && !aim.moving => news(t!("hint-push-out")),
        _ if !places.hint.is_positive() => None,
        _ if aim.is_release => news(t!("hint-release")),
        _ if aim.moving && *device != Device::Touch => news(for_device("move")),
        _ if settings.real_stroke && *device != Device::Keyboard => news(for_device("real")),
        _ if camera.is_down_the_cue() && *device == Device::Pointer => news(named(
            "hint",
            if game.is_some() && table.has_ball_in_hand() { "cue-view-in-hand" } else { "cue-view" },
        )),
        _ if game.is_none() && *device != Device::Gamepad => news(for_device("practice")),
        _ if table.has_ball_in_hand() => news(for_device("in-hand")),
        _ if *device == Device::Pointer && !preview.prompt.must_call.is_empty() && !aim.defensive => {
            news(t!("hint-call"))
        }
        _ if *device == Device::Pointer && !preview.prompt.must_nominate.is_empty() => news(t!("hint-nominate")),
        _ => news(for_device("aim")),
    };
}

pub fn show(mut interface: Interface) {
    let (place, hint) = (interface.free.places.hint, interface.free.hint.take());
    if let Some((ui, hint)) = interface.rest("hints").zip(hint).filter(|_| place.is_positive()) {
        writing::caption(&ui, place, &[hint]);
    }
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

/// How a stroke came out, that was `meant` for another angle.
fn delivered(stroke: Stroke, meant: f64, exact: Option<Units>) -> String {
    let slip = (stroke.angle - meant + 180.0).rem_euclid(360.0) - 180.0;
    let (power, degrees) = (phrases::power(&Aim::of(stroke), exact), format!("{:.2}", slip.abs()));
    match slip {
        ..-0.02 => t!("stroke-right", power = power, degrees = degrees),
        0.02.. => t!("stroke-left", power = power, degrees = degrees),
        _ => t!("stroke-straight", power = power),
    }
}
