//! The practice page: a free table, the scored drills, a lesson or a single shot.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{
    Interface, entry, fields, heading, theme,
    widgets::{self, AddControl},
};
use crate::{
    formats::{LESSONS, Subject, link},
    gui::{
        intent::{Filing, Going, Intent},
        states::Screen,
        ui::practice::open_drill,
        words::named,
    },
    practice::drills::Drill,
};

pub fn show(mut interface: Interface, mut intents: MessageWriter<Intent>, mut link: Local<String>) {
    interface.page(440.0, |ui| {
        heading(ui, t!("practice"), &mut intents);
        let width = ui.available_width();
        let free = widgets::main_button(ui, t!("free-table"), vec2(width, 44.0));
        widgets::focus_by_default(&free);
        intents.write_batch(free.clicked().then_some(Going::Open(Subject::FreeTable).into()));
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_wanted = entry(ui, '📋', t!("drills-and-exam"), Some(t!("about-drills-and-exam")));
        intents.write_batch(is_wanted.then_some(Going::TurnTo(Screen::Drills).into()));
        if entry(ui, '✏', t!("set-up-a-position"), Some(t!("about-set-up"))) {
            intents.write_batch([Going::Open(Subject::FreeTable), Going::SetUp].map(Intent::from));
        }
        ui.horizontal(|ui| {
            for (text, intent) in [
                (t!("your-layouts"), Going::TurnTo(Screen::Layouts).into()),
                (t!("open-file"), Filing::ChooseFile.into()),
            ] {
                let button = ui.add_control([width / 2.0 - 5.0, 32.0], egui::Button::new(text));
                intents.write_batch(button.clicked().then_some(intent));
            }
        });
        let field = fields::text(ui, &mut link, t!("paste-link"), width);
        // A phone's keyboard pastes as if it were typing.
        if (fields::is_entered(&field) && !link.is_empty()) || (field.changed() && link::read(&link).is_ok()) {
            intents.write(Filing::OpenLink(std::mem::take(&mut link)).into());
        }

        let lessons = LESSONS.iter().map(|(lesson, steps)| (named("lesson", lesson), steps[0].0));
        let drills = Drill::names().map(|name| (named("drill", name), name));
        for (caption, all) in [(t!("lessons"), Vec::from_iter(lessons)), (t!("drills"), drills.collect())] {
            ui.add_space(4.0);
            ui.label(theme::note(caption));
            ui.horizontal_wrapped(|ui| {
                for (text, name) in all {
                    let button = ui.add_control([width / 2.0 - 5.0, 30.0], egui::Button::new(text));
                    intents.write_batch(
                        button.on_hover_text(named("goal", name)).clicked().then(|| open_drill(name)).flatten(),
                    );
                }
            });
        }
    });
}
