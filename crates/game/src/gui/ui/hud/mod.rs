//! What floats round the edges of the table.

mod banner;
mod deck;
mod dock;
mod drill;
mod hints;
mod insets;
mod places;
mod players;
mod puzzle;
mod result;
mod sheet;
mod spin;
mod status;
mod tool;
mod tools;
mod transport;
mod tray;
mod wheel;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::{IntoScheduleConfigs, not, resource_exists},
};
use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder};
use places::TRAY;
pub use places::{Places, divide_rest, divide_top};

use super::{Interface, fields, phrases, theme, widgets, writing};
use crate::gui::game::Game;

pub fn panels() -> ScheduleConfigs<ScheduleSystem> {
    let of_game =
        (players::show, status::show, tray::show, banner::show, result::show, puzzle::show, drill::show).chain();
    let of_stroke = (dock::show, wheel::show, insets::show_table, insets::magnify, spin::show).chain();
    (
        sheet::show,
        hints::choose,
        of_game.run_if(resource_exists::<Game>),
        (of_stroke, transport::show, deck::show, hints::show).chain().run_if(not(super::set_up::is_arranging)),
    )
        .chain()
}

impl Interface<'_, '_> {
    /// Draws in `rect`, over the table, which gets no press that lands there.
    pub(super) fn float(&mut self, name: &str, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui)) {
        let Ok(context) = self.contexts.ctx_mut() else { return };
        let area = egui::Area::new(egui::Id::new(name)).sense(egui::Sense::hover()).fade_in(false).constrain(false);
        area.fixed_pos(rect.min).show(context, |ui| {
            ui.scope_builder(UiBuilder::new().max_rect(rect).layout(layout), contents);
        });
    }

    /// The same for controls in a row or a column, on a backing. They fade while the balls roll,
    /// unless they are pointed at.
    pub(super) fn controls(&mut self, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
        let is_rolling = self.free.places.is_rolling;
        self.float(name, rect, Layout::top_down(Align::Center), |ui| {
            let is_faint = is_rolling && !ui.ctx().pointer_hover_pos().is_some_and(|pointer| rect.contains(pointer));
            ui.multiply_opacity(1.0 - 0.3 * widgets::eased(ui, "fade", is_faint));
            widgets::backed(ui, contents);
        });
    }

    /// Two groups of controls under the table: side by side, or else one above the other.
    fn deck<T>(
        &mut self,
        name: &str,
        shared: &mut T,
        first: impl FnOnce(&mut Ui, &mut T),
        second: impl FnOnce(&mut Ui, &mut T),
    ) {
        let Places { deck, hint, is_wide, .. } = self.free.places;
        if is_wide {
            self.controls(name, deck, |ui| {
                first(ui, shared);
                second(ui, shared);
            });
        } else {
            self.controls(name, deck, |ui| first(ui, shared));
            self.controls(&format!("{name}, lower"), hint, |ui| second(ui, shared));
        }
        self.free.places.hint = Rect::NOTHING;
    }

    /// Controls under the table that leave room for the hint.
    fn beside_hint(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        let Places { mut deck, is_wide, spare, .. } = self.free.places;
        if !deck.is_positive() {
            deck = spare;
        } else if is_wide {
            (self.free.places.hint, deck) = deck.split_left_right_at_x(deck.right() - width);
        }
        self.controls(name, deck, contents);
    }
}
