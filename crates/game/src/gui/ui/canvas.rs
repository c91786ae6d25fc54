//! Painting with egui on the table, in the table's coordinates.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Ui};
use ghostball_physics::Phase;
use glam::{DVec2, DVec3, Vec2};

use super::theme;
use crate::{
    gui::view::Lens,
    play::{Path, Scene},
};

/// A ball on ice makes thousands of legs, which would hide the table and slow the frame.
const MOST_LEGS: usize = 150;

pub struct Canvas {
    pub painter: Painter,
    lens: Lens,
    /// Logical pixels to one of egui's points.
    zoom: f32,
    /// The height of a ball's centre, at which flat marks are drawn.
    height: f64,
}

impl Canvas {
    pub fn new(ui: &Ui, lens: &Lens, ball_radius: f64) -> Self {
        Self { painter: ui.painter().clone(), lens: *lens, zoom: ui.ctx().zoom_factor(), height: ball_radius }
    }

    pub fn point(&self, point: DVec3) -> Option<Pos2> {
        let pixel = self.lens.to_screen(point.with_z(point.z.max(self.height)))? / self.zoom;
        Some(egui::pos2(pixel.x, pixel.y)).filter(|point| point.to_vec2().length() < 1e5)
    }

    pub fn spot(&self, spot: DVec2) -> Option<Pos2> {
        self.point(spot.extend(0.0))
    }

    /// The spot on the table under a point of the screen.
    pub fn under(&self, point: Pos2) -> Option<DVec2> {
        self.lens.to_table(Vec2::new(point.x, point.y) * self.zoom, self.height)
    }

    /// How many points `metres` take up at `spot`, across the line of sight.
    pub fn size(&self, spot: DVec2, metres: f64) -> f32 {
        let apart = |offset: DVec2| Some(self.spot(spot)?.distance(self.spot(spot + offset * metres)?));
        let directions = [DVec2::X, DVec2::Y, DVec2::ONE.normalize(), DVec2::ONE.normalize().perp()];
        directions.into_iter().filter_map(apart).fold(0.0, f32::max)
    }

    pub fn line(&self, points: impl IntoIterator<Item = DVec3>, width: f32, colour: Color32) {
        self.painter
            .add(Shape::line(points.into_iter().filter_map(|point| self.point(point)).collect(), (width, colour)));
    }

    pub fn dashes(&self, points: impl IntoIterator<Item = DVec3>, width: f32, colour: Color32) {
        let points: Vec<_> = points.into_iter().filter_map(|point| self.point(point)).collect();
        self.painter.extend(Shape::dashed_line(&points, (width, colour), 6.0, 4.0));
    }

    /// A circle lying on the table.
    pub fn ring(&self, centre: DVec2, radius: f64, width: f32, colour: Color32) {
        let around = (0..=40).map(|n| Vec2::from_angle(n as f32 * std::f32::consts::TAU / 40.0).as_dvec2());
        self.line(around.map(|direction| (centre + direction * radius).extend(0.0)), width, colour);
    }

    /// The outline of a ball that is not there.
    pub fn ghost(&self, centre: DVec3, radius: f64, colour: Color32) {
        if let Some(point) = self.point(centre) {
            self.painter.circle(
                point,
                self.size(centre.truncate(), radius),
                colour.gamma_multiply(0.14),
                (1.4, colour),
            );
        }
    }

    /// A ball's path between two times: dashed where it slides or flies, and solid where it rolls.
    pub fn path(&self, path: &Path, from: f64, to: f64, width: f32, colour: impl Fn(Phase) -> Color32) {
        for (phase, points) in path.lines(from, to).take(MOST_LEGS) {
            if phase == Phase::Rolling {
                self.line(points, width, colour(phase))
            } else {
                self.dashes(points, width, colour(phase))
            }
        }
    }

    /// Points an arrow into a pocket, and brackets the ball that is meant for it.
    pub fn call(&self, scene: &Scene, ball: Option<&str>, pocket: usize) {
        let Some((hole, bed)) = scene.table.pockets.get(pocket).zip(scene.table.bed) else { return };
        let inward = (0.5 - hole.center / bed.size).map(|share| (2.0 * share).round()).normalize_or(DVec2::Y);
        self.ring(hole.center, hole.radius, 2.0, theme::BRASS);
        for step in [-0.2, 0.25] {
            let tip = hole.center - inward * (step + 0.25) * hole.radius;
            let [left, right] = [-1.0, 1.0].map(|side| tip + (inward + inward.perp() * side) * 0.42 * hole.radius);
            self.line([left, tip, right].map(|spot| spot.extend(0.0)), 2.5, theme::BRASS);
        }
        let called = scene.ids.iter().position(|id| Some(id.as_str()) == ball).map(|index| &scene.balls[index]);
        if let Some((ball, point)) = called.and_then(|ball| Some((ball, self.point(ball.position)?))) {
            let reach = self.size(ball.position.truncate(), ball.radius) + 3.0;
            for corner in [egui::vec2(1.0, 1.0), egui::vec2(1.0, -1.0), egui::vec2(-1.0, 1.0), egui::vec2(-1.0, -1.0)] {
                let bracket = [egui::vec2(0.5, 1.0), egui::Vec2::ONE, egui::vec2(1.0, 0.5)];
                self.painter.line(bracket.map(|part| point + part * corner * reach).to_vec(), (1.8, theme::BRASS));
            }
        }
    }

    /// A few words on a dark tag, kept within the canvas.
    pub fn tag(&self, at: Pos2, text: String, colour: Color32) {
        let words = self.painter.layout(text, theme::bold(12.5), colour, self.painter.clip_rect().width() - 24.0);
        let size = words.size() + egui::vec2(14.0, 7.0);
        let room = self.painter.clip_rect().shrink2(size / 2.0);
        let rect = egui::Rect::from_center_size(at.max(room.min).min(room.max), size);
        self.painter.rect_filled(rect, 6, theme::PANEL);
        self.painter.galley(rect.center() - words.size() / 2.0, words, colour);
    }
}
