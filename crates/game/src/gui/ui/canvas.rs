//! Painting with egui on the table, in the table's coordinates. What lies on the cloth goes to the view.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Shape, TextFormat, text::LayoutJob};
use ghostball_physics::Phase;
use ghostball_rules::{Path, Scene, Trajectory};
use glam::{DVec2, DVec3, Vec2};

use super::{Interface, theme, writing};
use crate::gui::{
    table::Tabletop,
    view::{Ghost, Lens, Marks},
};

/// A ball on ice makes thousands of legs, which would hide the table and slow the frame.
const MOST_LEGS: usize = 150;
/// Metres.
const SHORTEST_LEG: f64 = 0.006;
/// Ball radii from the cloth to the centre of a ball that is on the rail.
const RAIL: f64 = 2.5;
const PADDING: egui::Vec2 = egui::vec2(14.0, 7.0);
/// Where a tag may go: so many points from what it names, on one of these sides.
const GAPS: [f32; 3] = [15.0, 28.0, 52.0];
const SIDES: [(f32, f32); 8] =
    [(0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)];

pub struct Canvas {
    /// Over the balls, and under them.
    pub painter: Painter,
    pub cloth: Painter,
    lens: Lens,
    /// Logical pixels to one of egui's points.
    zoom: f32,
    /// The height of a ball's centre.
    height: f64,
    /// The part of the window that nothing floats over.
    room: Rect,
}

impl Interface<'_, '_> {
    pub(super) fn canvas(&mut self, name: &str, lens: &Lens, table: &Tabletop) -> Option<Canvas> {
        let (ui, height, room) = (self.rest(name)?, table.scene.table.ball_radius, self.free.places.table);
        let cloth = Painter::new(ui.ctx().clone(), cloth_layer(), Rect::EVERYTHING);
        Some(Canvas { painter: ui.painter().clone(), cloth, lens: *lens, zoom: ui.ctx().zoom_factor(), height, room })
    }
}

impl Canvas {
    fn project(&self, point: DVec3) -> Option<Pos2> {
        let pixel = self.lens.to_screen(point)? / self.zoom;
        Some(egui::pos2(pixel.x, pixel.y)).filter(|point| point.to_vec2().length() < 1e5)
    }

    /// Where the centre of a ball at `point` appears.
    pub fn point(&self, point: DVec3) -> Option<Pos2> {
        self.project(point.with_z(point.z.max(self.height)))
    }

    /// And where its lowest point does.
    fn foot(&self, point: DVec3) -> Option<Pos2> {
        self.project(point.with_z((point.z - self.height).max(0.0)))
    }

    pub fn on_cloth(&self, spot: DVec2) -> Option<Pos2> {
        self.foot(spot.extend(0.0))
    }

    pub fn spot(&self, spot: DVec2) -> Option<Pos2> {
        self.point(spot.extend(0.0))
    }

    /// `spot` on the screen, and the unit vector that `direction` has there.
    pub fn ray(&self, spot: DVec2, direction: DVec2) -> Option<(Pos2, egui::Vec2)> {
        let point = self.spot(spot)?;
        Some((point, (self.spot(spot + direction * 0.1)? - point).normalized()))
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
        self.cloth.add(Shape::line(points.into_iter().filter_map(|point| self.foot(point)).collect(), (width, colour)));
    }

    pub fn dashes(&self, points: impl IntoIterator<Item = DVec3>, width: f32, colour: Color32) {
        let points: Vec<_> = points.into_iter().filter_map(|point| self.foot(point)).collect();
        self.cloth.extend(Shape::dashed_line(&points, (width, colour), 6.0, 4.0));
    }

    /// A circle lying on the table.
    pub fn ring(&self, centre: DVec2, radius: f64, width: f32, colour: Color32) {
        self.circle(centre.extend(0.0), radius, width, colour);
    }

    /// One round a pocket, which lies on the rail.
    pub fn rim(&self, centre: DVec2, radius: f64, width: f32, colour: Color32) {
        self.circle(centre.extend(RAIL * self.height), radius, width, colour);
    }

    fn circle(&self, centre: DVec3, radius: f64, width: f32, colour: Color32) {
        let around = (0..=40).map(|n| Vec2::from_angle(n as f32 * std::f32::consts::TAU / 40.0).as_dvec2());
        self.line(around.map(|direction| centre + direction.extend(0.0) * radius), width, colour);
    }

