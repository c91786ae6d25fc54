//! A hint in the terms that a player takes to a real table.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{Interface, theme, widgets};
use crate::{
    ai::Idea,
    coach::Directions,
    gui::{coach::Advice, states::SidePanel, table::Tabletop, ui::phrases, view::Lens, words::named},
};

pub fn show(ui: &mut Ui, advice: &Advice) {
    if advice.search.is_some() {
        ui.label(theme::note(t!("coach-is-thinking")));
    }
    let (Some(hint), Some(directions)) = (&advice.hint, advice.directions) else { return };
    let (Directions { ball, cushions, eighths, tips, hour, table_lengths, rail, diamond, .. }, chosen) =
        (directions, hint.chosen());
    let hit = ball.map(|ball| match directions.fraction() {
        Some(part) if eighths < 0 => t!("hit-left", ball = phrases::ball(ball), part = part),
        Some(part) => t!("hit-right", ball = phrases::ball(ball), part = part),
        None => t!("hit-full", ball = phrases::ball(ball)),
    });
    let lines = [
        Some(phrases::percent(chosen.chance)).map(|chance| match chosen.idea {
            Idea::Pot { .. } | Idea::Point { .. } | Idea::Break => t!("chance-at-level", chance = chance),
            _ => t!("legal-at-level", chance = chance),
        }),
        chosen.shot.place.map(|_| t!("place-as-shown")),
        (cushions > 0).then(|| t!("task-cushions", count = cushions)),
        hit,
        Some(if tips > 0.0 { t!("tip-at", tips = tips.to_string(), hour = hour) } else { t!("tip-at-centre") }),
        (chosen.shot.stroke.elevation > 10.0).then(|| t!("cue-raised", degrees = chosen.shot.stroke.elevation.round())),
        Some(t!("speed-in-lengths", lengths = table_lengths.to_string())),
        Some(t!("sight-diamond", diamond = diamond.to_string(), rail = named("rail", rail.into()))),
    ];
    theme::card().inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(theme::strong(phrases::intent(chosen, true), 14.0).color(theme::BRASS));
        picture(ui, &directions, chosen.shot.stroke);
        lines.into_iter().flatten().for_each(|line| _ = ui.label(egui::RichText::new(line).size(13.0)));
        (hint.planning.player.doubt > 0.0).then(|| ui.label(theme::note(t!("about-real-table"))));
    });
}

/// The two balls as they overlap from behind the cue, and the tip.
fn picture(ui: &mut Ui, directions: &Directions, stroke: ghostball_rules::Stroke) {
    const RADIUS: f32 = 26.0;
    let centre =
        ui.allocate_exact_size(vec2(ui.available_width(), 2.0 * RADIUS + 4.0), egui::Sense::hover()).0.center();
    let apart = RADIUS * (1.0 - f32::from(directions.eighths.abs()) / 8.0) * f32::from(directions.eighths.signum());
    let [ball, cue] = [-apart, apart].map(|x| centre + vec2(x, 0.0));
    directions.ball.iter().for_each(|id| widgets::paint_ball(ui.painter(), ball, RADIUS, id.name()));
    ui.painter().circle(cue, RADIUS, theme::IVORY.gamma_multiply(0.8), (1.0, theme::IVORY));
    ui.painter().circle_filled(
        cue + vec2(stroke.side as f32, -stroke.top as f32) * RADIUS,
        5.5,
        egui::Color32::from_rgb(200, 30, 30),
    );
}

/// The cue's line, on to the diamonds.
pub fn draw_sight(
    mut interface: Interface,
    (lens, table, advice, side): (Res<Lens>, Res<Tabletop>, Res<Advice>, Res<State<SidePanel>>),
) {
    let (Some(directions), true) = (advice.directions, *side == SidePanel::Coach && advice.follows_hint) else {
        return;
    };
    let Some(canvas) = interface.canvas("sight", &lens, &table) else { return };
    canvas.rim(directions.sight, 0.02, 2.5, theme::SKY);
    canvas.tag(
        canvas.spot(directions.sight),
        t!("diamond-number", diamond = directions.diamond.to_string()),
        theme::SKY,
    );
}
