//! The win chance as a graph, and the players' statistics.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use egui_plot::{GridMark, HLine, Line, Plot, VLine};
use ghostball_rules::{PlayerId, Side, Tally};

use super::{Interface, theme};
use crate::{
    gui::{game::Game, intent::Intent, states::SidePanel, table::Tabletop, ui::phrases},
    play::{Record, interval},
};

const GAP: f32 = 8.0;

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
        .include_x(if record.is_over() { 1.0 } else { 8.0 })
        .show_axes([false, true])
        .y_grid_spacer(|_| [0.0, 50.0, 100.0].map(|value| GridMark { value, step_size: 100.0 }).to_vec())
        .y_axis_formatter(|mark, _| format!("{}%", mark.value))
        .y_axis_min_width(40.0)
        .show_grid(false);
    let shown = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false).show(ui, |plot| {
        plot.hline(HLine::new("", 50.0).color(theme::LINE));
        plot.line(Line::new("", points).color(theme::BRASS).fill(50.0_f32));
        marked.into_iter().for_each(|turn| plot.vline(VLine::new("", turn as f64 + 0.5).color(theme::IVORY)));
        plot.pointer_coordinate()
    });
    shown.inner.filter(|_| shown.response.clicked()).map(|point| point.x as usize)
}

/// The page of statistics: this game's, and those of its match.
pub fn show(
    mut interface: Interface,
    (game, tabletop): (Res<Game>, Res<Tabletop>),
    mut intents: MessageWriter<Intent>,
) {
    intents.write_batch(interface.tab(SidePanel::Statistics, |ui| {
        let record = game.record();
        let turns = if game.has_replayed_the_end(&tabletop) { record.turns.len() } else { game.shown() };
        table(ui, t!("this-game"), record, &record.tallies(turns), false);
        ui.add_space(10.0);
        if !has_earlier_figures(record) {
            ui.label(theme::note(t!("adds-up")));
            return;
        }
        let totals = record.match_tallies(turns);
        table(ui, t!("all-games"), record, &totals, true);
        // Games that others have played say nothing of these two.
        if let [first, second] = columns(record, &totals)[..] {
            let games = totals[first].wins.saturating_add(totals[second].wins);
            let [low, high] = interval(totals[first].wins, games).map(phrases::percent);
            ui.label(theme::note(t!("true-share", player = phrases::name(record, first), low = low, high = high)));
        }
    }));
}

fn has_earlier_figures(record: &Record) -> bool {
    record.lineup.iter().any(|player| player.earlier != Tally::default())
}

/// For the card at the end of a game, or of its match.
pub fn statistics(ui: &mut Ui, record: &Record) {
    let turns = record.turns.len();
    if record.has_more() || !record.race.is_match() || !has_earlier_figures(record) {
        table(ui, t!("this-game"), record, &record.tallies(turns), false);
    } else {
        table(ui, t!("all-games"), record, &record.match_tallies(turns), false);
    }
}

/// Those who are seated or have played, side by side.
fn columns(record: &Record, tallies: &[Tally]) -> Vec<PlayerId> {
    let mut shown =
        Vec::from_iter((0..tallies.len()).filter(|id| record.seated.contains(id) || tallies[*id] != Tally::default()));
    shown.sort_by_key(|&id| record.lineup[id].side.index());
    shown
}

/// `is_in_full` adds what means little in one game.
pub fn table(ui: &mut Ui, title: String, record: &Record, tallies: &[Tally], is_in_full: bool) {
    let (shown, width) = (columns(record, tallies), ui.available_width().min(420.0));
    let column = 0.62 * width / shown.len() as f32 - GAP;
    let mut line = |caption: RichText, text: &dyn Fn(PlayerId) -> RichText| {
        let cells = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let caption = cell(ui, 0.38 * width, caption);
            shown.iter().for_each(|&id| _ = cell(ui, column, text(id)));
            caption
        };
        ui.with_layout(Layout::left_to_right(Align::Min), cells).inner
    };
    line(theme::strong(title, 13.0).color(theme::BRASS), &|id| theme::strong(phrases::name(record, id), 13.0));
    let mut row = |caption: String, figure: &dyn Fn(&Tally) -> String| {
        line(theme::note(caption), &|id| figure(&tallies[id]).into())
    };
    let share = |hits: u32, tries: u32| match tries {
        1.. if is_in_full => format!("{hits} / {tries}\n{}", phrases::percent(f64::from(hits) / f64::from(tries))),
        _ => format!("{hits} / {tries}"),
    };
    let has_points = record.start.standing(Side::First).score.is_some();
    if is_in_full {
        row(t!("stat-wins"), &|tally| tally.wins.to_string());
    }
    if is_in_full && !has_points {
        row(t!("stat-runs"), &|tally| share(tally.break_and_runs, tally.breaks));
    }
    row(t!("stat-shots"), &|tally| tally.shots.to_string());
    if tallies.iter().any(|tally| tally.pots_attempted > 0) {
        row(t!("stat-pots"), &|tally| share(tally.pots_made, tally.pots_attempted))
            .on_hover_text(t!("about-stat-pots"));
    }
    row(t!("stat-fouls"), &|tally| tally.fouls.to_string());
    if has_points {
        row(t!("stat-best-run"), &|tally| tally.highest_break.to_string());
        row(t!("stat-average"), &|tally| format!("{:.2}", f64::from(tally.points) / f64::from(tally.innings.max(1))));
    } else {
        row(t!("stat-in-a-row"), &|tally| tally.highest_break.to_string());
    }
}

fn cell(ui: &mut Ui, width: f32, text: RichText) -> egui::Response {
    let label = |ui: &mut Ui| {
        ui.set_width(width);
        ui.add(egui::Label::new(text).wrap())
    };
    ui.vertical(label).inner
}
