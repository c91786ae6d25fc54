//! The faces of the ladder's opponents.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Rect, Response, Ui, vec2};
use ghostball_rules::Named;

use super::{phrases, theme, widgets};
use crate::{
    gui::words::named,
    play::{Rung, Speciality},
};

pub fn colour(rung: Option<Rung>) -> Color32 {
    match rung.map(Rung::speciality) {
        Some(Speciality::AllRounder) => theme::BRASS,
        Some(Speciality::Potter) => theme::BAD,
        Some(Speciality::SafetyPlayer) => theme::SKY,
        Some(Speciality::Banker) => theme::GOOD,
        None => theme::IVORY,
    }
}

/// Its colour tells its speciality. The higher its rung, the squarer its head and the narrower its eyes.
pub fn paint(painter: &Painter, rect: Rect, rung: Option<Rung>) {
    let (unit, ink) = (rect.size().min_elem() / 12.0, colour(rung));
    let height = rung.map_or(0.5, |rung| rung as u8 as f32 / Rung::Mainframe as u8 as f32);
    let part = |x: f32, y: f32, size| Rect::from_center_size(rect.center() + vec2(x, y) * unit, size * unit);
    painter.rect_filled(part(0.0, -3.8, vec2(0.6, 2.0)), 0, theme::MUTED);
    painter.circle_filled(rect.center() - vec2(0.0, 5.0) * unit, 0.9 * unit, ink);
    painter.rect_filled(part(0.0, 1.2, vec2(12.0, 2.6)), 0.5 * unit, theme::MUTED);
    painter.rect_filled(part(0.0, 1.2, vec2(10.0, 8.4)), (3.4 - 2.6 * height) * unit, ink);
    for side in [-2.2, 2.2] {
        painter.rect_filled(part(side, 0.0, vec2(2.4 + height, 2.4 - 1.3 * height)), 1.2 * unit, theme::PANEL);
    }
    for tooth in [-1.5, 0.0, 1.5] {
        painter.rect_filled(part(tooth, 3.3, vec2(0.9, 1.4)), 0, theme::PANEL);
    }
}

/// A row of a list of opponents, to click on.
pub fn tile(ui: &mut Ui, rung: Option<Rung>, rating: f64, is_selected: bool) -> (Rect, Response) {
    let name = phrases::opponent(rung);
    let (rect, response) = widgets::tile(ui, vec2(ui.available_width(), 34.0), &name, is_selected);
    let (painter, at) = (ui.painter(), |x: f32| rect.left_center() + vec2(x, 0.0));
    paint(painter, Rect::from_center_size(at(20.0), vec2(24.0, 24.0)), rung);
    painter.text(at(40.0), Align2::LEFT_CENTER, name, theme::bold(14.0), theme::IVORY);
    let speciality = named("speciality", rung.map_or("mirror", |rung| rung.speciality().name()));
    painter.text(at(128.0), Align2::LEFT_CENTER, speciality, FontId::proportional(12.0), theme::MUTED);
    painter.text(at(rect.width() - 10.0), Align2::RIGHT_CENTER, rating, theme::bold(13.0), theme::IVORY);
    (rect, response)
}
