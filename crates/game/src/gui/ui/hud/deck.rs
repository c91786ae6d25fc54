//! Under the table: the stroke's numbers, a choice, or a way to hurry.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use ghostball_physics::{Model, Stroke};
use ghostball_rules::{Named, Offer, Stage};

use super::{
    Interface, Places, fields, theme, transport,
    widgets::{self, AddControl},
    writing,
};
use crate::{
    gui::{
        aim::{Aim, SPEEDS},
        game::{Announcer, Game},
        input::Device,
        intent::{Aiming, Intent, Pacing, Playing},
        settings::Units,
        table::{Pace, Preview, Tabletop},
        ui::{last_click::LastClick, units},
        words::named,
    },
    play::Seat,
};

/// Points.
const NUMBERS: f32 = 410.0;

pub fn show(
    mut interface: Interface,
    (game, announcer, pace, last_click): (Option<Res<Game>>, Res<Announcer>, Res<Pace>, Res<LastClick>),
    (table, aim, preview, device): (Res<Tabletop>, Res<Aim>, Res<Preview>, Res<Device>),
    mut intents: MessageWriter<Intent>,
) {
    let is_watching = game.as_ref().is_some_and(|game| !game.record().has_human());
    let Places { deck, spare, .. } = interface.free.places;
    let skip_width = if deck.is_positive() { 90.0 } else { spare.width() - 8.0 };
    match game.as_deref().map(|game| (game.state().stage, game)) {
        _ if table.replay.is_some() => {}
        Some((_, game)) if game.training.is_some() && game.has_ended() => {}
        _ if table.is_aiming() => {
            if let Some(units) = interface.free.places.exact.filter(|_| !aim.is_release) {
                interface
                    .beside_hint("numbers", NUMBERS, |ui| _ = intents.write_batch(numbers(ui, &aim, &preview, units)));
            }
        }
        Some((Stage::Choice(offer), game)) if game.seat() == Seat::Human => {
            let places = interface.free.places;
            let room = places.deck.width() - if places.is_low { 210.0 } else { 0.0 };
            let width = (room / 3.0 - 14.0).min(190.0);
            let ask = |ui: &mut Ui, _: &mut _| {
                let (rect, _) = ui.allocate_exact_size(egui::vec2(200.0, 34.0), egui::Sense::hover());
                writing::lines(ui, rect, &[(named("offer", offer.name()), theme::bold(12.5), theme::IVORY)]);
            };
            interface.deck("choice", &mut intents, ask, |ui, intents| {
                _ = intents.write_batch(choose(ui, offer, width, *device, &last_click))
            });
        }
        Some((_, game))
            if game.has_ended()
                && !game.play.is_endless()
                && !game.record().race.endless
                && !announcer.is_holding() => {}
        // Whoever has changed the pace with a key needs the way back.
        _ if is_watching || pace.paused || pace.doublings != 0 => {
            let endless =
                game.as_ref().filter(|game| is_watching && game.play.is_casual()).map(|game| game.play.is_endless());
            interface.deck(
                "pace",
                &mut intents,
                |ui, intents| step(ui, &pace, !table.is_still(), intents),
                |ui, intents| {
                    intents.write_batch(transport::speed(ui, &pace));
                    if endless.is_some_and(|mut endless| widgets::tick(ui, &mut endless, t!("endless")).changed()) {
                        intents.write(Playing::ToggleEndless.into());
                    }
                },
            );
        }
        Some((_, game)) if game.seat() == Seat::Remote && game.is_waiting() && !announcer.is_holding() => {}
        _ => interface.beside_hint("skip", 110.0, |ui| {
            let skip = ui.add_control([skip_width, 30.0], egui::Button::new(t!("skip")));
            intents.write_batch(skip.on_hover_text(t!("about-skip")).clicked().then_some(Pacing::Skip.into()));
        }),
    }
}

fn numbers(ui: &mut Ui, current: &Aim, preview: &Preview, units: Units) -> Option<Intent> {
    let mut aim = current.clone();
    // It shows the height that the cue has risen to by itself, if that is more.
    let (mut angle, mut elevation) = (aim.stroke.angle, aim.stroke.elevation.max(preview.shot.stroke.elevation));
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 4.0);
    let mut field =
        |caption: String, width: f32, value: &mut f64, unit: &str, range, (speed, decimals): (f64, usize)| {
            ui.add_space(8.0);
            ui.label(theme::note(caption));
            let number = fields::number(value, unit.trim(), range, |field| {
                field.speed(speed).fixed_decimals(decimals).suffix(unit.to_owned())
            });
            ui.add_control([width, 26.0], number).changed()
        };
    if field(t!("aim"), 70.0, &mut angle, "°", -360.0..=720.0, (0.01, 2)) {
        aim.set_angle(angle);
    }
    let has_elevation = preview.scene.constants().model != Model::Ideal;
    if has_elevation && field(t!("elevation"), 56.0, &mut elevation, "°", 0.0..=Stroke::MOST_ELEVATION, (0.3, 1)) {
        aim.stroke.elevation = elevation;
    }
    let (unit, size) = units::of_speed(units);
    let mut speed = aim.stroke.speed / size;
    if field(t!("power"), 76.0, &mut speed, &format!(" {unit}"), SPEEDS.start() / size..=SPEEDS.end() / size, (0.01, 2))
    {
        aim.stroke.speed = (speed * size).clamp(*SPEEDS.start(), *SPEEDS.end());
    }
    (aim != *current).then_some(Aiming::Set(aim).into())
}

fn choose(ui: &mut Ui, offer: Offer, width: f32, device: Device, last_click: &LastClick) -> Option<Intent> {
    let mut wish = None;
    ui.spacing_mut().button_padding = egui::vec2(4.0, 0.0);
    for (place, &choice) in offer.choices().iter().enumerate() {
        let text = egui::RichText::new(format!("{}  {}", place + 1, named("choice", choice.name()))).size(12.5);
        let response = ui.add_control([width, 34.0], egui::Button::new(text).wrap().stroke((1.0, theme::BRASS)));
        if device == Device::Gamepad {
            widgets::focus_by_default(&response);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(response.rect, 6, (2.0, theme::IVORY), egui::StrokeKind::Inside);
        }
        wish =
            wish.or(
                (response.clicked() && !last_click.is_repeated_on(&response)).then_some(Playing::Answer(choice).into())
            );
    }
    wish
}

fn step(ui: &mut Ui, pace: &Pace, is_rolling: bool, intents: &mut MessageWriter<Intent>) {
    let pause = if pace.paused { t!("resume") } else { t!("pause") };
    let step = if is_rolling { t!("finish-shot") } else { t!("step") };
    for (text, tip, intent) in [
        (pause, t!("about-pause"), Pacing::TogglePause.into()),
        (step, t!("about-step"), Pacing::StepShot.into()),
        (t!("skip"), t!("about-skip"), Pacing::Skip.into()),
    ] {
        intents.write_batch(
            ui.add_control([96.0, 30.0], egui::Button::new(text)).on_hover_text(tip).clicked().then_some(intent),
        );
    }
}
