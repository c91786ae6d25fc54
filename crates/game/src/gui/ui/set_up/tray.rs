//! A row of a game's balls to take from.

use bevy_egui::egui::{self, Response, Sense, Ui, vec2};
use ghostball_rules::GameKind;

use crate::gui::ui::{phrases, theme, widgets};

/// A place for each kind of ball, with the next of that kind that is not `is_out`. If all are, it is faint and has
/// the last. Each comes with its response.
pub fn show(
    ui: &mut Ui,
    width: f32,
    game: GameKind,
    chosen: Option<&str>,
    is_out: impl Fn(&str) -> bool,
) -> Vec<(&'static str, Response)> {
    let balls = game.rules().balls();
    let kinds = Vec::from_iter(
        balls
            .iter()
            .map(|ball| ball.kind() & balls)
            .enumerate()
            .filter(|&(place, kind)| balls.iter().position(|ball| kind.contains(ball)) == Some(place)),
    );
    let size = vec2((width / kinds.len() as f32).min(48.0), ui.available_height().min(48.0));
    ui.spacing_mut().item_spacing.x = 0.0;
    let place = |(_, kind): (usize, ghostball_rules::BallSet)| {
        let ball = kind.iter().find(|ball| !is_out(ball.name())).or(kind.highest())?;
        let (id, (rect, response)) = (ball.name(), ui.allocate_exact_size(size, Sense::click_and_drag()));
        let is_chosen = chosen == Some(id);
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_chosen, phrases::ball(ball)));
        let (mut painter, radius) = (ui.painter().clone(), (size.min_elem() / 2.0 - 2.5).min(16.0));
        if is_chosen || response.has_focus() {
            painter.circle_stroke(rect.center(), radius + 2.5, (2.5, theme::BRASS));
        }
        painter.multiply_opacity(if is_out(id) && !is_chosen { 0.25 } else { 1.0 });
        widgets::paint_ball(&painter, rect.center(), radius, id);
        Some((id, response))
    };
    kinds.into_iter().filter_map(place).collect()
}
