//! The tray of potted balls, and the flash at a pocket as one drops.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};
use ghostball_rules::{BallId, Moment, State, snooker};

use super::{Interface, Places, TRAY, phrases, theme, widgets, writing};
use crate::gui::{
    game::{Announcer, Game},
    settings::Settings,
    table::Tabletop,
    view::Lens,
};

/// Seconds that a ball takes to roll along the tray.
const ROLLING_IN: f32 = 0.8;

pub fn show(
    mut interface: Interface,
    (game, announcer, settings): (Res<Game>, Res<Announcer>, Res<Settings>),
    (table, lens): (Res<Tabletop>, Res<Lens>),
) {
    let places = interface.free.places;
    let Some(ui) = interface.rest("tray").filter(|_| !table.scene.table.pockets.is_empty()) else { return };
    if places.tray.width() > 0.0 {
        paint(&ui, &places, game.state(), &announcer, &settings);
    }
    let Some(canvas) = interface.canvas("flashes", &lens, &table) else { return };
    for &(moment, age) in announcer.seen.iter().filter(|&&(_, age)| age < Announcer::FLASH) {
        let Moment::Drop { ball, pocket, counts } = moment else { continue };
        let Some(hole) = table.scene.table.pockets.get(pocket) else { continue };
        let (share, colour) = (age / Announcer::FLASH, if counts { theme::GOOD } else { theme::BAD });
        let spread =
            if settings.reduced_motion { 1.2 } else { 1.0 + 1.2 * f64::from(egui::emath::easing::cubic_out(share)) };
        canvas.rim(hole.center, hole.radius * spread, 5.0 - 3.0 * share, colour.gamma_multiply(1.0 - share * share));
        let worth = snooker::value(ball);
        if counts && worth > 0 {
            canvas.tag(canvas.spot(hole.center), format!("+{worth}"), colour);
        }
    }
}

fn paint(ui: &egui::Ui, places: &Places, state: &State, announcer: &Announcer, settings: &Settings) {
    let capacity = state.rules().balls().len() as f32 - 1.0;
    let radius = TRAY.y / 2.0 - 4.0;
    let step = ((TRAY.x - TRAY.y - 4.0) / (capacity - 1.0)).min(2.0 * radius + 1.0);

    let tray = Align2::RIGHT_CENTER.align_size_within_rect(vec2(step * (capacity - 1.0) + TRAY.y, TRAY.y), places.tray);
    ui.painter().rect(tray, TRAY.y / 2.0, Color32::from_black_alpha(190), (1.0, theme::LINE), egui::StrokeKind::Inside);

    let age_of = |wanted: BallId| {
        announcer
            .seen
            .iter()
            .find(|(moment, _)| matches!(moment, Moment::Drop { ball, .. } if *ball == wanted))
            .map(|&(_, age)| age)
    };
    let balls = announcer.potted.iter().copied().chain(announcer.dropping().filter(|&ball| ball != state.cue_ball()));
    let balls = Vec::from_iter(balls);
    if balls.is_empty() {
        writing::lines(ui, tray, &[(t!("tray"), egui::FontId::proportional(11.5), theme::MUTED.gamma_multiply(0.6))]);
    }
    // The balls close up only when they have to.
    let spread = ((capacity - 1.0) / (balls.len() as f32 - 1.0).max(1.0)).min((2.0 * radius + 1.0) / step);
    for (place, ball) in balls.into_iter().enumerate() {
        let rolled = age_of(ball).filter(|_| !settings.reduced_motion).map_or(1.0, |age| (age / ROLLING_IN).min(1.0));
        let slot = egui::lerp(capacity - 1.0..=spread * place as f32, egui::emath::easing::quadratic_out(rolled));
        let centre = tray.left_center() + vec2(TRAY.y / 2.0 + step * slot, 0.0);
        widgets::paint_ball(ui.painter(), centre, radius, ball.name());
        let rect = egui::Rect::from_center_size(centre, egui::Vec2::splat(step));
        writing::name_painting(ui.ctx(), rect, || t!("potted", ball = phrases::ball(ball)));
    }
}
