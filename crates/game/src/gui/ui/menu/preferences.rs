//! The settings page.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use ghostball_rules::Named;

use super::{Interface, fields, heading, theme, widgets};
use crate::{
    ai::{Computer, Level},
    formats::{Subject, settings as stored},
    gui::{
        intent::{Filing, Going, Intent},
        settings::{Guide, Quality, Settings, UI_SCALES, Units, VOLUMES},
        ui::phrases,
        words::{Language, named},
    },
    look::{Cloth, Venue},
};

pub fn show(
    mut interface: Interface,
    current: Res<Settings>,
    mut intents: MessageWriter<Intent>,
    mut is_limited: Local<bool>,
) {
    let mut settings = (**current).clone();
    interface.page(860.0, |ui| {
        ui.horizontal(|ui| {
            widgets::focus_by_default(&heading(ui, t!("settings"), &mut intents));
            if super::games::at_right(ui, t!("to-my-table")) {
                intents.write_batch([Going::Open(Subject::FreeTable).into(), Going::MyTable.into()]);
            }
        });
        ui.columns_const(|[left, right]| {
            let layout = egui::Layout::top_down(egui::Align::Min);
            left.with_layout(layout, |ui| choose_play(ui, &mut settings));
            right.with_layout(layout, |ui| choose_window(ui, &mut settings, &mut is_limited, &mut intents));
        });
    });
    intents.write_batch(current.change(|current| *current = settings));
}

fn choose_play(ui: &mut Ui, settings: &mut stored::Settings) {
    ui.horizontal(|ui| {
        ui.label(theme::note(t!("your-name")));
        fields::name(ui, &mut settings.name, t!("you"), 200.0);
    });
    widgets::options(ui, t!("language"), &mut settings.language, Language::ALL.iter().copied(), |item| {
        named("language", item.name())
    });
    widgets::options(ui, t!("guide"), &mut settings.guide, Guide::ALL.iter().copied(), |item| {
        named("guide", item.name())
    });
    choose_error(ui, t!("your-error"), &mut settings.stroke_error);
    ui.label(theme::note(t!("about-your-error")));
    widgets::options(ui, t!("cloth"), &mut settings.cloth, Cloth::ALL.iter().copied(), |item| {
        named("cloth", item.name())
    });
    widgets::options(ui, t!("room"), &mut settings.room, Venue::ALL.iter().copied(), |item| named("room", item.name()));
    widgets::options(ui, t!("units"), &mut settings.units, Units::ALL.iter().copied(), |item| {
        named("units", item.name())
    });
    widgets::options(ui, t!("graphics"), &mut settings.graphics, Quality::ALL.iter().copied(), |item| {
        named("graphics", item.name())
    });
}

fn choose_window(
    ui: &mut Ui,
    settings: &mut stored::Settings,
    is_limited: &mut bool,
    intents: &mut MessageWriter<Intent>,
) {
    let scale = settings.ui_scale;
    ui.spacing_mut().slider_width = 220.0;
    for (caption, value, range) in
        [(t!("volume"), &mut settings.volume, VOLUMES), (t!("ui-scale"), &mut settings.ui_scale, UI_SCALES)]
    {
        ui.add_space(6.0);
        ui.label(theme::note(caption));
        ui.horizontal(|ui| {
            let (_, slid) = fields::slider(ui, *value, range, |slider| slider.step_by(0.05).trailing_fill(true));
            *value = slid.unwrap_or(*value);
            ui.label(phrases::percent((*value).into()));
        });
    }
    // The size waits for the slider to be let go, and the page must not move under a press meanwhile.
    if !ui.input(|input| input.pointer.any_down()) {
        *is_limited = ui.ctx().zoom_factor() < scale - 0.051;
    }
    if *is_limited {
        ui.label(
            theme::note(t!("ui-scale-limited", most = phrases::percent(ui.ctx().zoom_factor().into())))
                .color(theme::BRASS),
        );
    }
    ui.add_space(6.0);
    widgets::tick(ui, &mut settings.full_screen, t!("full-screen"));
    widgets::tick(ui, &mut settings.muted, t!("mute"));
    widgets::tick(ui, &mut settings.real_stroke, t!("real-stroke"));
    ui.indent("about", |ui| ui.label(theme::note(t!("about-real-stroke"))));
    widgets::tick(ui, &mut settings.exact_numbers, t!("exact-numbers"));
    widgets::tick(ui, &mut settings.label_balls, t!("label-balls"));
    widgets::tick(ui, &mut settings.reduced_motion, t!("reduced-motion"));

    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        for (text, intent) in [(t!("back-up"), Filing::BackUp.into()), (t!("restore"), Filing::ChooseBackup.into())] {
            intents.write_batch(ui.button(text).clicked().then_some(intent));
        }
    });
    ui.label(theme::note(t!("about-backup")));
}

/// None, or that of a level.
fn errors() -> [(Level, f32); 5] {
    [Level::Champion, Level::Pro, Level::Club, Level::Casual, Level::Beginner]
        .map(|level| (level, Computer::new(level).noise() as f32))
}

pub fn error_name(error: f32) -> String {
    match errors().into_iter().find(|&(_, known)| known == error) {
        Some((level, _)) => named("seat", level.name()),
        None if error == 0.0 => t!("no-error"),
        None => format!("{error:.1}×"),
    }
}

pub fn choose_error(ui: &mut Ui, caption: String, chosen: &mut f32) {
    widgets::options(ui, caption, chosen, [0.0].into_iter().chain(errors().map(|(_, error)| error)), error_name);
}