    /// A ball that is not there.
    pub fn ghost(&self, centre: DVec3, radius: f64, colour: Color32) {
        let ghost = Ghost {
            centre: centre.with_z(centre.z.max(radius)).as_vec3(),
            radius: radius as f32,
            colour: colour.to_srgba_unmultiplied(),
        };
        self.painter.ctx().data_mut(|data| data.get_temp_mut_or_default::<Vec<Ghost>>(egui::Id::NULL).push(ghost));
    }

    /// A ball's path between two times: dashed where it slides or flies, and solid where it rolls.
    pub fn path(&self, path: &Path, from: f64, to: f64, width: f32, colour: impl Fn(Phase) -> Color32) {
        // Balls that push each other make a leg every millimetre, and those are joined to the next.
        let mut pen = path.at(from).position_at(from);
        let joined = path.lines(from, to).filter_map(|(phase, mut points)| {
            let end =
                points.last().copied().filter(|_| points.iter().any(|point| point.distance(pen) > SHORTEST_LEG))?;
            points[0] = std::mem::replace(&mut pen, end);
            Some((phase, points))
        });
        for (phase, points) in joined.take(MOST_LEGS) {
            if phase == Phase::Rolling {
                self.line(points, width, colour(phase))
            } else {
                self.dashes(points, width, colour(phase))
            }
        }
    }

    /// The path of each ball that moves, from the time `from`, and where it ends. `colour` is given its id.
    pub fn paths(
        &self,
        scene: &Scene,
        trajectory: &Trajectory,
        from: f64,
        width: f32,
        colour: impl Fn(&str) -> Color32,
    ) {
        for index in trajectory.movers() {
            let colour = colour(&scene.ids[index]);
            self.path(&trajectory.paths[index], from, trajectory.duration, width, |_| colour);
            trajectory.end(index).into_iter().for_each(|end| self.ghost(end, scene.balls[index].radius, colour));
        }
    }

    /// An arrow lying on the table. One too short for its head is left out.
    pub fn arrow(&self, from: DVec2, to: DVec2, width: f32, colour: Color32) {
        let Some((tail, tip)) =
            self.on_cloth(from).zip(self.on_cloth(to)).filter(|(tail, tip)| tail.distance(*tip) > 4.0)
        else {
            return;
        };
        let back = (tail - tip).normalized() * (3.0 * width + 3.0).min(tail.distance(tip));
        self.cloth.line_segment([tail, tip + back], (width, colour));
        let head = vec![tip, tip + back + 0.5 * back.rot90(), tip + back - 0.5 * back.rot90()];
        self.cloth.add(Shape::convex_polygon(head, colour, egui::Stroke::NONE));
    }

    /// Points an arrow into a pocket, and rings the ball that is meant for it.
    pub fn call(&self, scene: &Scene, ball: Option<&str>, pocket: usize) {
        let Some((hole, bed)) = scene.table.pockets.get(pocket).zip(scene.table.bed) else { return };
        let inward = (0.5 - hole.center / bed.size).map(|share| (2.0 * share).round()).normalize_or(DVec2::Y);
        self.rim(hole.center, hole.radius, 2.0, theme::BRASS);
        for step in [-0.2, 0.25] {
            let tip = hole.center - inward * (step + 0.25) * hole.radius;
            let [left, right] = [-1.0, 1.0].map(|side| tip + (inward + inward.perp() * side) * 0.42 * hole.radius);
            self.line([left, tip, right].map(|spot| spot.extend(RAIL * self.height)), 2.5, theme::BRASS);
        }
        let called = scene.ids.iter().position(|id| Some(id.as_str()) == ball).map(|index| &scene.balls[index]);
        called.into_iter().for_each(|ball| self.ring(ball.position.truncate(), 1.5 * ball.radius, 2.0, theme::BRASS));
    }

