//! "My table": a named table's size, pockets and balls.

use bevy_egui::egui::{self, Ui};
use ghostball_rules::{
    Dimension::{self, *},
    Equipment, Named, Tuning, Unplayable,
};

use super::{dial::Dial, drawing, theme, widgets};
use crate::{
    gui::{settings::Units, table::Tabletop, ui::units, words::named},
    look::Cloth,
};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    #[default]
    Bed,
    Corners,
    Sides,
    /// Of its cloth and cushions.
    Speed,
}

#[derive(Default)]
pub struct DimensionsForm {
    pub part: Part,
    /// The last change, if it made no table.
    refused: Option<(Dimension, Unplayable)>,
}

pub fn choose_part(ui: &mut Ui, form: &mut DimensionsForm, table: &Tabletop) {
    let parts = if table.scene.table.pockets.is_empty() { &[Part::Bed, Part::Speed] } else { Part::ALL };
    widgets::segments(ui, &mut form.part, parts, |part| named("part", part.name()));
}

pub fn show(ui: &mut Ui, form: &mut DimensionsForm, tuning: &mut Tuning, table: &Tabletop, cloth: Cloth) {
    let Some(kind) = table.scene.base.as_ref().map(|base| base.kind) else {
        ui.label(t!("not-a-named-table"));
        return;
    };
    ui.horizontal(|ui| {
        ui.label(theme::strong(named("table", kind.name()), 14.0));
        if ui.add_enabled(!tuning.table(kind).is_standard(), egui::Button::new(t!("reset-all"))).clicked() {
            tuning.set_table(kind.into());
            form.refused = None;
        }
    });
    let has_pockets = kind.dimensions().pockets.is_some();
    drawing::show(ui, &tuning.table(kind), if has_pockets { form.part } else { Part::Bed }, cloth);
    let dimensions: &[_] = match form.part {
        Part::Corners if has_pockets => &[CornerMouth, CornerJawAngle, CornerJawRadius, CornerShelf],
        Part::Sides if has_pockets => &[SideMouth, SideJawAngle, SideJawRadius, SideShelf],
        _ => &[Length, Width, NoseHeight],
    };
    rows(ui, form, dimensions, tuning, table);
}

pub fn show_balls(ui: &mut Ui, form: &mut DimensionsForm, tuning: &mut Tuning, table: &Tabletop) {
    if table.scene.base.is_some() {
        ui.label(theme::strong(t!("all-balls"), 14.0));
        rows(ui, form, &[BallMass, BallRadius, CueBallMass, CueBallRadius], tuning, table);
    }
}

fn rows(ui: &mut Ui, form: &mut DimensionsForm, dimensions: &[Dimension], tuning: &mut Tuning, table: &Tabletop) {
    let equipment = tuning.table(table.scene.kind());
    for &dimension in dimensions {
        let Some(value) = equipment.measure(dimension) else { continue };
        let is_changed = equipment.changes().any(|(changed, _)| changed == dimension);
        let names = ["dimension", "meaning"].map(|family| named(family, dimension.name()));
        if let Some(turn) = dial(dimension, &equipment, units::of(ui)).show(ui, names, value, is_changed) {
            let changed = equipment.with(dimension, turn.value());
            form.refused = changed.map(|changed| tuning.set_table(changed)).err().map(|fault| (dimension, fault));
        }
        if let Some((_, fault)) = form.refused.filter(|&(refused, _)| refused == dimension) {
            ui.label(theme::note(explain(fault)).color(theme::BAD));
        }
    }
    ui.separator();
    let is_waiting = table.scene.game.is_some() && table.scene.base.as_ref() != Some(&equipment);
    ui.label(theme::note(t!("dimensions-note")).color(if is_waiting { theme::BRASS } else { theme::MUTED }));
}

fn dial(dimension: Dimension, equipment: &Equipment, units: Units) -> Dial {
    let is_metric = units == Units::Metric;
    let ((unit, scale), decimals) = match dimension {
        CornerJawAngle | SideJawAngle => (("°", 1.0), 1),
        BallMass | CueBallMass => (units::of_mass(units), if is_metric { 3 } else { 2 }),
        Length | Width => (units::of_size(units), if is_metric { 0 } else { 1 }),
        _ => (units::of_size(units), if is_metric { 1 } else { 3 }),
    };
    // They are rounded inward, so that both ends of the slider are allowed.
    let (steps, (least, most)) = (10_u32.pow(decimals as u32) as f64, equipment.limits(dimension).into_inner());
    let (least, most) = ((least / scale * steps - 1e-6).ceil() / steps, (most / scale * steps + 1e-6).floor() / steps);
    Dial { scale, ..Dial::new(unit, decimals, least..=most) }
}

fn explain(fault: Unplayable) -> String {
    match fault {
        Unplayable::Wide => t!("unplayable-wide"),
        Unplayable::Nose => t!("unplayable-nose"),
        Unplayable::CueBall => t!("unplayable-cue-ball"),
        Unplayable::Jaws => t!("unplayable-jaws"),
        Unplayable::Shelf => t!("unplayable-shelf"),
        Unplayable::Rail => t!("unplayable-rail"),
        Unplayable::Rack => t!("unplayable-rack"),
        // A dial offers neither.
        Unplayable::NoSuch(..) | Unplayable::OutOfRange(..) => fault.to_string(),
    }
}
