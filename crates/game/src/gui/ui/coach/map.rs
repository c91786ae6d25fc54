//! A map of angle against power, coloured by the win chance that each stroke leaves.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{self, Align2, Color32, ColorImage, Pos2, Rect, Sense, TextureHandle, Ui, pos2, vec2};
use ghostball_physics::Stroke;
use ghostball_rules::Shot;

use super::{marks::COLOURS, theme};
use crate::{
    coach::ShotMap,
    gui::{
        aim::Aim,
        coach::Thought,
        ui::{phrases, writing},
    },
};

const HEIGHT: f32 = 90.0;
/// Points for the figures of the axes, at the left and below.
const AXES: egui::Vec2 = vec2(34.0, 15.0);
/// More trials than this would hide the map, so only an even share of them is drawn.
const MOST_DOTS: usize = 500;
/// From the worst to the best. It grows lighter all the way, so it reads without colour.
const SHADES: [Color32; 4] = [
    Color32::from_rgb(16, 12, 44),
    Color32::from_rgb(44, 66, 128),
    Color32::from_rgb(36, 146, 132),
    Color32::from_rgb(206, 240, 96),
];

/// The win chances that the colours run over.
pub type Scale = RangeInclusive<f64>;

/// A map as a texture, which is made again only when the map or the scale changes.
#[derive(Default)]
pub struct Picture(Option<(Arc<ShotMap>, Scale, TextureHandle)>);

/// A stroke under the pointer.
pub struct Spot {
    pub shot: Shot,
    pub win_chance: f64,
    pub is_clicked: bool,
}

/// The few worst strokes are left off its end, or those that lose the game outright would wash out all the rest.
pub fn scale<'a>(maps: impl Iterator<Item = &'a Arc<ShotMap>> + Clone) -> Option<Scale> {
    let chosen = maps.clone().next()?.chosen;
    let mut chances: Vec<_> = maps.flat_map(|map| map.columns.iter().flatten().copied()).collect();
    let (most, worst) = (chances.iter().copied().fold(chosen, f64::max), chances.len() / 20);
    let (_, least, _) = chances.select_nth_unstable_by(worst, f64::total_cmp);
    Some(least.min(chosen)..=most)
}

fn shade(share: f64) -> Color32 {
    let place = share.clamp(0.0, 0.999) as f32 * (SHADES.len() - 1) as f32;
    SHADES[place as usize].lerp_to_gamma(SHADES[place as usize + 1], place.fract())
}

fn figure(ui: &Ui, at: Pos2, align: Align2, text: String) {
    ui.painter().text(at, align, text, egui::FontId::proportional(10.5), theme::MUTED);
}

/// The scale, with a ring at the win chance that the chosen shot leaves.
pub fn legend(ui: &mut Ui, shown: Option<(&Scale, f64)>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let Some((scale, chosen)) = shown else { return };
    let bar = rect.shrink2(vec2(AXES.x, 2.0));
    for step in 0..32 {
        let [from, to] = [step, step + 1].map(|step| egui::lerp(bar.x_range(), step as f32 / 32.0));
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(from..=to + 0.5, bar.y_range()),
            0,
            shade(f64::from(step) / 31.0),
        );
    }
    figure(ui, bar.left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, phrases::percent(*scale.start()));
    figure(ui, bar.right_center() + vec2(3.0, 0.0), Align2::LEFT_CENTER, phrases::percent(*scale.end()));
    let share = (chosen - scale.start()) / (scale.end() - scale.start()).max(1e-9);
    let place = bar.shrink2(vec2(5.0, 0.0)).lerp_inside([share as f32, 0.5]);
    ring(ui, place, COLOURS[0]);
    writing::name_painting(ui.ctx(), Rect::from_center_size(place, vec2(10.0, 10.0)), || t!("chosen-shot"));
}

fn ring(ui: &Ui, centre: Pos2, colour: Color32) {
    ui.painter().circle_stroke(centre, 4.0, (4.0, Color32::BLACK));
    ui.painter().circle_stroke(centre, 5.0, (2.0, colour));
}

