//! One impact's figures, before and after.

use bevy_egui::egui::{self, RichText, Ui};
use glam::DVec3;

use super::{study::StudiedShot, theme, widgets};
use crate::play::{Impact, degrees_between};

/// A break's first blow has fifteen, and the exported sheet has them all.
const MOST_BALLS: usize = 4;

pub fn show(ui: &mut Ui, StudiedShot { scene, film, .. }: &StudiedShot, impact: &Impact) {
    let [had, has] = impact.energy();
    let grid = egui::Grid::new("impact").striped(true).spacing([6.0, 1.0]).min_row_height(18.0);
    grid.min_col_width(ui.available_width() / 3.0 - 6.0).show(ui, |ui| {
        ui.label(theme::note(t!("impact-axes")));
        [t!("impact-before"), t!("impact-after")].into_iter().for_each(|text| _ = ui.label(theme::note(text)));
        ui.end_row();
        for ball in impact.balls.iter().take(MOST_BALLS) {
            ui.horizontal(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) = (4.0, 18.0);
                widgets::ball(ui, &scene.ids[ball.index], 16.0);
                ui.label(theme::note("v, m/s"));
            });
            figures(ui, [ball.before.velocity, ball.after.velocity].map(pair));
        }
        ui.label(theme::note(t!("impact-momentum"))).on_hover_text(t!("about-impact-momentum"));
        figures(ui, impact.momentum().map(pair));
        ui.label(theme::note(t!("impact-energy"))).on_hover_text(t!("about-impact-energy"));
        figures(ui, [had, has].map(|joules| format!("{joules:.4}")));
    });

    let masses: Vec<_> = impact.balls.iter().take(MOST_BALLS).map(|ball| format!("{:.3}", ball.before.mass)).collect();
    let lost = format!("{:.1}", (100.0 * (1.0 - has / had)).max(0.0));
    let mut notes = vec![t!("impact-masses", masses = masses.join(", ")), t!("impact-lost", percent = lost)];
    notes.extend((impact.balls.len() > MOST_BALLS).then(|| t!("impact-shared", count = impact.balls.len())));
    notes.extend(impact.parting_angle().map(|degrees| t!("impact-parting", degrees = format!("{degrees:.1}"))));
    let striker = impact.balls.iter().max_by(|a, b| a.before.velocity.length().total_cmp(&b.before.velocity.length()));
    let turn = striker.and_then(|ball| degrees_between(ball.before.velocity, film.rolls_on(ball.index, impact.time)?));
    notes.extend(
        turn.filter(|_| impact.balls.len() == 2).map(|degrees| t!("impact-turn", degrees = format!("{degrees:.1}"))),
    );
    ui.label(RichText::new(notes.join(" ")).size(12.5));
}

fn figures(ui: &mut Ui, texts: [String; 2]) {
    texts.into_iter().for_each(|text| _ = ui.label(RichText::new(text).size(12.5)));
    ui.end_row();
}

/// Its x and y. Adding zero takes the sign off a zero.
fn pair(vector: DVec3) -> String {
    let rounded = (vector * 1e3).round() / 1e3 + 0.0;
    format!("{:.3}, {:.3}", rounded.x, rounded.y)
}
