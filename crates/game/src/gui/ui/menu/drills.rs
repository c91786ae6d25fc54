//! The practice page: a free table, a lesson or a drill.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{Interface, heading, theme, widgets};
use crate::{
    formats::{LESSONS, Subject},
    gui::{intent::Intent, ui::practice::open_drill, words::named},
    practice::drills::Drill,
};

pub fn show(mut interface: Interface, mut intents: MessageWriter<Intent>) {
    interface.page(440.0, |ui| {
        heading(ui, t!("practice"), &mut intents);
        let width = ui.available_width();
        let free = widgets::main_button(ui, t!("free-table"), vec2(width, 44.0));
        widgets::focus_by_default(&free);
        intents.write_batch(free.clicked().then_some(Intent::Open(Subject::FreeTable)));
        intents.write_batch(
            ui.add_sized([width, 32.0], egui::Button::new(t!("open-layout"))).clicked().then_some(Intent::ChooseFile),
        );

        let lessons = LESSONS.iter().map(|(lesson, steps)| (named("lesson", lesson), steps[0].0));
        let drills = Drill::names().map(|name| (named("drill", name), name));
        for (caption, all) in [(t!("lessons"), Vec::from_iter(lessons)), (t!("drills"), drills.collect())] {
            ui.add_space(4.0);
            ui.label(theme::note(caption));
            ui.horizontal_wrapped(|ui| {
                for (text, name) in all {
                    let button = ui.add_sized([width / 2.0 - 5.0, 30.0], egui::Button::new(text));
                    intents.write_batch(
                        button.on_hover_text(named("goal", name)).clicked().then(|| open_drill(name)).flatten(),
                    );
                }
            });
        }
    });
}
