//! Stepping through a shot's events.

use bevy_egui::egui::{self, Ui};
use ghostball_physics::{Constant, EventKind, WallKind};
use ghostball_rules::Tuning;

use super::{
    constants, impact,
    study::{Incident, StudiedShot},
    theme,
    widgets::{self, AddControl},
};
use crate::gui::ui::phrases;

const MOST_LISTED: usize = 200;

pub struct ContactChoice {
    /// The place of the incident that was stepped to, which tells apart those of one instant.
    pub chosen: usize,
    pub has_arrows: bool,
    pub has_numbers: bool,
    pub has_circles: bool,
}

impl Default for ContactChoice {
    fn default() -> Self {
        Self { chosen: 0, has_arrows: true, has_numbers: true, has_circles: false }
    }
}

impl ContactChoice {
    /// The place of the incident that a trajectory paused at `now` is at.
    fn place(&self, shot: &StudiedShot, now: Option<f64>) -> Option<usize> {
        let is_now = |incident: &Incident| Some(incident.time) == now;
        Some(self.chosen)
            .filter(|&chosen| shot.incidents.get(chosen).is_some_and(is_now))
            .or_else(|| shot.incidents.iter().position(is_now))
    }

    /// The place among the impacts of the one that the trajectory is at.
    pub fn impact_at(&self, shot: &StudiedShot, now: Option<f64>) -> Option<usize> {
        shot.incidents[self.place(shot, now)?].impact
    }

    /// That, or else the latest so far, or else the first.
    pub fn impact_in_view(&self, shot: &StudiedShot, now: Option<f64>) -> usize {
        let passed = shot.impacts.partition_point(|impact| Some(impact.time) <= now);
        self.impact_at(shot, now).unwrap_or(passed.saturating_sub(1))
    }
}

/// Gives the time that the player has stepped to, if any. `now` is that of the trajectory on the table.
pub fn show(
    ui: &mut Ui,
    form: &mut ContactChoice,
    shot: &StudiedShot,
    now: Option<f64>,
    tuning: &mut Tuning,
) -> Option<f64> {
    // Above the figures, whose height changes while it is dragged.
    constants::row(ui, Constant::BallRestitution, tuning, shot.scene.kind());
    let (place, mut wanted) = (form.place(shot, now), None);
    let passed = place.unwrap_or(shot.incidents.partition_point(|incident| Some(incident.time) < now));
    let next = Some(passed + usize::from(place.is_some())).filter(|&next| next < shot.incidents.len());
    ui.horizontal(|ui| {
        let size = egui::vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 26.0);
        for (text, to) in [(t!("previous-event"), passed.checked_sub(1)), (t!("next-event"), next)] {
            let button = ui.add_enabled_ui(to.is_some(), |ui| ui.add_control(size, egui::Button::new(text))).inner;
            wanted = wanted.or(to.filter(|_| button.clicked()));
        }
    });
    if let Some(incident) = place.map(|place| shot.incidents[place]).filter(|incident| incident.impact.is_none()) {
        ui.label(theme::strong(describe(shot, incident), 13.0).color(theme::BRASS));
    }
    let in_view = Some(form.impact_in_view(shot, now));
    match shot.incidents.iter().find(|incident| incident.impact == in_view) {
        Some(&incident) => {
            ui.label(theme::strong(describe(shot, incident), 13.0));
            incident.impact.into_iter().for_each(|impact| impact::show(ui, shot, &shot.impacts[impact]));
        }
        None => _ = ui.label(t!("no-contacts")),
    }
    ui.horizontal_wrapped(|ui| {
        widgets::tick(ui, &mut form.has_arrows, t!("draw-arrows")).on_hover_text(t!("about-arrows"));
        widgets::tick(ui, &mut form.has_numbers, t!("draw-numbers"));
        widgets::tick(ui, &mut form.has_circles, t!("draw-circles")).on_hover_text(t!("about-circles"));
    });

    ui.label(theme::note(t!("contacts")));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (at, &incident) in shot.incidents.iter().enumerate().take(MOST_LISTED) {
        let colour = if incident.impact.is_some() || place == Some(at) { theme::IVORY } else { theme::MUTED };
        let text = egui::RichText::new(describe(shot, incident)).size(13.0).color(colour);
        wanted = wanted.or(ui.add(widgets::row(ui, place == Some(at), text).truncate()).clicked().then_some(at));
    }
    form.chosen = wanted?;
    Some(shot.incidents[form.chosen].time)
}

fn describe(StudiedShot { scene, trajectory, impacts, .. }: &StudiedShot, incident: Incident) -> String {
    let (event, name) = (&trajectory.events[incident.event], |index: usize| phrases::ball_called(&scene.ids[index]));
    let ball = name(event.ball);
    let words = match event.kind {
        EventKind::Ball(other) => {
            let pair = [event.ball, other];
            let [ball, other] = incident.impact.map_or(pair, |impact| impacts[impact].striker_first(pair)).map(name);
            t!("contact-ball", ball = ball, other = other)
        }
        EventKind::Wall(wall) if scene.table.walls[wall].kind == WallKind::Jaw => t!("contact-jaw", ball = ball),
        EventKind::Wall(_) => t!("contact-wall", ball = ball),
        EventKind::Post(post) => t!("contact-post", ball = ball, post = post),
        EventKind::Pocket(_) => t!("contact-pocket", ball = ball),
        EventKind::Landing => t!("contact-landing", ball = ball),
        EventKind::DoubleHit => t!("contact-double-hit", ball = ball),
        EventKind::OffTable => t!("contact-off-table", ball = ball),
        EventKind::Rolling => t!("contact-rolling", ball = ball),
        _ => t!("contact-stop", ball = ball),
    };
    let number = incident.impact.map(|impact| format!("#{}  ", impact + 1)).unwrap_or_default();
    format!("{number}{:.3} s  {words}", incident.time)
}