impl Picture {
    fn of(&mut self, ui: &Ui, map: &Arc<ShotMap>, scale: &Scale) -> egui::TextureId {
        self.0.take_if(|(shown, shown_scale, _)| !Arc::ptr_eq(shown, map) || shown_scale != scale);
        let (.., texture) = self.0.get_or_insert_with(|| {
            let (rows, range) = (map.survey.speeds.len(), (scale.end() - scale.start()).max(1e-9));
            let chances = (0..rows).rev().flat_map(|row| map.columns.iter().map(move |column| column[row]));
            let pixels = chances.map(|chance| shade((chance - scale.start()) / range)).collect();
            let options =
                egui::TextureOptions { magnification: egui::TextureFilter::Nearest, ..egui::TextureOptions::LINEAR };
            let texture =
                ui.ctx().load_texture("shot map", ColorImage::new([map.columns.len(), rows], pixels), options);
            (Arc::clone(map), scale.clone(), texture)
        });
        texture.id()
    }

    /// Draws `map` with the search's trials and candidates, and a cross for a human's `aim`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: String,
        map: Option<(&Arc<ShotMap>, &Scale)>,
        thought: Option<&Thought>,
        aim: Option<&Stroke>,
    ) -> Option<Spot> {
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT + AXES.y), Sense::hover());
        let rect = Rect::from_min_max(whole.min + vec2(AXES.x, 0.0), whole.max - vec2(0.0, AXES.y));
        ui.painter().rect_filled(rect, 0, theme::RAISED);
        let ((map, scale), thought) = map.zip(thought)?;
        ui.painter().image(
            self.of(ui, map, scale),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        writing::name_painting(ui.ctx(), rect, || name.clone());

        let (start, span) = (map.survey.angles.start, map.survey.angles.end - map.survey.angles.start);
        let degrees =
            |share: f64| format!("{:.1$}°", (start + share * span).rem_euclid(360.0), usize::from(span < 90.0));
        for (share, align) in [(0.0, Align2::LEFT_TOP), (0.5, Align2::CENTER_TOP), (1.0, Align2::RIGHT_TOP)] {
            figure(ui, rect.lerp_inside([share, 1.02]), align, degrees(share.into()));
        }
        figure(ui, rect.left_top() - vec2(3.0, 0.0), Align2::RIGHT_TOP, phrases::percent(1.0));
        figure(ui, rect.left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, t!("power"));
        figure(ui, rect.left_bottom() - vec2(3.0, 0.0), Align2::RIGHT_BOTTOM, phrases::percent(0.0));

        let place = |stroke: &Stroke| {
            let across = (stroke.angle - start).rem_euclid(360.0) / span;
            (across <= 1.0).then(|| rect.lerp_inside([across as f32, 1.0 - Aim::of(*stroke).power() as f32]))
        };
        let mut dots = egui::Mesh::default();
        let points: Vec<_> = thought.plan.attempts.iter().filter_map(|shot| place(&shot.stroke)).collect();
        for &point in points.iter().step_by(1 + points.len() / MOST_DOTS) {
            dots.add_colored_rect(Rect::from_center_size(point, vec2(1.3, 1.3)), Color32::WHITE);
        }
        ui.painter().add(dots);
        for (candidate, colour) in thought.plan.candidates.iter().zip(COLOURS).rev() {
            if let Some(point) = place(&candidate.shot.stroke) {
                ring(ui, point, colour);
            }
        }
        if let Some(point) = aim.and_then(place) {
            for arm in [vec2(6.0, 0.0), vec2(0.0, 6.0)] {
                ui.painter().line_segment([point - arm, point + arm], (2.0, theme::BAD));
            }
        }

        let response =
            ui.interact(rect, egui::Id::new(name), Sense::CLICK).on_hover_cursor(egui::CursorIcon::Crosshair);
        let at = (response.hover_pos()? - rect.min) / rect.size();
        Some(spot(map, at, rect.width(), response.clicked()))
    }
}

/// The best stroke of those that share the pointer's pixel. `at` is in shares of the map.
fn spot(map: &ShotMap, at: egui::Vec2, width: f32, is_clicked: bool) -> Spot {
    let (survey, count) = (&map.survey, map.columns.len());
    let cell = |share: f32, cells: usize| ((share * cells as f32) as usize).min(cells - 1);
    let (row, reach) = (cell(1.0 - at.y, survey.speeds.len()), 0.5 / width);
    let columns = cell(at.x - reach, count)..=cell(at.x + reach, count);
    let column = columns.max_by(|&a, &b| map.columns[a][row].total_cmp(&map.columns[b][row])).unwrap_or_default();
    let shot = survey.shot_at(survey.angle_of(column, count), survey.speeds[row]);
    Spot { shot, win_chance: map.columns[column][row], is_clicked }
}
