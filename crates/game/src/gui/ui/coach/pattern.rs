//! A plan on the cloth: the zone to land in, the order of the run, and the answer to a safety.

use bevy_egui::egui::{self, Color32};
use ghostball_rules::{BallId, State};
use glam::DVec2;

use super::theme;
use crate::{
    ai::{Pattern, pocket_target},
    gui::ui::{canvas::Canvas, phrases},
};

/// Ball radii from a later ball to the tail and the tip of the arrow toward its pocket.
const ARROW: [f64; 2] = [1.4, 4.2];

/// All but its words, which go over every line.
pub fn draw(canvas: &Canvas, pattern: &Pattern, state: &State) {
    let mut zone = egui::Mesh::default();
    let corners = pattern.route.last().into_iter().chain(&pattern.zone).chain(pattern.zone.first());
    for point in corners.map_while(|&spot| canvas.on_cloth(spot)) {
        let number = zone.vertices.len() as u32;
        zone.colored_vertex(point, theme::BRASS.gamma_multiply(0.22));
        if number >= 2 {
            zone.add_triangle(0, number - 1, number);
        }
    }
    canvas.cloth.add(zone);
    let outline = pattern.zone.iter().chain(pattern.zone.first());
    canvas.line(outline.map(|spot| spot.extend(0.0)), 1.0, theme::BRASS.gamma_multiply(0.6));

    for (_, ball, spot, pocket) in later_pots(pattern) {
        if state.layout.spot(ball).is_none_or(|now| now.distance(spot) > state.table.ball_radius()) {
            canvas.ghost(spot.extend(0.0), state.table.ball_radius(), theme::IVORY.gamma_multiply(0.6));
        }
        let toward = (pocket_target(&state.table, pocket, spot) - spot).normalize_or_zero();
        let [tail, tip] = ARROW.map(|radii| spot + toward * radii * state.table.ball_radius());
        canvas.arrow(tail, tip, 1.4, theme::BRASS);
        canvas.keep_clear(tail.midpoint(tip), state.table.ball_radius());
    }
    if let Some(answer) = &pattern.answer {
        canvas.dashes(answer.approach.iter().map(|spot| spot.extend(0.0)), 1.4, theme::BAD);
    }
}

pub fn label(canvas: &Canvas, pattern: &Pattern, state: &State) {
    let tag = |spot: DVec2, text: String, colour: Color32| canvas.tag(canvas.spot(spot), text, colour);
    if let Some(answer) = &pattern.answer {
        let middles = answer.approach.windows(2).filter_map(|leg| canvas.spot(leg[0].midpoint(leg[1])));
        canvas.tag(middles.rev(), t!("plan-answer", shot = phrases::gist(&answer.shot)), theme::BAD);
    }
    for (place, ball, spot, _) in later_pots(pattern) {
        // A colour at snooker may come up again and again.
        let places = (1..).zip(&pattern.run).skip(place).filter(|(_, step)| step.pot.is_some_and(|pot| pot.0 == ball));
        let order = Vec::from_iter(places.map(|(number, _)| t!("plan-order", number = number))).join(", ");
        tag(
            spot,
            if pattern.run[place].is_key_ball { t!("plan-key-ball", order = order) } else { order },
            theme::BRASS,
        );
    }
    for (number, step) in (1..).zip(&pattern.run) {
        if let Some(spot) = step.opens.first().and_then(|&ball| state.layout.spot(ball)) {
            tag(spot, t!("plan-opens", number = number, order = t!("plan-order", number = number)), theme::IVORY);
        }
    }
}

/// The place in the run, the ball, its spot by then and its pocket, for the first pot of each ball after the chosen shot.
fn later_pots(pattern: &Pattern) -> impl Iterator<Item = (usize, BallId, DVec2, usize)> {
    let mut seen = Vec::new();
    pattern.run.iter().enumerate().skip(1).filter_map(move |(place, step)| {
        let (ball, pocket) = step.pot.filter(|(ball, _)| !seen.contains(ball))?;
        seen.push(ball);
        Some((place, ball, step.spot?, pocket))
    })
}
