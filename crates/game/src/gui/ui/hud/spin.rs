//! Where the tip meets the ball, and the cue's slope: small in the dock, and large for setting them.

use bevy::prelude::{MessageWriter, Res, default};
use bevy_egui::egui::{self, Align, Align2, Color32, Layout, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};
use ghostball_physics::Stroke;
use glam::dvec2;

use super::{Interface, phrases, theme, widgets::AddControl};
use crate::gui::{
    aim::{Aim, MOST_TIP_OFFSET},
    intent::{Aiming, Intent},
    table::{Preview, Tabletop},
};

const LARGE: f32 = 200.0;
const MISCUE: Color32 = Color32::from_rgb(200, 60, 50);

pub fn small_ball(ui: &mut Ui, aim: &Aim, diameter: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(diameter + 4.0, diameter), Sense::click());
    paint_ball(ui.painter(), rect.center(), diameter / 2.0, &aim.stroke);
    opener(ui, response, t!("spin"))
}

pub fn small_slope(ui: &mut Ui, preview: &Preview, size: Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    paint_slope(ui.painter(), rect, preview.shot.stroke.elevation);
    opener(ui, response, t!("cue-slope"))
}

fn opener(ui: &Ui, response: Response, label: String) -> Response {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), &label));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(response.rect, 8, (1.0, theme::BRASS), egui::StrokeKind::Outside);
    }
    response.on_hover_text(label)
}

pub fn show(
    mut interface: Interface,
    (current, table, preview): (Res<Aim>, Res<Tabletop>, Res<Preview>),
    mut intents: MessageWriter<Intent>,
) {
    if !(current.is_setting_spin && table.is_aiming()) {
        return;
    }
    let (dock, mut aim) = (interface.free.places.dock, current.clone());
    let slope_height = if interface.free.places.is_low { 0.4 * LARGE } else { 0.6 * LARGE };
    let place = Align2::RIGHT_CENTER.anchor_size(
        egui::pos2(dock.left(), interface.free.places.table.center().y),
        vec2(LARGE + 30.0, 2.0 * LARGE + 30.0),
    );
    interface.float("spin", place, Layout::top_down(Align::Center), |ui| {
        theme::card().show(ui, |ui| {
            large_ball(ui, &mut aim);
            ui.add_sized([LARGE, 18.0], egui::Label::new(describe(&aim.stroke)).truncate());
            large_slope(ui, &mut aim, &preview, slope_height);
            ui.horizontal(|ui| {
                if ui.add_control([LARGE / 2.0 - 4.0, 28.0], egui::Button::new(t!("plain-ball"))).clicked() {
                    aim.stroke = aim.stroke.with_tip(0.0, 0.0).with_elevation(0.0);
                }
                aim.is_setting_spin =
                    !ui.add_control([LARGE / 2.0 - 4.0, 28.0], egui::Button::new(t!("done"))).clicked();
            });
        });
    });
    intents.write_batch((aim != *current).then_some(Aiming::Set(aim).into()));
}

fn large_ball(ui: &mut Ui, aim: &mut Aim) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(LARGE), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, t!("about-spin")));
    if let Some(pointer) = response.interact_pointer_pos() {
        let tip =
            dvec2((pointer.x - rect.center().x).into(), (rect.center().y - pointer.y).into()) / f64::from(LARGE / 2.0);
        // A hand cannot find an axis exactly, and a click past the ring means the most that is safe.
        let tip = tip.map(|part| if part.abs() < 0.04 { 0.0 } else { part });
        let is_daring = response.dragged() && tip.length() > MOST_TIP_OFFSET;
        aim.set_tip(tip.clamp_length_max(if is_daring { MOST_TIP_OFFSET } else { Stroke::MISCUE_OFFSET - 1e-9 }));
    }
    paint_ball(ui.painter(), rect.center(), LARGE / 2.0, &aim.stroke);
}

/// The cue ball as the shooter sees it, with the ring outside which the tip slips.
fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, stroke: &Stroke) {
    let faint = (1.0, Color32::from_gray(190));
    painter.circle_filled(centre, radius, Color32::from_rgb(205, 199, 186));
    painter.circle_filled(centre - vec2(0.04, 0.06) * radius, 0.91 * radius, theme::IVORY);
    painter.hline(centre.x - radius..=centre.x + radius, centre.y, faint);
    painter.vline(centre.x, centre.y - radius..=centre.y + radius, faint);
    painter.circle_stroke(centre, radius * Stroke::MISCUE_OFFSET as f32, (1.2, MISCUE));
    let chalk = if stroke.miscues(&default()) { MISCUE } else { Color32::from_rgb(30, 96, 190) };
    painter.circle_filled(centre + vec2(stroke.side as f32, -stroke.top as f32) * radius, 3.0 + 0.08 * radius, chalk);
}

fn describe(stroke: &Stroke) -> egui::RichText {
    if stroke.miscues(&default()) {
        return theme::strong(t!("will-miscue"), 13.0).color(theme::BAD);
    }
    theme::strong(phrases::spin(stroke), 13.0)
}

fn large_slope(ui: &mut Ui, aim: &mut Aim, preview: &Preview, height: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(LARGE, height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, t!("about-slope")));
    if let Some(pointer) = response.interact_pointer_pos() {
        let toward = pointer - slope_ball(rect).0;
        let degrees = libm::atan2((-toward.y).into(), toward.x.into()).to_degrees();
        aim.stroke.elevation = degrees.round().clamp(0.0, Stroke::MOST_ELEVATION);
    }
    let elevation = preview.shot.stroke.elevation;
    paint_slope(ui.painter(), rect, elevation);
    let note = if elevation > aim.stroke.elevation + 0.5 { t!("raised-to-clear") } else { t!("about-slope") };
    ui.add_sized([LARGE, 16.0], egui::Label::new(theme::note(note)).truncate());
}

/// The centre and radius of the ball in a picture of the slope.
fn slope_ball(rect: Rect) -> (Pos2, f32) {
    let radius = 0.11 * rect.height();
    (rect.left_bottom() + vec2(2.2 * radius, -radius - 3.0), radius)
}

/// The cue and the ball, from the side.
fn paint_slope(painter: &Painter, rect: Rect, elevation: f64) {
    let ((ball, radius), painter) = (slope_ball(rect), painter.with_clip_rect(rect));
    let back = Vec2::angled(-elevation.to_radians() as f32);
    painter.rect_filled(rect.with_min_y(rect.bottom() - 3.0), 1, Color32::from_rgb(31, 133, 73));
    painter.circle_filled(ball, radius, theme::IVORY);
    let edge =
        |along: f32, half_width: f32| [1.0, -1.0].map(|side| ball + back * along + back.rot90() * side * half_width);
    let ([a, b], [c, d]) = (edge(1.3 * radius, 0.2 * radius), edge(rect.width(), 0.45 * radius));
    painter.add(egui::Shape::convex_polygon(vec![a, c, d, b], Color32::from_rgb(222, 188, 136), egui::Stroke::NONE));
    // The number takes the corner that the cue leaves.
    let corner = if elevation < 25.0 { Align2::LEFT_TOP } else { Align2::RIGHT_BOTTOM };
    painter.text(
        corner.pos_in_rect(&rect.shrink2(vec2(3.0, 5.0))),
        corner,
        format!("{elevation:.1}°").replace(".0", ""),
        theme::bold(12.5),
        theme::MUTED,
    );
}
