//! The win chance as a graph, and the players' statistics.

use bevy_egui::egui::{self, Ui};
use egui_plot::{GridMark, HLine, Line, Plot, VLine};

use super::theme;
use crate::{
    gui::{game::Game, ui::phrases},
    rules::Side,
    session::{Record, Tally},
};

/// Plots the first player's chance before each turn. Returns the turn that was clicked on.
pub fn graph(ui: &mut Ui, record: &Record, chances: &[f64], marked: Option<usize>) -> Option<usize> {
    ui.label(theme::note(t!(
        "graph-title",
        player = phrases::player(record, Side::First),
        person = phrases::person(record, Side::First)
    )));
    let points: Vec<_> = chances.iter().enumerate().map(|(turn, chance)| [turn as f64, 100.0 * chance]).collect();
    let plot = Plot::new("odds")
        .height(84.0)
        .include_y(0.0)
        .include_y(100.0)
        .include_x(0.0)
        .include_x(8.0)
        .show_axes([false, true])
        .y_grid_spacer(|_| [0.0, 50.0, 100.0].map(|value| GridMark { value, step_size: 100.0 }).to_vec())
        .y_axis_formatter(|mark, _| format!("{}%", mark.value))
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
    egui::Grid::new("statistics")
        .spacing([14.0, 6.0])
        .min_col_width(ui.available_width() / 5.0 - 8.0)
        .min_row_height(16.0)
        .show(ui, |ui| {
            ui.label("");
            for side in Side::BOTH {
                ui.label(theme::strong(phrases::player(game.record(), side), 13.0));
            }
            ui.end_row();
            let mut row = |caption: String, figure: fn(&Tally) -> String| {
                let caption = ui.label(theme::note(caption));
                tallies.iter().for_each(|tally| _ = ui.label(figure(tally)));
                ui.end_row();
                caption
            };
            row(t!("stat-shots"), |tally| tally.shots.to_string());
            if tallies.iter().any(|tally| tally.pots_attempted > 0) {
                row(t!("stat-pots"), |tally| format!("{} / {}", tally.pots_made, tally.pots_attempted))
                    .on_hover_text(t!("about-stat-pots"));
            }
            row(t!("stat-fouls"), |tally| tally.fouls.to_string());
            if game.state().standing(Side::First).score.is_some() {
                row(t!("stat-best-run"), |tally| tally.highest_break.to_string());
                row(t!("stat-average"), |tally| {
                    format!("{:.2}", f64::from(tally.points) / f64::from(tally.innings.max(1)))
                });
            } else {
                row(t!("stat-in-a-row"), |tally| tally.highest_break.to_string());
            }
        });
}
