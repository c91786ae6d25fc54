//! The coach's marks on the table: the AI's candidates, the cue ball's cloud, and the heat map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use glam::dvec2;

use super::{Interface, theme};
use crate::{
    ai::Candidate,
    gui::{
        coach::{Advice, Thoughts},
        game::Game,
        settings::Settings,
        table::{Activity, Tabletop},
        ui::{canvas::Canvas, phrases},
        view::Lens,
    },
    play::Film,
};

pub fn draw_candidates(
    mut interface: Interface,
    lens: Res<Lens>,
    table: Res<Tabletop>,
    thoughts: Res<Thoughts>,
    (settings, game): (Res<Settings>, Res<Game>),
) {
    let is_wanted =
        settings.coach.shows_thinking(game.record().has_human()) && matches!(table.activity, Activity::Cueing { .. });
    let Some(canvas) = interface.canvas("candidates", &lens, &table).filter(|_| is_wanted) else { return };
    let pens = [(2.4, theme::BRASS), (1.3, theme::SKY), (1.3, theme::IVORY)];
    let candidates = || thoughts.candidates.iter().zip(pens).enumerate();
    // All the lines come first, so that none crosses a tag.
    let draw = |(rank, ((candidate, film), pen)): (usize, (&(Candidate, Film), _))| {
        draw_candidate(&canvas, candidate, film, thoughts.cue, rank == 0, pen)
    };
    let anchors: Vec<_> = candidates().map(draw).collect();
    for ((_, ((candidate, _), (_, colour))), anchors) in candidates().zip(anchors) {
        canvas.tag(anchors.into_iter().filter_map(|point| canvas.point(point)), phrases::gist(candidate), colour);
    }
    if let Some(end) = thoughts.candidates.first().and_then(|(_, film)| film.end(thoughts.cue)) {
        canvas.ghost(end, table.scene.table.ball_radius, theme::BRASS);
    }
}

/// Draws the cue ball's way to its hit and the way of the ball that matters, and gives points on
/// them for the candidate's tag, the best first.
fn draw_candidate(
    canvas: &Canvas,
    candidate: &Candidate,
    film: &Film,
    cue: usize,
    is_chosen: bool,
    (width, colour): (f32, Color32),
) -> Vec<glam::DVec3> {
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
    let along = |ball: usize, from: f64| {
        let longest = film.paths[ball]
            .lines(from, film.duration)
            .take(40)
            .filter_map(|(_, points)| Some((*points.first()?, *points.last()?)));
        let leg = longest.max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)));
        leg.into_iter().flat_map(|(start, end)| [0.5, 0.3, 0.7, 0.1, 0.9].map(|share| start.lerp(end, share)))
    };
    let Some(potted) = potted else { return along(cue, hit_time).chain(along(cue, 0.0)).collect() };
    if hit != potted {
        solid(hit, hit_time, film.first_hit(potted).map_or(hit_time, |(time, _)| time));
    }
    solid(potted, 0.0, film.duration);
    along(potted, 0.0).collect()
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
