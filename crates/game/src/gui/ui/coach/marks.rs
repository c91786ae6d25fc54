//! The coach's marks on the table: a hint, the AI's candidates and misses, the cue ball's cloud, and the heat map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use ghostball_rules::Trajectory;
use glam::{DVec2, dvec2};

use super::{Interface, Pointed, pattern, theme};
use crate::{
    ai::{Candidate, Idea},
    gui::{
        coach::{Advice, Outcome, Reviewing, Thoughts},
        game::{Aids, Announcer, Game},
        states::SidePanel,
        table::{Activity, Pace, Tabletop},
        ui::{canvas::Canvas, phrases, widgets},
        view::Lens,
    },
};

/// Those of the candidates, in order.
pub const COLOURS: [Color32; 3] = [theme::BRASS, theme::SKY, theme::IVORY];

pub fn draw_candidates(
    mut interface: Interface,
    (lens, table, pace): (Res<Lens>, Res<Tabletop>, Res<Pace>),
    (thoughts, pointed, side): (Res<Thoughts>, Res<Pointed>, Res<State<SidePanel>>),
    (aids, announcer, advice): (Res<Aids>, Res<Announcer>, Res<Advice>),
) {
    let is_open = *side == SidePanel::Search;
    let is_wanted = is_open || aids.shows_thinking;
    // Until an AI lines up or a pause has outlasted the ruling, the stage is the last shot's.
    let is_paused = pace.paused && !announcer.is_holding();
    let is_due = table.is_before_the_hit() && (table.activity != Activity::Rest || is_paused || table.is_aiming());
    let search = thoughts.shown.as_ref().filter(|_| is_wanted && is_due).map(|thought| (thought, COLOURS.len()));
    let hint = advice.hint.as_ref().filter(|_| !is_open).map(|hint| (hint, 1));
    let (Some(canvas), Some((thought, count))) = (interface.canvas("candidates", &lens, &table), hint.or(search))
    else {
        return;
    };
    let (cue, radius) = (thought.cue, table.scene.table.ball_radius);
    if let Some((_, trajectory)) = pointed.0.as_ref().filter(|_| is_open) {
        for (ball, path) in trajectory.paths.iter().enumerate().filter(|(_, path)| path.motions.len() > 1) {
            let colour = if ball == cue { Color32::WHITE } else { theme::BRASS };
            canvas.path(path, 0.0, trajectory.duration, 1.8, |_| colour);
            trajectory.end(ball).into_iter().for_each(|end| canvas.ghost(end, radius, colour));
        }
        return;
    }
    // All the lines come first, so that none crosses a tag.
    let (plan, state) = (&thought.plan.pattern, &thought.planning.request.state);
    let (chosen, trajectory) = &thought.candidates[0];
    // Where a hard break goes hangs on gaps that the search cannot see.
    if chosen.idea == Idea::Break && state.rules().has_hard_break() {
        let until = trajectory.first_hit(cue).map_or(trajectory.duration, |(time, _)| time);
        chosen.shot.place.into_iter().for_each(|spot| canvas.ghost(spot.extend(radius), radius, COLOURS[0]));
        return trajectory.paths[cue].lines(0.0, until).for_each(|(_, points)| canvas.line(points, 2.4, COLOURS[0]));
    }
    pattern::draw(&canvas, plan, state);
    let draw = |(rank, (candidate, trajectory)): (usize, &(Candidate, Trajectory))| {
        let pen = (if rank == 0 { 2.4 } else { 1.3 }, COLOURS[rank]);
        candidate.shot.place.into_iter().for_each(|spot| canvas.ghost(spot.extend(radius), radius, pen.1));
        draw_candidate(&canvas, candidate, trajectory, cue, rank == 0, pen)
    };
    let anchors: Vec<_> = thought.candidates.iter().take(count).enumerate().map(draw).collect();
    // Without pockets, position is where all the balls stop.
    for ball in trajectory.movers().into_iter().filter(|&ball| ball == cue || !state.table.has_pockets()) {
        if let Some(end) = trajectory.end(ball) {
            canvas.ghost(end, radius, theme::BRASS);
            canvas.keep_clear(end.truncate(), 2.0 * radius);
        }
    }
    // A hint's chance is in the status, for as long as it holds.
    for (((candidate, _), colour), anchors) in thought.candidates.iter().zip(COLOURS).zip(anchors).filter(|_| count > 1)
    {
        canvas.tag(anchors.into_iter().filter_map(|point| canvas.point(point)), phrases::gist(candidate), colour);
    }
    pattern::label(&canvas, plan, state);
}

