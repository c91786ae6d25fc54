//! The coach's marks on the table: the AI's candidates, the cue ball's cloud, and the heat map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use glam::dvec2;

use super::{Interface, theme};
use crate::{
    ai::Candidate,
    gui::{
        coach::{Advice, Thoughts},
        settings::Settings,
        table::{Activity, Tabletop},
        ui::{canvas::Canvas, phrases},
        view::Lens,
    },
    play::Film,
};

/// About the room that a candidate's tag takes, in points.
const TAG: egui::Vec2 = egui::vec2(124.0, 24.0);

pub fn draw_candidates(
    mut interface: Interface,
    lens: Res<Lens>,
    table: Res<Tabletop>,
    thoughts: Res<Thoughts>,
    settings: Res<Settings>,
) {
    let is_wanted = settings.coach.thinking && matches!(table.activity, Activity::Cueing { .. });
    let Some(canvas) = interface.canvas("candidates", &lens, &table).filter(|_| is_wanted) else { return };
    let things = table
        .scene
        .balls
        .iter()
        .map(|ball| (ball.position.truncate(), ball.radius))
        .chain(table.scene.table.pockets.iter().map(|pocket| (pocket.center, pocket.radius)));
    let square = |(spot, radius)| {
        Some(egui::Rect::from_center_size(canvas.spot(spot)?, egui::Vec2::splat(2.0 * canvas.size(spot, radius))))
    };
    let (mut taken, mut tags): (Vec<_>, _) = (things.filter_map(square).collect(), Vec::new());
    for (rank, ((candidate, film), number)) in thoughts.candidates.iter().zip(['①', '②', '③']).enumerate() {
        let (width, colour) = if rank == 0 { (2.2, theme::BRASS) } else { (1.2, theme::IVORY.gamma_multiply(0.6)) };
        let Some(at) = draw_candidate(&canvas, candidate, film, thoughts.cue, rank == 0, (width, colour))
            .and_then(|point| canvas.point(point))
        else {
            continue;
        };
        let at = clear_place(at, &taken);
        taken.push(egui::Rect::from_center_size(at, TAG));
        let text = format!("{number} {}", phrases::gist(candidate));
        tags.push((at, text, if rank == 0 { theme::BRASS } else { theme::IVORY }));
    }
    tags.into_iter().for_each(|(at, text, colour)| canvas.tag(at, text, colour));
    if let Some(end) = thoughts.candidates.first().and_then(|(_, film)| film.end(thoughts.cue)) {
        canvas.ghost(end, table.scene.table.ball_radius, theme::BRASS);
    }
}

/// The nearest place above or below `at` where a tag hides nothing.
fn clear_place(at: egui::Pos2, taken: &[egui::Rect]) -> egui::Pos2 {
    let offsets = (2..12).flat_map(|step| [-10.0, 10.0].map(|way| egui::vec2(0.0, way * step as f32)));
    let is_clear =
        |place: &egui::Pos2| !taken.iter().any(|rect| rect.intersects(egui::Rect::from_center_size(*place, TAG)));
    offsets.map(|offset| at + offset).find(is_clear).unwrap_or(at)
}

/// Draws the cue ball's way to its hit and the way of the ball that matters, and says where the
/// candidate's tag belongs.
fn draw_candidate(
    canvas: &Canvas,
    candidate: &Candidate,
    film: &Film,
    cue: usize,
    is_chosen: bool,
    (width, colour): (f32, Color32),
) -> Option<glam::DVec3> {
    let (hit_time, hit) = film.first_hit(cue).unwrap_or((film.duration, cue));
    let potted = candidate.pot.and_then(|(ball, _)| film.paths.iter().position(|path| path.id == ball.name()));
    let solid = |ball: usize, from: f64, to: f64| {
        film.paths[ball].lines(from, to).take(40).for_each(|(_, points)| canvas.line(points, width, colour))
    };
    solid(cue, 0.0, hit_time);
    if is_chosen || potted.is_none() {
        film.paths[cue]
            .lines(hit_time, film.duration)
            .take(40)
            .for_each(|(_, points)| canvas.dashes(points, 1.2, colour));
    }
    let Some(potted) = potted else { return film.end(cue) };
    if hit != potted {
        solid(hit, hit_time, film.first_hit(potted).map_or(hit_time, |(time, _)| time));
    }
    solid(potted, 0.0, film.duration);
    let path = &film.paths[potted];
    Some(path.motions[0].position.midpoint(path.at(film.duration).position))
}

pub fn draw_cloud(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, advice: Res<Advice>) {
    let Some(canvas) = interface.canvas("cloud", &lens, &table) else { return };
    for point in
        advice.forecast.latest().iter().flat_map(|forecast| &forecast.cue_ends).filter_map(|&spot| canvas.spot(spot))
    {
        canvas.painter.circle_filled(point, 1.8, Color32::from_white_alpha(150));
    }
}

/// Better spots get larger and brighter dots, so the map reads without colour.
pub fn draw_heat(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, advice: Res<Advice>) {
    let (Some(canvas), Some(heat)) = (interface.canvas("heat", &lens, &table), advice.heat.answer()) else { return };
    for &(spot, worth) in heat.spots.iter().filter(|(_, worth)| *worth > 0.5) {
        let strength = (2.0 * worth - 1.0) * (2.0 * worth - 1.0);
        let half = 0.45 * heat.cell * strength;
        let corners = [dvec2(-half, -half), dvec2(half, -half), dvec2(half, half), dvec2(-half, half)]
            .map(|corner| canvas.spot(spot + corner));
        let colour = theme::BRASS.gamma_multiply(0.15 + 0.4 * strength as f32);
        canvas.painter.add(egui::Shape::convex_polygon(
            corners.into_iter().flatten().collect(),
            colour,
            egui::Stroke::NONE,
        ));
    }
}
