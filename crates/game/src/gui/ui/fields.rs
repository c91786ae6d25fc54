//! Numbers, sliders and lines of text.

use std::{cell::Cell, ops::RangeInclusive};

use bevy_egui::egui::{
    self, DragValue, Response, Slider, Ui, Widget,
    emath::{Numeric, format_with_decimals_in_range},
};
use ghostball_rules::{Name, names::shorten};

use super::{notices, swipes, typing, units};
use crate::gui::notice::Notice;

/// A number in `unit`, to drag or type. It changes only when the typing ends, so that "20" is not
/// judged at "2", and what is no such number is refused in words.
pub fn number<'a, T: Numeric>(
    value: &'a mut T,
    unit: &'a str,
    range: RangeInclusive<T>,
    style: impl FnOnce(DragValue) -> DragValue + 'a,
) -> impl Widget + 'a {
    move |ui: &mut Ui| {
        // egui would enter the text in the frame after Esc.
        let (id, frame) = (egui::Id::new("escaped"), ui.ctx().cumulative_frame_nr());
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            ui.data_mut(|data| data.insert_temp(id, frame));
        }
        let is_called_off = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|escaped| frame <= escaped + 1);
        let (limits, refused) = (range.start().to_f64()..=range.end().to_f64(), Cell::new(None));
        let parse = |text: &str| {
            let text = Some(text).filter(|text| !is_called_off && !text.trim().is_empty())?;
            let typed = units::parse(text, unit).filter(|typed| limits.contains(typed));
            refused.set(typed.is_none().then(|| shorten(text)));
            typed
        };
        let mut changed = *value;
        let field = DragValue::new(&mut changed).range(range.clone()).clamp_existing_to_range(false);
        let response = ui.add(style(field.update_while_editing(false).custom_parser(parse)));
        let spell = |number: f64| format_with_decimals_in_range(number, 0..=6);
        typing::offer(&response, || spell(value.to_f64()));
        if let Some(text) = refused.take() {
            let (least, most) = (spell(*limits.start()), format!("{} {unit}", spell(*limits.end())));
            notices::send(
                ui.ctx(),
                Notice::Objection(t!("number-refused", text = text, least = least, most = most.trim_end())),
            );
        }
        if !swipes::is_passing(ui, &response, false) {
            *value = changed;
        }
        response
    }
}

/// The response, and the new value if the player has chosen one.
pub fn slider<T: Numeric>(
    ui: &mut Ui,
    value: T,
    range: RangeInclusive<T>,
    style: impl FnOnce(Slider) -> Slider,
) -> (Response, Option<T>) {
    let mut slid = value;
    let response = ui.add(style(Slider::new(&mut slid, range).show_value(false).clamping(egui::SliderClamping::Edits)));
    let is_chosen = !swipes::is_passing(ui, &response, true) && response.changed();
    (response, is_chosen.then_some(slid))
}

pub fn text(ui: &mut Ui, text: &mut String, hint: String, width: f32) -> Response {
    let field = egui::TextEdit::singleline(text).hint_text(hint).vertical_align(egui::Align::Center);
    let size = [width, ui.spacing().interact_size.y.max(26.0)];
    let response = ui.add_sized(size, field.margin(egui::Margin::symmetric(6, 4)));
    typing::offer(&response, || text.clone());
    response
}

pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A player's name. What is being typed is kept beside it, since a name has no space at its end.
pub fn name(ui: &mut Ui, name: &mut Name, hint: String, width: f32) -> Response {
    let id = ui.next_auto_id().with("typed");
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| Name::within(typed) == *name);
    let mut typed = typed.unwrap_or_else(|| name.get().unwrap_or_default().to_owned());
    let field = text(ui, &mut typed, hint, width);
    if field.changed() {
        *name = Name::within(&typed);
        ui.data_mut(|data| data.insert_temp(id, typed.chars().take(Name::MOST_LETTERS).collect::<String>()));
    }
    field
}
