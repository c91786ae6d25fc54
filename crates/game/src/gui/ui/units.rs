//! Units: those that the player has chosen, and any that follows a typed number.

use bevy_egui::egui;

use crate::gui::settings::Units;

/// Each unit, the unit that it is a multiple of, and that multiple.
const UNITS: &[(&str, &str, f64)] = &[
    ("mm", "m", 1e-3),
    ("cm", "m", 1e-2),
    ("in", "m", 0.0254),
    ("ft", "m", 0.3048),
    ("g", "kg", 1e-3),
    ("oz", "kg", 0.028_349_523_125),
    ("ms", "s", 1e-3),
    ("cm/s", "m/s", 1e-2),
    ("km/h", "m/s", 1.0 / 3.6),
    ("mph", "m/s", 0.447_04),
    ("deg", "°", 1.0),
    ("rpm", "rad/s", std::f64::consts::TAU / 60.0),
    ("%", "", 1e-2),
];

/// A unit's name, and its size in the engine's unit.
pub type Unit = (&'static str, f64);

/// For the widgets of this frame.
pub fn set(context: &egui::Context, units: Units) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, units));
}

pub fn of(ui: &egui::Ui) -> Units {
    ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

fn chosen(units: Units, [metric, imperial]: [&'static str; 2]) -> Unit {
    let name = if units == Units::Imperial { imperial } else { metric };
    (name, in_base_unit(name).1)
}

pub fn of_size(units: Units) -> Unit {
    chosen(units, ["mm", "in"])
}

pub fn of_distance(units: Units) -> Unit {
    chosen(units, ["m", "ft"])
}

pub fn of_mass(units: Units) -> Unit {
    chosen(units, ["kg", "oz"])
}

pub fn of_speed(units: Units) -> Unit {
    chosen(units, ["m/s", "mph"])
}

/// What `text` comes to in `unit`, unless it names a unit of something else. Its point may be a comma.
pub fn parse(text: &str, unit: &str) -> Option<f64> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let split = |end: usize| Some((text.get(..end)?.parse::<f64>().ok()?, text[end..].trim()));
    let (number, typed) = (1..=text.len()).rev().find_map(split)?;
    let unit = unit.to_lowercase();
    let [(from, times), (to, per)] = [if typed.is_empty() { &unit } else { typed }, &unit].map(in_base_unit);
    Some(number * (times / per)).filter(|number| from == to && number.is_finite())
}

fn in_base_unit(unit: &str) -> (&str, f64) {
    UNITS.iter().find(|known| known.0 == unit).map_or((unit, 1.0), |&(_, base, multiple)| (base, multiple))
}
