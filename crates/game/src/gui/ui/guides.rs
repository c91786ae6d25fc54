//! The aim guides. They are the simulated shot, so they tell the truth.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use ghostball_physics::EventKind;
use ghostball_rules::{Area, Path, State};
use glam::{DVec3, dvec2};

use super::{Interface, canvas::Canvas, theme, widgets};
use crate::gui::{
    aim::{Aim, Grip},
    game::Aids,
    settings::Guide,
    table::{Preview, Tabletop},
    view::Lens,
};

/// Metres of each ball's path that the short guide shows after the hit.
const SHORT_LINE: f64 = 0.3;

pub fn draw_aim(
    mut interface: Interface,
    lens: Res<Lens>,
    (table, aim, preview): (Res<Tabletop>, Res<Aim>, Res<Preview>),
    aids: Res<Aids>,
) {
    let Some(canvas) = interface.canvas("guides", &lens, &table).filter(|_| table.is_aiming()) else { return };
    let (Some(cue), Some(trajectory)) = (preview.scene.shot.and(preview.scene.cue_ball()), &preview.trajectory) else {
        return;
    };
    let ball = &preview.scene.balls[cue];
    if let Some(state) = table.position.as_ref().filter(|state| state.ball_in_hand.is_some()) {
        canvas.ring(
            ball.position.truncate(),
            f64::from(super::felt::RING) * ball.radius,
            if aim.moving { 3.0 } else { 1.2 },
            theme::BRASS,
        );
        if aim.moving || matches!(aim.grip, Some(Grip::Ball(..))) {
            outline_area(&canvas, state);
        }
    }
    let Some((time, ghost)) = preview.contact().filter(|_| aids.guide != Guide::Nothing && aim.refusal.is_none())
    else {
        return;
    };
    lines(&preview, aids.guide).into_iter().for_each(|(points, colour)| canvas.line(points, 1.5, colour));
    canvas.keep_clear(ghost.truncate(), 1.5 * ball.radius);
    canvas.ghost(ghost, ball.radius, ghost_colour(&preview));
    if let Some(point) = canvas.point(ghost).filter(|_| preview.foul.is_some()) {
        let arm = 0.55 * canvas.size(ghost.truncate(), ball.radius);
        for slope in [egui::vec2(arm, arm), egui::vec2(arm, -arm)] {
            canvas.painter.line_segment([point - slope, point + slope], (1.6, theme::BAD));
        }
    }
    if aids.guide == Guide::Full {
        canvas.paths(&preview.scene, trajectory, time, 1.4, widgets::path_colour);
    }
}

pub fn ghost_colour(preview: &Preview) -> Color32 {
    if preview.foul.is_some() { theme::BAD } else { theme::IVORY }
}

/// The cue ball's way to its contact, and with the short guide each ball's way from there.
pub fn lines(preview: &Preview, guide: Guide) -> Vec<(Vec<DVec3>, Color32)> {
    let (Some((time, _)), Some(cue), Some(trajectory)) =
        (preview.contact(), preview.scene.cue_ball(), &preview.trajectory)
    else {
        return Vec::new();
    };
    let (line, radius) = (Color32::from_rgb(226, 238, 228), preview.scene.balls[cue].radius);
    let mut lines = Vec::from_iter(trajectory.paths[cue].lines(0.0, time).map(|(_, points)| (points, line)));
    let hit = trajectory
        .contacts_of(cue)
        .next()
        .and_then(|(_, kind)| if let EventKind::Ball(hit) = kind { Some(hit) } else { None });
    for (index, colour) in
        [(cue, line)].into_iter().chain(hit.map(|hit| (hit, theme::BRASS))).filter(|_| guide == Guide::Short)
    {
        let path = &trajectory.paths[index];
        let [from, to] = [radius, SHORT_LINE].map(|metres| time_to_travel(path, time, trajectory.duration, metres));
        lines.extend(path.lines(from, to).take(20).map(|(_, points)| (points, colour)));
    }
    lines
}

/// The time between `from` and `to` at which a ball has gone `metres` along its path, or `to`.
fn time_to_travel(path: &Path, from: f64, to: f64, metres: f64) -> f64 {
    const STEPS: u32 = 40;
    let mut time = from;
    for _ in 0..STEPS {
        let motion = path.at(time);
        // The floor lets a ball that has stopped dead, and is about to spin back, get going.
        time += metres / f64::from(STEPS) / motion.velocity_at(time).length().max(0.1);
        if time >= to {
            return to;
        }
    }
    time
}

fn outline_area(canvas: &Canvas, state: &State) {
    let (table, colour) = (&state.table, theme::BRASS.gamma_multiply(0.8));
    let (line, centre) = (table.head_string(), table.head_spot());
    match state.ball_in_hand {
        Some(Area::Kitchen | Area::Baulk) => {
            canvas.dashes([dvec2(line, 0.0), dvec2(line, table.size().y)].map(|end| end.extend(0.0)), 1.5, colour)
        }
        Some(Area::D) => {
            let arc = (0..=24)
                .map(|n| centre + Vec2::from_angle((90.0 + 7.5 * n as f32).to_radians()).as_dvec2() * table.d_radius());
            canvas.dashes(arc.chain([centre + dvec2(0.0, table.d_radius())]).map(|spot| spot.extend(0.0)), 1.5, colour);
        }
        _ => {}
    }
}
