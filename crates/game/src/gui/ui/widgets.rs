//! Small widgets that several panels use.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Response, Sense, Ui, vec2};

use super::theme;
use crate::{
    gui::{intent::Intent, table::Pace},
    play::Look,
};

pub fn ball_colour(id: &str) -> Color32 {
    let [red, green, blue] = Look::of(id).colour();
    Color32::from_rgb(red, green, blue)
}

/// Paints a ball flat, with its number.
pub fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, id: &str) {
    let colour = ball_colour(id);
    let number = |text: u8, size: f32, ink| {
        painter.text(centre, Align2::CENTER_CENTER, text, theme::bold((size * radius).round()), ink)
    };
    match Look::of(id) {
        Look::Numbered(9..) => {
            painter.circle_filled(centre, radius, theme::IVORY);
            let band = Rect::from_center_size(centre, vec2(2.2, 1.3) * radius);
            painter.with_clip_rect(band).circle_filled(centre, radius, colour);
        }
        _ => _ = painter.circle(centre, radius, colour, (0.7, theme::LINE)),
    }
    match Look::of(id) {
        _ if radius < 6.0 => {}
        Look::Numbered(text) => {
            painter.circle_filled(centre, 0.6 * radius, theme::IVORY);
            number(text, 0.95, Color32::BLACK);
        }
        Look::Valued([_, green, _], value) => {
            _ = number(value, 1.2, if green > 128 { Color32::BLACK } else { theme::IVORY })
        }
        _ => {}
    }
}

pub fn ball(ui: &mut Ui, id: &str, diameter: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(diameter, diameter), Sense::hover());
    paint_ball(ui.painter(), rect.center(), diameter / 2.0, id);
    response
}

/// The one button of a bar or page that most players want.
pub fn main_button(ui: &mut Ui, text: String, size: egui::Vec2) -> Response {
    let response =
        ui.add_sized(size, egui::Button::new(theme::strong(text, 15.0).color(theme::PANEL)).fill(theme::BRASS));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, 6, (2.0, theme::IVORY), egui::StrokeKind::Inside);
    }
    response
}

/// A number to drag or type. It changes only when the typing ends, so that "20" is not held to its
/// range at "2". A unit may follow it, and its point may be a comma.
pub fn number<'a>(ui: &Ui, value: &'a mut impl egui::emath::Numeric) -> egui::DragValue<'a> {
    // egui would enter the text in the frame after Esc.
    let (id, frame) = (egui::Id::new("escaped"), ui.ctx().cumulative_frame_nr());
    if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        ui.data_mut(|data| data.insert_temp(id, frame));
    }
    let is_called_off = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|escaped| frame <= escaped + 1);
    let parse = move |text: &str| {
        let digits = text.trim().trim_end_matches(|letter: char| !letter.is_ascii_digit());
        digits.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !is_called_off)
    };
    egui::DragValue::new(value).update_while_editing(false).custom_parser(parse)
}

/// Gives `response` the keyboard's focus if nothing else has it.
pub fn focus_by_default(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Scrolls to a widget that has just gained the focus, for those who have no wheel.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(response) =
        focused.filter(|response| response.gained_focus() && ui.min_rect().contains(response.rect.center()))
    {
        response.scroll_to_me(None);
    }
}

/// A slider from slow motion to fast forward.
pub fn pace(ui: &mut Ui, pace: &Pace, width: f32) -> Option<Intent> {
    let mut doublings = pace.doublings;
    ui.spacing_mut().slider_width = width;
    ui.add(egui::Slider::new(&mut doublings, Pace::DOUBLINGS).show_value(false)).on_hover_text(t!("pace"));
    ui.add_sized([42.0, 24.0], egui::Label::new(format!("{}×", pace.speed())));
    (doublings != pace.doublings).then(|| Intent::Hurry(doublings - pace.doublings))
}

/// A caption, and under it a row of options of which one is chosen.
pub fn options<T: Copy + PartialEq>(
    ui: &mut Ui,
    caption: String,
    chosen: &mut T,
    all: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    ui.add_space(6.0);
    ui.label(theme::note(caption));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for option in all {
            if ui
                .add(egui::Button::new(label(option)).selected(*chosen == option).wrap_mode(egui::TextWrapMode::Extend))
                .clicked()
            {
                *chosen = option;
            }
        }
    });
}

/// Lays `contents` out in a row in the middle of `ui`, by the width that they had last frame.
pub fn centred_row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.id().with(name);
    let known = ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    ui.horizontal_centered(|ui| {
        ui.add_space(((ui.available_width() - known) / 2.0).floor().max(0.0));
        let left = ui.cursor().left();
        contents(ui);
        let width = ui.min_rect().right() - left;
        if (width - known).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.ctx().request_discard("a centred row changed its width");
        }
    });
}
