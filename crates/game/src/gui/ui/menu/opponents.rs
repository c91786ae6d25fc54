//! The list of computer players, with a line on each.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{row, theme};
use crate::{ai::Level, gui::words::named, names::Named};

pub fn choose(ui: &mut Ui, chosen: &mut Level) {
    let ladder: Vec<_> = Level::ALL.iter().copied().filter(|&level| level != Level::Greedy).collect();
    ui.spacing_mut().item_spacing.y = 2.0;
    for (rung, &level) in ladder.iter().enumerate() {
        let place = offer(ui, level, chosen);
        // Its strength, as the bars of a signal.
        for bar in 0..ladder.len() {
            let foot = place.center() + vec2(5.0 * bar as f32 - 12.0, 10.0);
            let colour = if bar <= rung { theme::BRASS } else { theme::LINE };
            ui.painter().rect_filled(Rect::from_two_pos(foot, foot + vec2(3.5, -4.0 * (bar + 1) as f32)), 1, colour);
        }
    }
    ui.add_space(8.0);
    ui.label(theme::note(t!("not-a-level")));
    let place = offer(ui, Level::Greedy, chosen);
    ui.painter().text(place.center(), Align2::CENTER_CENTER, '📐', theme::bold(18.0), theme::MUTED);
}

fn offer(ui: &mut Ui, level: Level, chosen: &mut Level) -> Rect {
    let (place, response) = row(ui, named("seat", level.name()), Some(named("about", level.name())), level == *chosen);
    if response.clicked() {
        *chosen = level;
    }
    place
}