/// After an AI's miss, and in the replay of one, the planned paths lie beside the real ones.
pub fn draw_miss(
    mut interface: Interface,
    (lens, table, pace, outcome): (Res<Lens>, Res<Tabletop>, Res<Pace>, Res<Outcome>),
    (aids, game, announcer): (Res<Aids>, Res<Game>, Res<Announcer>),
) {
    let until = match &table.replay {
        Some(replay) => Some(replay.time).filter(|&time| time > 0.0 && game.replayed().is_some()),
        None => (announcer.is_holding() || pace.paused && table.activity == Activity::Rest).then_some(f64::INFINITY),
    };
    // Beside the next candidates it stands back.
    let strength = if table.replay.is_some() || announcer.is_holding() { 1.0 } else { 0.55 };
    let miss = outcome.0.as_ref().filter(|shot| shot.is_miss && aids.shows_thinking);
    let (Some(canvas), Some(miss), Some(until)) = (interface.canvas("miss", &lens, &table), miss, until) else {
        return;
    };
    let legs = |trajectory: &Trajectory, until: f64| {
        let of_ball = |&ball: &usize| {
            trajectory.paths[ball]
                .lines(0.0, until.min(trajectory.duration))
                .take(40)
                .map(|(_, points)| points)
                .collect::<Vec<_>>()
        };
        miss.balls.iter().flat_map(of_ball).collect::<Vec<_>>()
    };
    let (planned, real) = (legs(&miss.planned, f64::INFINITY), legs(&miss.real, until));
    planned.iter().for_each(|leg| canvas.dashes(leg.clone(), 1.8, Color32::WHITE.gamma_multiply(strength)));
    real.iter().for_each(|leg| canvas.line(leg.clone(), 1.4, theme::BAD.gamma_multiply(strength)));
    for (legs, text, colour) in [
        (planned, t!("as-planned"), Color32::WHITE),
        (real, t!("as-played", degrees = format!("{:.2}", miss.off_line)), theme::BAD),
    ] {
        // The two paths are furthest apart toward their ends.
        let middles = legs.iter().rev().filter_map(|leg| canvas.point(leg.first()?.midpoint(*leg.last()?)));
        canvas.tag(middles, text, colour);
    }
}

/// Draws the cue ball's way to its hit and the way of the ball that matters, and gives points on
/// them for the candidate's tag, the best first.
fn draw_candidate(
    canvas: &Canvas,
    candidate: &Candidate,
    trajectory: &Trajectory,
    cue: usize,
    is_chosen: bool,
    (width, colour): (f32, Color32),
) -> Vec<glam::DVec3> {
    let (hit_time, hit) = trajectory.first_hit(cue).unwrap_or((trajectory.duration, cue));
    let potted = candidate.pot.and_then(|(ball, _)| trajectory.paths.iter().position(|path| path.id == ball.name()));
    let solid = |ball: usize, from: f64, to: f64| {
        trajectory.paths[ball].lines(from, to).take(40).for_each(|(_, points)| canvas.line(points, width, colour))
    };
    solid(cue, 0.0, hit_time);
    if is_chosen || potted.is_none() {
        trajectory.paths[cue]
            .lines(hit_time, trajectory.duration)
            .take(40)
            .for_each(|(_, points)| canvas.dashes(points, 0.75 * width, colour));
    }
    let along = |ball: usize, from: f64| {
        let longest = trajectory.paths[ball]
            .lines(from, trajectory.duration)
            .take(40)
            .filter_map(|(_, points)| Some((*points.first()?, *points.last()?)));
        let leg = longest.max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)));
        leg.into_iter().flat_map(|(start, end)| [0.5, 0.3, 0.7, 0.1, 0.9].map(|share| start.lerp(end, share)))
    };
    let Some(potted) = potted else { return along(cue, hit_time).chain(along(cue, 0.0)).collect() };
    if hit != potted {
        solid(hit, hit_time, trajectory.first_hit(potted).map_or(hit_time, |(time, _)| time));
    }
    solid(potted, 0.0, trajectory.duration);
    along(potted, 0.0).collect()
}

