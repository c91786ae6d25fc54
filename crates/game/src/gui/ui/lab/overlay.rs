//! What the lab draws on the table.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use ghostball_physics::{Ball, EventKind, WallKind};
use ghostball_rules::Impact;

use super::{
    Interface, Lab, Tab,
    study::{StudiedShot, Study},
    theme, time_step, tracks, widgets,
};
use crate::gui::{
    fitting::Fitting,
    table::{Activity, Tabletop},
    ui::{arrows, canvas::Canvas},
    view::{Lens, ShotClock},
};

/// More would hide the table.
const MOST_NUMBERS: usize = 12;
const MOST_CIRCLES: usize = 200;
/// Of the shot as it was before the constants last changed.
const EARLIER: Color32 = Color32::from_rgb(6, 34, 20);

pub fn draw(
    mut interface: Interface,
    (lens, table, clock): (Res<Lens>, Res<Tabletop>, Res<ShotClock>),
    (lab, study, fitting): (Res<Lab>, Res<Study>, Option<Res<Fitting>>),
) {
    let (Some(canvas), Some(shot)) = (interface.canvas("study", &lens, &table), &study.shot) else { return };
    let (scene, trajectory, form) = (&shot.scene, &*shot.trajectory, &lab.contacts);
    if lab.tab == Tab::Balls
        && let Some(ball) =
            table.scene.balls.get(lab.balls.chosen).filter(|_| table.is_aiming() && table.position.is_none())
    {
        canvas.ring(ball.position.truncate(), ball.radius + 0.012, 2.0, theme::BRASS);
    }
    let tracked = fitting.as_ref().and_then(|fitting| fitting.shot_from(scene));
    let is_playing = matches!(table.activity, Activity::Rolling | Activity::Cueing { .. });
    let is_wanted = study.is_comparing() || lab.tab.is_about_a_shot() || tracked.is_some() || scene.shot.is_none();
    if is_wanted && (study.is_mid_drag || !is_playing) {
        tracked.into_iter().for_each(|(_, tracked, fitted)| tracks::draw(&canvas, tracked, fitted));
        let earlier = study.earlier_trajectory.iter().filter(|_| !lab.is_fitting() || tracked.is_none());
        earlier.for_each(|earlier| canvas.paths(scene, earlier, 0.0, 1.8, |_| EARLIER));
        canvas.paths(scene, trajectory, 0.0, 1.8, widgets::path_colour);
        study.stepped().into_iter().for_each(|stepped| time_step::draw(&canvas, shot, stepped));
    }
    if lab.tab != Tab::Contacts {
        return;
    }

    let now = table.replay.as_ref().map(|replay| replay.time);
    if form.has_circles {
        grown_circles(&canvas, shot);
    }
    if let Some(impact) = shot.impacts.get(form.impact_in_view(shot, now)).filter(|_| !is_playing) {
        lines_of_centres(&canvas, shot, impact);
    }
    if form.has_arrows {
        let arriving = form.impact_at(shot, now).into_iter().flat_map(|impact| &shot.impacts[impact].balls);
        arriving.for_each(|ball| arrows::draw_arrival(&canvas, &ball.before));
        let in_play = table.trajectory().map(|trajectory| (&table.scene, trajectory, clock.0));
        if let Some((scene, trajectory, time)) = in_play.or(study.is_aimed.then_some((scene, trajectory, 0.0))) {
            (0..scene.balls.len())
                .filter_map(|index| trajectory.ball(scene, index, time))
                .for_each(|ball| arrows::draw(&canvas, &ball));
        }
    }
    for (number, impact) in (1..=MOST_NUMBERS).zip(&shot.impacts).filter(|_| form.has_numbers && !is_playing) {
        let spot = shot.trajectory.events[impact.events.start].position.truncate();
        canvas.tag(canvas.spot(spot), format!("#{number}"), theme::BRASS);
    }
}

/// The balls where they meet, and the line along which each pair pushes.
fn lines_of_centres(canvas: &Canvas, shot: &StudiedShot, impact: &Impact) {
    let centre = |index: usize| impact.balls.iter().find(|ball| ball.index == index).map(|ball| ball.before.position);
    for ball in &impact.balls {
        canvas.ghost(ball.before.position, ball.before.radius, widgets::path_colour(&shot.scene.ids[ball.index]));
    }
    let events = shot.trajectory.events.get(impact.events.clone()).unwrap_or_default();
    let events = if impact.balls.len() == 2 { events.get(..1).unwrap_or_default() } else { events };
    for event in events {
        let (table, Some(from)) = (&shot.scene.table, centre(event.ball)) else { continue };
        let to = match event.kind {
            EventKind::Ball(other) => centre(other),
            EventKind::Post(post) => Some(table.posts[post].center.extend(from.z)),
            _ => None,
        };
        let Some(to) = to else { continue };
        let beyond = (to - from).normalize_or_zero() * if events.len() == 1 { 0.3 } else { 0.0 };
        canvas.dashes([from - beyond, to + beyond], 1.4, theme::BRASS);
        if events.len() == 1 {
            let ends = [to + beyond, from - beyond].into_iter().filter_map(|end| canvas.point(end));
            canvas.tag(ends, t!("line-of-centres"), theme::BRASS);
        }
    }
}

/// Everything in the way of the first ball to move, grown by that ball's radius, so that its centre is a ray.
fn grown_circles(canvas: &Canvas, StudiedShot { scene, trajectory, .. }: &StudiedShot) {
    let Some(&mover) = trajectory.movers().first() else { return };
    let (reach, table, colour) = (scene.balls[mover].radius, &scene.table, theme::SKY.gamma_multiply(0.85));
    let others = scene.balls.iter().enumerate().filter(|&(index, _)| index != mover);
    let balls = others.map(|(_, &Ball { position, radius, .. })| (position.truncate(), radius));
    let posts = table.posts.iter().map(|post| (post.center, post.radius));
    let free_walls = table.walls.iter().filter(|wall| !matches!(wall.kind, WallKind::Cushion | WallKind::Jaw));
    let ends = free_walls.flat_map(|wall| [(wall.from, wall.rounding), (wall.to, wall.rounding)]);
    for (centre, radius) in posts.chain(balls).chain(ends).take(MOST_CIRCLES) {
        canvas.ring(centre, radius + reach, 1.4, colour);
    }
    for wall in table.walls.iter().filter(|wall| wall.kind != WallKind::Jaw).take(MOST_CIRCLES) {
        let inward = (wall.to - wall.from).normalize_or_zero().perp() * (reach + wall.rounding);
        for offset in [inward, -inward].into_iter().take(if wall.kind == WallKind::Cushion { 1 } else { 2 }) {
            canvas.line([wall.from, wall.to].map(|end| (end + offset).extend(0.0)), 1.4, colour);
        }
    }
}
