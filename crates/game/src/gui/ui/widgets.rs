//! Small widgets that several panels use.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Response, Sense, Ui, vec2};

use super::theme;
use crate::look::Look;

pub trait AddControl {
    /// At `size`, or as much taller as a finger needs.
    fn add_control(&mut self, size: impl Into<egui::Vec2>, control: impl egui::Widget) -> Response;
}

impl AddControl for Ui {
    fn add_control(&mut self, size: impl Into<egui::Vec2>, control: impl egui::Widget) -> Response {
        self.add_sized(size.into().max(vec2(0.0, self.spacing().interact_size.y)), control)
    }
}

pub fn ball_colour(id: &str) -> Color32 {
    let [red, green, blue] = Look::of(id).colour();
    Color32::from_rgb(red, green, blue)
}

pub fn path_colour(id: &str) -> Color32 {
    let [red, green, blue] = Look::of(id).path_colour();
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
            painter.with_clip_rect(band.expand2(vec2(0.0, 0.08 * radius))).circle_filled(
                centre,
                radius,
                colour.lerp_to_gamma(Color32::BLACK, 0.5),
            );
            painter.with_clip_rect(band).circle_filled(centre, radius, colour);
        }
        _ => _ = painter.circle(centre, radius, colour, (0.7, theme::LINE)),
    }
    match Look::of(id) {
        _ if radius < 6.0 => {}
        Look::Numbered(text @ ..9) => {
            painter.circle_filled(centre, 0.6 * radius, theme::IVORY);
            number(text, 0.95, Color32::BLACK);
        }
        look @ (Look::Valued(_, value) | Look::Numbered(value)) => {
            _ = number(value, 1.15, if look.is_light() { Color32::BLACK } else { theme::IVORY })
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
        ui.add_control(size, egui::Button::new(theme::strong(text, 15.0).color(theme::PANEL)).fill(theme::BRASS));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, 6, (2.0, theme::IVORY), egui::StrokeKind::Inside);
    }
    response
}

/// A button whose face is painted by the caller. It has a frame only when pointed at or selected.
pub fn tile(ui: &mut Ui, size: egui::Vec2, label: &str, is_selected: bool) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size.max(vec2(0.0, ui.spacing().interact_size.y)), Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, ui.is_enabled(), is_selected, label));
    let edge = match (response.has_focus(), is_selected) {
        (true, _) => theme::IVORY,
        (_, true) => theme::BRASS,
        _ => Color32::TRANSPARENT,
    };
    let fill =
        if is_selected || response.hovered() || response.has_focus() { theme::RAISED } else { Color32::TRANSPARENT };
    ui.painter().rect(rect, 8, fill, (1.5, edge), egui::StrokeKind::Inside);
    (rect, response)
}

/// A square button with a sign on it.
pub fn stepper(ui: &mut Ui, sign: &str, label: String, is_enabled: bool) -> bool {
    let response =
        ui.add_enabled(is_enabled, egui::Button::new(sign).min_size(egui::Vec2::splat(ui.spacing().interact_size.y)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, is_enabled, &label));
    response.on_hover_text(label).clicked()
}

/// A checkbox that is plainly on or off.
pub fn tick(ui: &mut Ui, is_on: &mut bool, text: String) -> Response {
    let checkbox = |ui: &mut Ui| {
        (ui.spacing_mut().icon_width, ui.spacing_mut().icon_width_inner) = (18.0, 11.0);
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.bg_fill = if *is_on { theme::BRASS } else { theme::PANEL };
            (state.fg_stroke, state.corner_radius) = ((2.5, theme::PANEL).into(), 3.into());
        }
        (widgets.inactive.bg_stroke.color, widgets.hovered.bg_stroke.color) = (theme::MUTED, theme::IVORY);
        ui.checkbox(is_on, egui::RichText::new(text).color(theme::IVORY))
    };
    ui.scope(checkbox).inner
}

/// Gives `response` the keyboard's focus if nothing else has it.
pub fn focus_by_default(response: &Response) {
    let (context, frame) = (&response.ctx, response.ctx.cumulative_frame_nr());
    let seen = context.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id.with("seen"), 0), frame));
    if context.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
        // A press anywhere takes the focus away, and its coming back must not scroll the page from under that press.
        if seen + 1 >= frame {
            context.data_mut(|data| data.insert_temp(response.id.with("came back"), frame));
        }
    }
}

/// Scrolls to a widget that has just gained the focus, for those who have no wheel.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let Some(response) = focused.filter(|response| response.gained_focus()) else { return };
    let came_back = ui.data(|data| data.get_temp::<u64>(response.id.with("came back")));
    let is_moved = came_back.is_none_or(|frame| frame + 1 < ui.ctx().cumulative_frame_nr());
    if is_moved && ui.min_rect().contains(response.rect.center()) {
        response.scroll_to_me(None);
    }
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

/// A row of equal buttons across `ui`, of which one is chosen. Says whether one was clicked.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, all: &[T], label: impl Fn(T) -> String) -> bool {
    let row = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 0.0);
        let width = ((ui.available_width() + 2.0) / all.len() as f32 - 2.0).floor();
        let is_clicked = |&&option: &&T| {
            let button = egui::Button::new(egui::RichText::new(label(option)).size(12.5)).selected(option == *chosen);
            ui.add_control([width, 24.0], button.truncate()).clicked()
        };
        all.iter().filter(is_clicked).copied().reduce(|first, _| first)
    };
    ui.horizontal(row).inner.inspect(|&option| *chosen = option).is_some()
}

/// From 0 to 1, a little behind `is_on`.
pub fn eased(ui: &Ui, name: &str, is_on: bool) -> f32 {
    ui.ctx().animate_bool_with_time(ui.id().with(name), is_on, 2.5 * ui.style().animation_time)
}

/// Lays `contents` out on a backing, along the longer side of `ui`: a row in its middle, by the width
/// that it had last frame, or a column from the top.
pub fn backed(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    const MARGIN: f32 = 4.0;
    let (id, room) = (ui.id().with("width"), ui.max_rect().shrink(MARGIN));
    let is_row = room.width() > room.height();
    let width = ui.data(|data| data.get_temp(id)).filter(|_| is_row).unwrap_or(room.width());
    let place = Rect::from_min_size(
        egui::pos2((room.center().x - width / 2.0).round(), room.top()),
        vec2(width, room.height()),
    );
    let layout = if is_row {
        egui::Layout::left_to_right(egui::Align::Center)
    } else {
        egui::Layout::top_down(egui::Align::Center)
    };
    let backing = ui.painter().add(egui::Shape::Noop);
    let used = ui.scope_builder(egui::UiBuilder::new().layout(layout).max_rect(place), contents).response.rect;
    ui.painter().set(backing, egui::Shape::rect_filled(used.expand(MARGIN - 1.0), 10, theme::VEIL));
    if is_row && (used.width() - width).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, used.width()));
        ui.ctx().request_discard("a centred row changed its width");
    }
}

/// A row of a list. All of its width takes a click.
pub fn row(ui: &Ui, is_chosen: bool, text: egui::RichText) -> egui::Button<'static> {
    egui::Button::selectable(is_chosen, (text, egui::Atom::grow())).min_size(egui::vec2(ui.available_width(), 0.0))
}