/// The shot that is picked in a review, as it went, until it is played.
pub fn draw_reviewed(
    mut interface: Interface,
    (lens, table, pace): (Res<Lens>, Res<Tabletop>, Res<Pace>),
    reviewing: Option<Res<Reviewing>>,
) {
    let replay = table.replay.as_ref().filter(|replay| reviewing.is_some() && pace.paused && replay.time < 0.0);
    if let (Some(canvas), Some(replay)) = (interface.canvas("reviewed", &lens, &table), replay) {
        canvas.paths(&table.scene, &replay.trajectory, 0.0, 1.8, widgets::path_colour);
    }
}

pub fn draw_cloud(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, advice: Res<Advice>) {
    let Some(canvas) = interface.canvas("cloud", &lens, &table) else { return };
    for point in advice
        .forecast
        .latest()
        .iter()
        .flat_map(|forecast| &forecast.cue_ends)
        .filter_map(|&spot| canvas.on_cloth(spot))
    {
        canvas.cloth.circle_filled(point, 1.8, Color32::from_white_alpha(150));
    }
}

/// Better spots get larger and brighter dots, so the map reads without colour.
pub fn draw_heat(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, advice: Res<Advice>) {
    let (Some(canvas), Some(heat)) = (interface.canvas("heat", &lens, &table), advice.heat.answer()) else { return };
    // A hint has its own place for the ball, and its own marks in the same colour.
    if advice.follows_hint {
        return;
    }
    let (cue, radius) = (table.scene.cue_spot(), table.scene.table.ball_radius);
    let is_bare = |spot: DVec2| cue.is_none_or(|cue| cue.distance(spot) > radius + heat.cell / 2.0);
    for &(spot, worth) in heat.spots.iter().filter(|&&(spot, worth)| worth > heat.good && is_bare(spot)) {
        let share = (worth - heat.good) / (1.0 - heat.good);
        let strength = share * share;
        // A cell can be as small as four pixels.
        let half = heat.cell * (0.23 + 0.22 * strength);
        let corners = [dvec2(-half, -half), dvec2(half, -half), dvec2(half, half), dvec2(-half, half)]
            .map(|corner| canvas.on_cloth(spot + corner));
        canvas.cloth.add(egui::Shape::convex_polygon(
            corners.into_iter().flatten().collect(),
            heat_colour(strength),
            egui::Stroke::NONE,
        ));
    }
    let size = table.scene.table.bed.map_or(DVec2::ZERO, |bed| bed.size);
    let rails = [dvec2(0.25, 1.0), dvec2(0.75, 1.0), dvec2(0.25, 0.0), dvec2(0.75, 0.0)];
    let anchors = rails.into_iter().chain([DVec2::splat(0.5)]).filter_map(|share| canvas.spot(share * size));
    canvas.key(anchors, [t!("heat-fair"), t!("heat-best")], [0.0, 0.33, 0.67, 1.0].map(heat_colour));
}

fn heat_colour(strength: f64) -> Color32 {
    theme::BRASS.gamma_multiply(0.35 + 0.55 * strength as f32)
}
