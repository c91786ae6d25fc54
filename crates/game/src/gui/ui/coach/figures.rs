//! The win chance as a bar and as a graph, and the players' statistics.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use egui_plot::{HLine, Line, Plot, VLine};

use super::{Interface, theme};
use crate::{
    gui::{coach::Odds, game::Game, settings::Settings, ui::phrases},
    rules::Side,
    session::{Record, Tally},
};

pub fn show_odds(mut interface: Interface, game: Res<Game>, odds: Res<Odds>, settings: Res<Settings>) {
    let is_wanted = settings.coach.win_chance || !game.record().has_human();
    if !is_wanted || !crate::coach::can_review(&game.record().start) {
        return;
    }
    let chance = odds.up_to(game.shown()).last().unwrap_or(0.5);
    interface.panel("odds", egui::Panel::top, 20.0, theme::frame(10, 2), |ui| {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
        let shown = ui.ctx().animate_value_with_time("odds".into(), chance as f32, 4.0 * ui.style().animation_time);
        let (first, second) = rect.shrink2(vec2(112.0, 5.0)).split_left_right_at_fraction(shown);
        ui.painter().rect_filled(first, 2, theme::BRASS);
        ui.painter().rect_filled(second, 2, theme::SKY.gamma_multiply(0.7));
        let label = |share: f64| t!("chance-to-win", chance = phrases::percent(share));
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label(chance), theme::bold(12.5), theme::BRASS);
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            label(1.0 - chance),
            theme::bold(12.5),
            theme::SKY,
        );
        response.on_hover_text(t!("show-win-chance"));
    });
}

/// Plots the first player's chance before each turn. Returns the turn that was clicked on.
pub fn graph(ui: &mut Ui, record: &Record, chances: &[f64], marked: Option<usize>) -> Option<usize> {
    ui.label(theme::note(t!("graph-title", player = phrases::player(record, Side::First))));
    let points: Vec<_> = chances.iter().enumerate().map(|(turn, chance)| [turn as f64, 100.0 * chance]).collect();
    let plot = Plot::new("odds")
        .height(84.0)
        .include_y(0.0)
        .include_y(100.0)
        .include_x(0.0)
        .include_x(8.0)
        .show_axes(false)
        .show_grid(false);
    let shown = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false).show(ui, |plot| {
        plot.hline(HLine::new("", 50.0).color(theme::LINE));
        plot.line(Line::new("", points).color(theme::BRASS).fill(50.0_f32));
        marked.into_iter().for_each(|turn| plot.vline(VLine::new("", turn as f64 + 0.5).color(theme::IVORY)));
        plot.pointer_coordinate()
    });
    shown.inner.filter(|_| shown.response.clicked()).map(|point| point.x as usize)
}

pub fn statistics(ui: &mut Ui, game: &Game) {
    let tallies = Side::BOTH.map(|side| {
        let mut tally = Tally::default();
        tally.add(game.record(), game.shown(), side);
        tally
    });
    egui::Grid::new("statistics").min_col_width(88.0).min_row_height(16.0).show(ui, |ui| {
        ui.label("");
        for side in Side::BOTH {
            ui.label(theme::strong(phrases::player(game.record(), side), 13.0));
        }
        ui.end_row();
        let mut row = |caption: String, figure: fn(&Tally) -> String| {
            ui.label(theme::note(caption));
            tallies.iter().for_each(|tally| _ = ui.label(figure(tally)));
            ui.end_row();
        };
        row(t!("stat-shots"), |tally| tally.shots.to_string());
        if tallies.iter().any(|tally| tally.pots_attempted > 0) {
            row(t!("stat-pots"), |tally| format!("{} / {}", tally.pots_made, tally.pots_attempted));
        }
        row(t!("stat-fouls"), |tally| tally.fouls.to_string());
        row(t!("stat-best-run"), |tally| tally.highest_break.to_string());
        row(t!("stat-average"), |tally| format!("{:.2}", f64::from(tally.points) / f64::from(tally.innings.max(1))));
    });
}
