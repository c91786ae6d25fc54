//! A drill's scores by date, and entering one from a real table.

use bevy::prelude::default;
use bevy_egui::egui::{self, Ui};
use chrono::{Datelike, Days, NaiveDate};
use egui_plot::{GridMark, Line, Plot, Points};

use super::{theme, widgets};
use crate::{
    career::{Profile, Score},
    gui::career::Earned,
    platform,
};

/// The real scores that are listed, so that a slip can be taken back.
const LISTED: usize = 3;

#[derive(Default)]
pub struct Entry {
    points: u32,
    days_ago: u64,
    /// The score that has just been entered, until its row has been brought into view.
    new: Option<u64>,
}

pub fn show(ui: &mut Ui, entry: &mut Entry, drill: &str, top: u32, profile: &Profile) -> Option<Earned> {
    let (scores, today) = (profile.scores_at(drill), platform::local_time().date());
    ui.separator();
    if let Some(best) = scores.iter().filter_map(|score| score.points).max() {
        ui.label(t!("scores-so-far", count = scores.len(), best = best, top = top));
        graph(ui, &scores, top);
    }

    ui.label(theme::note(t!("real-score")));
    let day = today.checked_sub_days(Days::new(entry.days_ago)).unwrap_or(today);
    entry.points = entry.points.min(top);
    let row = |ui: &mut Ui| {
        entry.points -= u32::from(widgets::stepper(ui, "−", t!("fewer-points"), entry.points > 0));
        ui.add(crate::gui::ui::fields::number(&mut entry.points, "", 0..=top, |field| field));
        entry.points += u32::from(widgets::stepper(ui, "+", t!("more-points"), entry.points < top));
        ui.button(t!("enter-score")).clicked()
    };
    let is_entered = ui.horizontal(row).inner;
    ui.horizontal(|ui| {
        entry.days_ago += u64::from(widgets::stepper(ui, "‹", t!("day-before"), true));
        entry.days_ago -= u64::from(widgets::stepper(ui, "›", t!("day-after"), entry.days_ago > 0));
        ui.label(if entry.days_ago == 0 { t!("today") } else { day.to_string() });
    });
    let entered = || Score {
        id: platform::fresh_id(),
        drill: drill.into(),
        day,
        points: Some(entry.points),
        is_real: true,
        ..default()
    };
    let mut changed = is_entered.then(entered);
    entry.new = changed.as_ref().map(|score| score.id).or(entry.new);
    let real = profile.scores.iter().rev().filter(|score| score.drill == drill && score.is_real && !score.is_withdrawn);
    for score in real.take(LISTED) {
        ui.horizontal(|ui| {
            ui.label(
                egui::RichText::new(format!("{}  ·  {} / {top}", score.day, score.points.unwrap_or(0)))
                    .color(theme::SKY),
            );
            if ui.button(t!("take-back-score")).clicked() {
                changed = Some(Score { is_withdrawn: true, ..score.clone() });
            }
        });
        if entry.new.take_if(|id| *id == score.id).is_some() {
            ui.scroll_to_cursor(None);
        }
    }
    changed.map(|score| Earned(Profile { scores: vec![score], ..default() }))
}

/// Several on one day share it.
fn graph(ui: &mut Ui, scores: &[Score], top: u32) {
    let days = scores.chunk_by(|a, b| a.day == b.day).flat_map(|day| {
        let x = move |place: usize| {
            f64::from(day[0].day.num_days_from_ce()) + 0.8 * ((place as f64 + 0.5) / day.len() as f64 - 0.5)
        };
        day.iter()
            .enumerate()
            .map(move |(place, score)| (score.is_real, [x(place), score.points.unwrap_or(0).min(top).into()]))
    });
    let points = Vec::from_iter(days);
    let [first, last] = [points.first(), points.last()].map(|point| point.map_or(0, |(_, [x, _])| x.round() as i32));
    let step = (last - first) as usize / 3 + 1;
    let marks = move |_| {
        (first..=last).step_by(step).map(|day| GridMark { value: day.into(), step_size: 100.0 * step as f64 }).collect()
    };
    let date = |mark: GridMark, _: &_| {
        NaiveDate::from_num_days_from_ce_opt(mark.value as i32).map(|day| day.to_string()).unwrap_or_default()
    };
    let plot = Plot::new("scores")
        .height(120.0)
        .include_y(0.0)
        .include_y(top)
        .include_x(f64::from(first) - 0.5)
        .include_x(f64::from(last) + 0.5);
    let plot = plot
        .x_grid_spacer(marks)
        .x_axis_formatter(date)
        .show_x(false)
        .show_y(false)
        .show_grid([false, true])
        .grid_color(theme::LINE);
    plot.set_margin_fraction(egui::vec2(0.12, 0.08))
        .sense(egui::Sense::hover())
        .allow_scroll(false)
        .allow_zoom(false)
        .show(ui, |plot| {
            for (is_real, colour) in [(false, theme::BRASS), (true, theme::SKY)] {
                let own = Vec::from_iter(points.iter().filter(|point| point.0 == is_real).map(|point| point.1));
                plot.line(Line::new("", own.clone()).color(colour).width(2.0_f32));
                plot.points(Points::new("", own).color(colour).radius(3.0_f32));
            }
        });
    ui.horizontal(|ui| {
        ui.label(theme::note(format!("● {}", t!("played-here"))).color(theme::BRASS));
        ui.label(theme::note(format!("● {}", t!("played-for-real"))).color(theme::SKY));
    });
}
