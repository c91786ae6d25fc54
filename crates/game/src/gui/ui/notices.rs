//! Messages that stay at the top of the table until they are dismissed, or their cause has gone.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Interface, theme};
use crate::{
    formats::Subject,
    gui::{
        intent::{Filing, Going, Intent, Tracking},
        notice::{Matter, Notice},
        redraw::Redraw,
    },
};

const MOST_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    fn add(&mut self, notice: Notice) {
        if let Notice::Mended(over) = notice {
            return self.0.retain(|known| !matches!(known, Notice::Warning(matter, ..) if *matter == over));
        }
        // Only the last file to be erased can be put back.
        let is_erasure = |notice: &Notice| matches!(notice, Notice::Erased(_));
        self.0.retain(|known| *known != notice && !(is_erasure(known) && is_erasure(&notice)));
        self.0.insert(0, notice);
        self.0.truncate(MOST_SHOWN);
    }
}

pub fn collect(
    mut sent: MessageReader<Notice>,
    mut intents: MessageReader<Intent>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<Redraw>,
) {
    let (before, mut has_moved_on, mut is_seated) = (notices.0.clone(), false, false);
    for intent in intents.read() {
        has_moved_on |= matches!(intent, Intent::Going(Going::Open(_)) | Intent::Tracking(Tracking::OpenTracks(_)));
        is_seated |= matches!(intent, Intent::Going(Going::Open(Subject::Remote(..))));
    }
    let over = [Matter::Subject, Matter::Turn].map(Notice::Mended).into_iter().filter(|_| has_moved_on);
    over.chain(sent.read().cloned()).for_each(|notice| notices.add(notice));
    // A room's table opens by itself, with no press to clear the news away.
    notices.0.retain(|notice| !(is_seated && matches!(notice, Notice::News(_))));
    redraw.write_batch((notices.0 != before).then_some(Redraw));
}

/// For a widget, which can send no message.
pub fn send(context: &egui::Context, notice: Notice) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(notice)));
}

pub fn show(mut interface: Interface, mut notices: ResMut<Notices>, mut intents: MessageWriter<Intent>) -> Result {
    let free = interface.free.places.table;
    let context = interface.contexts.ctx_mut()?;
    if context.input(|input| input.pointer.any_pressed() || input.key_pressed(egui::Key::Space)) {
        notices.0.retain(|notice| matches!(notice, Notice::Warning(..) | Notice::Erased(_)));
    }
    context
        .data_mut(|data| data.remove_temp::<Option<Notice>>(egui::Id::NULL))
        .into_iter()
        .flatten()
        .for_each(|notice| notices.add(notice));
    let area = egui::Area::new("notices".into()).order(egui::Order::Foreground).pivot(egui::Align2::CENTER_TOP);
    area.fixed_pos(free.center_top() + egui::vec2(0.0, 8.0)).show(context, |ui| {
        notices.0.retain(|notice| {
            let (text, colour) = match notice {
                Notice::Mended(_) => return false,
                Notice::Warning(_, text, _) | Notice::Objection(text) => (text, theme::BAD),
                Notice::News(text) => (text, theme::GOOD),
                Notice::Erased(text) => (text, theme::BRASS),
            };
            let buttons = |ui: &mut egui::Ui| {
                let is_undone = matches!(notice, Notice::Erased(_)) && ui.button(t!("put-back")).clicked();
                intents.write_batch(is_undone.then_some(Filing::PutBack.into()));
                ui.button(t!("dismiss")).clicked() || is_undone
            };
            let card = theme::card().stroke((1.0, colour)).show(ui, |ui| {
                ui.set_width((free.width() - 60.0).clamp(200.0, 520.0));
                ui.label(text);
                let is_done = ui.horizontal(buttons).inner;
                if let Notice::Warning(.., cause) = notice
                    && !cause.is_empty()
                {
                    egui::CollapsingHeader::new(t!("details"))
                        .id_salt((text, cause))
                        .show(ui, |ui| ui.label(theme::note(cause)));
                }
                is_done
            });
            !card.inner
        });
    });
    Ok(())
}
