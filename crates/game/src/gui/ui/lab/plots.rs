//! Speed, spin and energy over a shot, and the list of its contacts.

use bevy_egui::egui::{self, Color32, Ui};
use egui_plot::{Line, Plot, VLine};
use ghostball_physics::{Ball, Event, EventKind, WallKind};

use super::{Study, theme};
use crate::{
    gui::ui::{phrases, widgets},
    play::{Film, Scene},
};

/// The most balls to plot, the points on each curve, and the most contacts to list.
const MOST_BALLS: usize = 5;
const POINTS: u32 = 160;
const MOST_CONTACTS: usize = 200;

/// Returns the moment that the player clicked on, if any. `now` is the moment on the table.
pub fn show(ui: &mut Ui, study: &Study, now: Option<f64>) -> Option<f64> {
    let Some((scene, film)) = &study.shot else {
        ui.label(t!("no-shot-yet"));
        return None;
    };
    let mut movers: Vec<_> = (0..film.paths.len()).filter(|&ball| film.paths[ball].motions.len() > 1).collect();
    movers.sort_by(|&a, &b| film.paths[a].motions[1].start.total_cmp(&film.paths[b].motions[1].start));
    movers.truncate(MOST_BALLS);
    ui.horizontal(|ui| movers.iter().for_each(|&ball| _ = widgets::ball(ui, &scene.ids[ball], 18.0)));

    let times = || (0..=POINTS).map(|n| film.duration * f64::from(n) / f64::from(POINTS));
    let state = |index: usize, time: f64| {
        let (mut ball, motion) = (scene.balls[index], film.paths[index].at(time));
        (ball.position, ball.velocity, ball.spin) =
            (motion.position_at(time), motion.velocity_at(time), motion.spin_at(time));
        ball
    };
    let each = |measure: fn(&Ball) -> f64| {
        let curve = |&index: &usize| {
            let colour = widgets::ball_colour(&scene.ids[index]).lerp_to_gamma(Color32::WHITE, 0.3);
            (times().map(|time| [time, measure(&state(index, time))]).collect(), colour)
        };
        movers.iter().map(curve).collect::<Vec<_>>()
    };
    let energy = |time: f64| {
        let of_ball = |ball: Ball| {
            ball.kinetic_energy() + ball.mass * film.constants.gravity * (ball.position.z - ball.radius).max(0.0)
        };
        (0..scene.balls.len()).map(|index| of_ball(state(index, time))).sum()
    };
    let total = (times().map(|time| [time, energy(time)]).collect(), theme::BRASS);
    let plots = [
        (t!("plot-speed"), each(|ball| ball.velocity.length())),
        (t!("plot-spin"), each(|ball| ball.spin.length())),
        (t!("plot-energy"), vec![total]),
    ];
    let mut sought = plots.map(|(title, lines)| plot(ui, title, lines, now)).into_iter().flatten().next();

    ui.label(theme::note(t!("contacts")));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (event, words) in
        film.events.iter().filter_map(|event| Some((event, describe(event, scene, film)?))).take(MOST_CONTACTS)
    {
        let text = egui::RichText::new(format!("{:.3} s   {words}", event.time)).size(13.0);
        sought = sought.or(ui
            .add(egui::Button::selectable(now == Some(event.time), text).truncate())
            .clicked()
            .then_some(event.time));
    }
    sought.map(|time| time.clamp(0.0, film.duration))
}

fn plot(ui: &mut Ui, title: String, lines: Vec<(Vec<[f64; 2]>, Color32)>, now: Option<f64>) -> Option<f64> {
    let [seconds, peak] =
        [0, 1].map(|axis| lines.iter().flat_map(|(points, _)| points).map(|point| point[axis]).fold(0.0, f64::max));
    ui.label(theme::note(t!(
        "plot-title",
        title = title.clone(),
        peak = format!("{peak:.2}"),
        seconds = format!("{seconds:.1}")
    )));
    let plot = Plot::new(title).height(68.0).include_y(0.0).show_axes(false).show_grid(false);
    let shown = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false).show(ui, |plot| {
        lines.into_iter().for_each(|(points, colour)| plot.line(Line::new("", points).color(colour)));
        now.into_iter().for_each(|time| plot.vline(VLine::new("", time.max(0.0)).color(theme::MUTED)));
        plot.pointer_coordinate()
    });
    shown.inner.filter(|_| shown.response.clicked()).map(|point| point.x)
}

fn describe(event: &Event, scene: &Scene, film: &Film) -> Option<String> {
    let name = |index: usize| film.paths[index].id.parse().map_or_else(|_| film.paths[index].id.clone(), phrases::ball);
    let (ball, is_jaw) = (name(event.ball), |wall: usize| scene.table.walls[wall].kind == WallKind::Jaw);
    Some(match event.kind {
        EventKind::Ball(other) => t!("contact-ball", ball = ball, other = name(other)),
        EventKind::Wall(wall) if is_jaw(wall) => t!("contact-jaw", ball = ball),
        EventKind::Wall(_) => t!("contact-wall", ball = ball),
        EventKind::Post(post) => t!("contact-post", ball = ball, post = post),
        EventKind::Pocket(_) => t!("contact-pocket", ball = ball),
        EventKind::Landing => t!("contact-landing", ball = ball),
        EventKind::OffTable => t!("contact-off-table", ball = ball),
        _ => return None,
    })
}
