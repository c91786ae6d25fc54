//! Text that is painted in a given place, and takes no press.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, FontId, Rect, Ui, vec2};

use super::theme;

/// Tells screen readers what has been painted in `rect`.
pub fn name_painting(context: &egui::Context, rect: Rect, text: impl FnOnce() -> String) {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()];
    context.accesskit_node_builder(egui::Id::new([left, top, right, bottom].map(f32::to_bits)), |node| {
        node.set_role(egui::accesskit::Role::Label);
        node.set_value(text());
        node.set_bounds(egui::accesskit::Rect::new(left.into(), top.into(), right.into(), bottom.into()));
    });
}

/// Points round the text of a caption.
pub const MARGIN: egui::Vec2 = vec2(12.0, 4.0);

/// A text, with its font and colour.
pub type Line = (String, FontId, Color32);

/// As much of `lines` as fits in `size`.
fn lay_out(ui: &Ui, size: egui::Vec2, lines: &[Line]) -> (Vec<Arc<egui::Galley>>, f32) {
    let (mut galleys, mut height) = (Vec::new(), 0.0);
    for (text, font, colour) in lines {
        let rows = ((size.y + 2.0 - height) / (1.2 * font.size)) as usize;
        if rows > 0 || galleys.is_empty() {
            let mut job = egui::text::LayoutJob::simple(text.clone(), font.clone(), *colour, size.x);
            (job.halign, job.wrap.max_rows) = (egui::Align::Center, rows.max(1));
            height += galleys.push_mut(ui.painter().layout_job(job)).size().y;
        }
    }
    (galleys, height)
}

/// `rect`, reaching down as far as `text` and its margin need.
pub fn grown(ui: &Ui, rect: Rect, text: &[Line]) -> Rect {
    let (_, height) = lay_out(ui, vec2(rect.width() - 2.0 * MARGIN.x, f32::MAX), text);
    rect.with_max_y(rect.bottom().max(rect.top() + height + 2.0 * MARGIN.y))
}

/// Whether `text` needs no more than `rect`.
pub fn fits(ui: &Ui, rect: Rect, text: &[Line]) -> bool {
    grown(ui, rect, text).bottom() <= rect.bottom()
}

/// Paints as much of `lines` as fits in the middle of `rect`, and gives the room that it takes.
pub fn lines(ui: &Ui, rect: Rect, lines: &[Line]) -> Rect {
    let (galleys, height) = lay_out(ui, rect.size(), lines);
    let (mut top, mut taken) = (rect.center() - vec2(0.0, height / 2.0), Rect::NOTHING);
    for galley in galleys {
        let place = galley.rect.translate(top.to_vec2());
        name_painting(ui.ctx(), place, || galley.text().to_owned());
        ui.painter().galley(top, galley, theme::IVORY);
        (top.y, taken) = (place.bottom(), taken.union(place));
    }
    taken
}

/// The same on a backing.
pub fn caption(ui: &Ui, rect: Rect, text: &[Line]) {
    let backing = ui.painter().add(egui::Shape::Noop);
    let taken = lines(ui, rect.shrink2(MARGIN), text);
    ui.painter().set(backing, egui::Shape::rect_filled(taken.expand2(MARGIN), 10, theme::VEIL));
}
