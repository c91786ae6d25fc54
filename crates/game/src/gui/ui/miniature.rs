//! A table drawn small and flat, for menus and cards.

use bevy::color::{ColorToPacked, LinearRgba, Srgba};
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, vec2};
use ghostball_physics::Table;
use ghostball_rules::{Equipment, Scene, Shot, State, Trajectory};
use glam::{DVec2, DVec3};

use super::{theme, widgets};
use crate::{gui::view::Style, look::Cloth};

/// Metres of rail round the cloth.
const RAIL: f32 = 0.15;
/// More walls or posts than this would be a blur.
const MOST_FIXTURES: usize = 200;

pub struct Miniature<'a> {
    painter: &'a Painter,
    /// Where the table's bottom left corner is, and the points to a metre.
    origin: Pos2,
    scale: f32,
}

impl<'a> Miniature<'a> {
    /// Paints the empty table, as large as `rect` allows.
    pub fn of_table(painter: &'a Painter, rect: Rect, table: &Equipment, cloth: Cloth) -> Self {
        let size = vec2(table.size().x as f32, table.size().y as f32);
        let scale = (rect.size() / (size + egui::Vec2::splat(2.0 * RAIL))).min_elem();
        let bed = Rect::from_center_size(rect.center(), size * scale);
        let miniature = Self { painter, origin: bed.left_bottom(), scale };
        let timber = Style::of(table.kind).timber();
        let [wood, cloth] = [
            Srgba::from(LinearRgba::rgb(timber.x, timber.y, timber.z)).to_u8_array_no_alpha(),
            cloth.colour(table.kind),
        ]
        .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
        painter.rect_filled(bed.expand(RAIL * scale), 0.6 * RAIL * scale, wood);
        painter.rect_filled(bed.expand(0.05 * scale), 0, cloth.lerp_to_gamma(Color32::BLACK, 0.25));
        painter.rect_filled(bed, 0, cloth);
        for pocket in &table.table().pockets {
            painter.circle_filled(miniature.point(pocket.center), 1.15 * pocket.radius as f32 * scale, Color32::BLACK);
        }
        miniature
    }

    /// Fills the painter's rectangle with what lies round `centre`, which is `metres` across.
    pub fn close_up(
        painter: &'a Painter,
        table: &Table,
        (centre, metres): (DVec2, f64),
        [red, green, blue]: [u8; 3],
    ) -> Self {
        let (rect, cloth) = (painter.clip_rect(), Color32::from_rgb(red, green, blue));
        let scale = rect.width() / metres as f32;
        let miniature =
            Self { painter, origin: rect.center() - vec2(centre.x as f32, -centre.y as f32) * scale, scale };
        let [rubber, nose] = [0.3, 0.6].map(|shade| cloth.lerp_to_gamma(Color32::BLACK, shade));
        painter.rect_filled(rect, 0, if table.bed.is_some() { rubber } else { cloth });
        table
            .bed
            .map(|bed| painter.rect_filled(Rect::from_two_pos(miniature.origin, miniature.point(bed.size)), 0, cloth));
        for wall in table.walls.iter().take(MOST_FIXTURES) {
            let ends = [wall.from, wall.to].map(|end| miniature.point(end));
            painter.line_segment(ends, (2.0, nose));
            painter.circle(ends[0], wall.rounding as f32 * scale, rubber, (1.0, nose));
        }
        let posts = table.posts.iter().map(|post| (post.center, post.radius, theme::MUTED));
        for (centre, radius, colour) in
            table.pockets.iter().map(|hole| (hole.center, hole.radius, Color32::BLACK)).chain(posts).take(MOST_FIXTURES)
        {
            painter.circle_filled(miniature.point(centre), radius as f32 * scale, colour);
        }
        miniature
    }

    pub fn point(&self, spot: DVec2) -> Pos2 {
        self.origin + vec2(spot.x as f32, -spot.y as f32) * self.scale
    }

    pub fn under(&self, point: Pos2) -> DVec2 {
        DVec2::new((point.x - self.origin.x).into(), (self.origin.y - point.y).into()) / f64::from(self.scale)
    }

    pub fn line(&self, points: &[DVec3], colour: Color32) {
        self.painter.line(points.iter().map(|point| self.point(point.truncate())).collect(), (1.5, colour));
    }

    pub fn ghost(&self, centre: DVec2, radius: f64, colour: Color32) {
        self.painter.circle_stroke(self.point(centre), radius as f32 * self.scale - 0.75, (1.5, colour));
    }

    /// A layout, with whatever has been built on its table.
    pub fn of_scene(painter: &'a Painter, rect: Rect, scene: &Scene, cloth: Cloth) {
        let miniature = Self::of_table(painter, rect, &scene.base.clone().unwrap_or(scene.kind().into()), cloth);
        for wall in scene.table.walls.iter().filter(|wall| wall.name.is_none()).take(MOST_FIXTURES) {
            painter.line_segment([wall.from, wall.to].map(|end| miniature.point(end)), (1.0, theme::IVORY));
        }
        for post in scene.table.posts.iter().take(MOST_FIXTURES) {
            painter.circle_filled(miniature.point(post.center), post.radius as f32 * miniature.scale, theme::MUTED);
        }
        miniature.balls_of(scene);
    }

    /// A ball in hand is where `shot` puts it.
    pub fn balls(&self, state: &State, shot: Option<&Shot>) {
        self.balls_of(&Scene::of_game(state, shot));
    }

    /// Where they would be specks, they are a little larger than life.
    pub fn balls_of(&self, scene: &Scene) {
        for (id, ball) in scene.ids.iter().zip(&scene.balls) {
            let radius = ball.radius as f32 * self.scale;
            widgets::paint_ball(
                self.painter,
                self.point(ball.position.truncate()),
                radius.max((1.2 * radius).clamp(1.8, 5.0)),
                id,
            );
        }
    }

    pub fn paths(&self, trajectory: &Trajectory) {
        for path in &trajectory.paths {
            let colour = widgets::ball_colour(&path.id).lerp_to_gamma(Color32::WHITE, 0.6);
            for (_, points) in path.lines(0.0, trajectory.duration).take(30) {
                self.line(&points, colour);
            }
        }
    }
}
