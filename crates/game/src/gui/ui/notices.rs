//! Messages that stay at the top of the table until they are dismissed.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Interface, theme};
use crate::gui::{notice::Notice, redraw::Redraw};

const MOST_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

pub fn collect(mut sent: MessageReader<Notice>, mut notices: ResMut<Notices>, mut redraw: MessageWriter<Redraw>) {
    for notice in sent.read() {
        notices.0.retain(|known| known != notice);
        notices.0.insert(0, notice.clone());
        notices.0.truncate(MOST_SHOWN);
        redraw.write(Redraw);
    }
}

pub fn show(mut interface: Interface, mut notices: ResMut<Notices>) -> Result {
    let free = interface.free.places.table;
    if interface.contexts.ctx_mut()?.input(|input| input.pointer.any_pressed() || input.key_pressed(egui::Key::Space)) {
        notices.0.retain(|notice| matches!(notice, Notice::Warning(_)));
    }
    let area = egui::Area::new("notices".into()).order(egui::Order::Foreground).pivot(egui::Align2::CENTER_TOP);
    area.fixed_pos(free.center_top() + egui::vec2(0.0, 8.0)).show(interface.contexts.ctx_mut()?, |ui| {
        notices.0.retain(|notice| {
            let (text, colour) = match notice {
                Notice::Warning(text) => (text, theme::BAD),
                Notice::News(text) => (text, theme::GOOD),
            };
            let card = theme::card().stroke((1.0, colour)).show(ui, |ui| {
                ui.set_width((free.width() - 60.0).clamp(200.0, 520.0));
                ui.label(text);
                ui.button(t!("dismiss")).clicked()
            });
            !card.inner
        });
    });
    Ok(())
}
