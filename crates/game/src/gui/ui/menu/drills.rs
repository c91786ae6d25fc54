//! The practice page: a free table, or a drill.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{Interface, heading, theme, widgets};
use crate::{
    formats::Subject,
    gui::{intent::Intent, notice::Notice, words::named},
    practice::drills::Drill,
};

pub fn show(mut interface: Interface, mut notices: MessageWriter<Notice>, mut intents: MessageWriter<Intent>) {
    interface.page(440.0, |ui| {
        heading(ui, t!("practice"), &mut intents);
        let width = ui.available_width();
        let free = widgets::main_button(ui, t!("free-table"), vec2(width, 44.0));
        widgets::focus_by_default(&free);
        intents.write_batch(free.clicked().then_some(Intent::Open(Subject::FreeTable)));
        intents.write_batch(
            ui.add_sized([width, 32.0], egui::Button::new(t!("open-layout"))).clicked().then_some(Intent::ChooseFile),
        );

        ui.add_space(8.0);
        ui.label(theme::note(t!("drills")));
        ui.horizontal_wrapped(|ui| {
            for name in Drill::names() {
                let button = ui.add_sized([width / 2.0 - 5.0, 36.0], egui::Button::new(named("drill", name)));
                match button.on_hover_text(named("goal", name)).clicked().then(|| Drill::load(name)) {
                    Some(Ok(drill)) => _ = intents.write(Intent::Open(Subject::Drill(Box::new(drill)))),
                    Some(Err(problem)) => _ = notices.write(Notice::not_opened(&problem)),
                    None => {}
                }
            }
        });
    });
}
