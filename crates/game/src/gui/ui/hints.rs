//! The line that names what the controls do now.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Interface, phrases, theme};
use crate::{
    gui::{
        aim::{Aim, Grip},
        camera::Camera,
        game::Game,
        input::{Device, PanelFocus},
        table::{Preview, Tabletop},
        words::named,
    },
    rules,
    session::Seat,
};

pub fn show(
    mut interface: Interface,
    (table, aim, camera, preview): (Res<Tabletop>, Res<Aim>, Res<Camera>, Res<Preview>),
    (device, focus): (Res<Device>, Res<PanelFocus>),
    game: Option<Res<Game>>,
) {
    let for_device = |situation: &str| {
        let device = match *device {
            Device::Pointer => "pointer",
            Device::Keyboard => "keys",
            Device::Gamepad => "pad",
        };
        named("hint", &format!("{situation}-{device}"))
    };
    let is_choosing = game
        .as_ref()
        .is_some_and(|game| matches!(game.state().stage, rules::Stage::Choice(_)) && game.seat() == Seat::Human);
    let hint = match (aim.refusal, aim.grip) {
        (Some(refusal), _) => phrases::refusal(refusal),
        (_, Some(Grip::Cue(_))) => t!("hint-pulling"),
        (_, Some(Grip::Aim(_))) => t!("hint-refining"),
        (_, Some(Grip::Ball(..))) => t!("hint-carrying"),
        _ if table.replay.is_some() => for_device("replay"),
        _ if is_choosing => for_device("choose"),
        _ if game.as_ref().is_some_and(|game| game.state().is_over()) => for_device("over"),
        _ if focus.0 && *device != Device::Pointer => for_device("panel"),
        _ if !table.is_aiming() => for_device("wait"),
        _ if aim.moving => for_device("move"),
        _ if camera.is_down_the_cue() && *device == Device::Pointer => named("hint", "cue-view"),
        _ if game.is_none() && *device != Device::Gamepad => for_device("practice"),
        _ if table.has_ball_in_hand() => for_device("in-hand"),
        _ if *device == Device::Pointer && !preview.prompt.must_call.is_empty() => t!("hint-call"),
        _ => for_device("aim"),
    };
    interface.panel("hints", egui::Panel::bottom, 24.0, theme::frame(8, 2), |ui| {
        let colour = if aim.refusal.is_some() { theme::BAD } else { theme::MUTED };
        ui.vertical_centered(|ui| {
            ui.add(egui::Label::new(egui::RichText::new(hint).size(12.5).color(colour)).truncate())
        });
    });
}