    /// All that has been drawn on the cloth in this frame.
    pub fn take_marks(context: &egui::Context) -> Marks {
        let shapes = context.graphics_mut(|graphics| std::mem::take(graphics.entry(cloth_layer())));
        // The view has no font texture to take discs from.
        let options = egui::epaint::TessellationOptions { prerasterized_discs: false, ..Default::default() };
        let mut tessellator = egui::epaint::Tessellator::new(context.pixels_per_point(), options, [1, 1], Vec::new());
        let (mut mesh, zoom) = (egui::Mesh::default(), context.zoom_factor());
        shapes.all_entries().for_each(|drawn| tessellator.tessellate_shape(drawn.shape.clone(), &mut mesh));
        let corner =
            |vertex: &egui::epaint::Vertex| (Vec2::new(vertex.pos.x, vertex.pos.y) * zoom, vertex.color.to_array());
        let ghosts = context.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
        Marks { corners: mesh.vertices.iter().map(corner).collect(), indices: mesh.indices, ghosts }
    }

    pub fn forget_tags(context: &egui::Context) {
        context.data_mut(|data| data.remove::<Vec<Rect>>(taken_id()));
    }

    /// Keeps this frame's tags off a circle on the table.
    pub fn keep_clear(&self, centre: DVec2, radius: f64) {
        self.take(
            self.spot(centre)
                .map(|point| Rect::from_center_size(point, egui::Vec2::splat(2.0 * self.size(centre, radius)))),
        );
    }

    fn take(&self, rect: Option<Rect>) {
        self.painter.ctx().data_mut(|data| data.get_temp_mut_or_default::<Vec<Rect>>(taken_id()).extend(rect));
    }

    /// A few words on a dark tag, beside the first of `anchors` that has room for it. A tag covers
    /// neither a ball nor another tag, and without such a place it is left out.
    pub fn tag(&self, anchors: impl IntoIterator<Item = Pos2>, text: String, colour: Color32) {
        let words = self.painter.layout(text, theme::bold(12.5), colour, self.room.width() - 24.0);
        if let Some(place) = self.place_for(words.size() + PADDING, &Vec::from_iter(anchors)) {
            self.paint_tag(place, words, colour);
        }
    }

    /// A tag that runs from one word to another by way of `shades`.
    pub fn key(&self, anchors: impl IntoIterator<Item = Pos2>, [from, to]: [String; 2], shades: [Color32; 4]) {
        let (mut job, plain) = (LayoutJob::default(), TextFormat::simple(theme::bold(12.5), theme::IVORY));
        job.append(&from, 0.0, plain.clone());
        for background in shades {
            job.append("    ", 4.0, TextFormat { background, ..plain.clone() });
        }
        job.append(&to, 4.0, plain);
        let words = self.painter.layout_job(job);
        if let Some((_, rect)) = self.place_for(words.size() + PADDING, &Vec::from_iter(anchors)) {
            self.paint_tag((rect.center(), rect), words, theme::IVORY);
        }
    }

    /// An anchor, and a clear place beside it.
    fn place_for(&self, size: egui::Vec2, anchors: &[Pos2]) -> Option<(Pos2, Rect)> {
        let taken: Vec<Rect> = self.painter.ctx().data(|data| data.get_temp(taken_id())).unwrap_or_default();
        let around = |gap: f32, anchor: Pos2| {
            SIDES.map(|side| {
                (
                    anchor,
                    Rect::from_center_size(
                        anchor + egui::Vec2::from(side) * (size / 2.0 + egui::Vec2::splat(gap)),
                        size,
                    ),
                )
            })
        };
        let mut places = GAPS.into_iter().flat_map(|gap| anchors.iter().flat_map(move |&anchor| around(gap, anchor)));
        let is_clear = |(_, rect): &(Pos2, Rect)| {
            self.room.contains_rect(*rect) && !taken.iter().any(|other| other.intersects(*rect))
        };
        places.find(is_clear)
    }

    fn paint_tag(&self, (anchor, rect): (Pos2, Rect), words: Arc<egui::Galley>, colour: Color32) {
        self.take(Some(rect));
        let edge = rect.clamp(anchor);
        self.painter.line_segment([edge, edge.lerp(anchor, 0.6)], (1.0, colour));
        self.painter.rect_filled(rect, 6, theme::PANEL);
        writing::name_painting(self.painter.ctx(), rect, || words.text().to_owned());
        self.painter.galley(rect.center() - words.size() / 2.0, words, colour);
    }
}

fn cloth_layer() -> egui::LayerId {
    egui::LayerId::new(egui::Order::Background, egui::Id::new("cloth"))
}

fn taken_id() -> egui::Id {
    egui::Id::new("taken by tags")
}
