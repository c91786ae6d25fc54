//! A drawing of the table or of one pocket, with the measures that a tape would take.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Sense, Ui, vec2};
use ghostball_physics::WallKind;
use ghostball_rules::{Dimension, Equipment};
use glam::{DVec2, dvec2};

use super::{dimensions::Part, theme};
use crate::{
    gui::ui::{miniature::Miniature, units, writing},
    look::Cloth,
};

pub fn show(ui: &mut Ui, equipment: &Equipment, part: Part, cloth: Cloth) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 112.0), Sense::hover());
    let (painter, (unit, size), table) =
        (ui.painter().with_clip_rect(rect), units::of_size(units::of(ui)), equipment.table());
    let spell = |metres: f64| {
        format!("{} {unit}", egui::emath::round_to_decimals(metres / size, if size < 0.01 { 0 } else { 2 }))
    };
    writing::name_painting(ui.ctx(), rect, || t!("table-drawing"));
    let (pocket, mouth) = if part == Part::Sides { (1, Dimension::SideMouth) } else { (0, Dimension::CornerMouth) };
    let Some((hole, mouth)) = table.pockets.get(pocket).zip(equipment.measure(mouth)).filter(|_| part != Part::Bed)
    else {
        let (miniature, bed) = (Miniature::of_table(&painter, rect, equipment, cloth), equipment.size());
        tape(&painter, [dvec2(0.0, 0.3), dvec2(1.0, 0.3)].map(|share| miniature.point(share * bed)), 0.4, spell(bed.x));
        return tape(
            &painter,
            [dvec2(0.75, 0.0), dvec2(0.75, 1.0)].map(|share| miniature.point(share * bed)),
            0.7,
            spell(bed.y),
        );
    };
    let inward = if part == Part::Sides { DVec2::Y } else { DVec2::ONE.normalize() };
    let view = (hole.center + inward * hole.radius, 4.6 * mouth.max(0.1));
    let miniature = Miniature::close_up(&painter, table, view, cloth.colour(equipment.kind));
    // The mouth is between the two cushions' ends, or between round jaws at their narrowest.
    let ends = table.walls.iter().filter(|wall| wall.kind == WallKind::Cushion).flat_map(|wall| [wall.from, wall.to]);
    let depth = ends
        .min_by(|a, b| a.distance(hole.center).total_cmp(&b.distance(hole.center)))
        .map_or(0.0, |end| (end - hole.center).dot(inward));
    let is_round = table.walls.iter().any(|wall| wall.kind == WallKind::Jaw && wall.rounding > 0.0);
    let middle = hole.center + inward * if is_round { hole.radius } else { depth };
    tape(&painter, [-0.5, 0.5].map(|side| miniature.point(middle + inward.perp() * side * mouth)), 0.5, spell(mouth));
}

/// With its `text` beside it, at a `share` of its length.
fn tape(painter: &Painter, [from, to]: [Pos2; 2], share: f32, text: String) {
    let across = (to - from).normalized().rot90() * 4.0;
    for line in [[from, to], [from - across, from + across], [to - across, to + across]] {
        painter.line_segment(line, (1.5, theme::BRASS));
    }
    painter.text(from.lerp(to, share) + vec2(3.0, -3.0), Align2::LEFT_BOTTOM, text, theme::bold(12.5), theme::IVORY);
}
