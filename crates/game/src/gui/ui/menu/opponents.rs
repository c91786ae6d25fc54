//! Choosing a computer player: a level or one of the ladder's characters, and its own settings.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use ghostball_rules::{GameKind, Named};

use super::{fields, row, theme};
use crate::{
    ai::{Computer, Level, Settings},
    gui::{
        ui::{phrases, robot},
        words::named,
    },
    play::{Player, Rung},
};

pub fn name(player: Computer) -> String {
    let name = named("seat", player.level.name());
    if phrases::own_settings(player).is_some() { t!("tuned", name = name) } else { name }
}

/// By its own name, if it has one.
pub fn called(player: &Player) -> String {
    player.name.get().map(String::from).or(player.computer().map(name)).unwrap_or_default()
}

/// With the name of the ladder's character that it is, if any.
pub fn character(player: Computer) -> Player {
    let name = Rung::of(player).and_then(|rung| phrases::opponent(Some(rung)).try_into().ok());
    Player::from(player).called(name.unwrap_or_default())
}

/// From the levels, or from the characters on the `ladder` of a game. Another level starts from its own settings.
pub fn choose(ui: &mut Ui, level: &mut Level, settings: &mut Settings, is_tuning: &mut bool, ladder: Option<GameKind>) {
    let mut player = settings.player(*level);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.selectable_value(is_tuning, false, if ladder.is_some() { t!("character") } else { t!("level") });
        ui.selectable_value(is_tuning, true, t!("fine-tune"));
        if *settings != Settings::default() && ladder.and(Rung::of(player)).is_none() {
            ui.label(theme::note(t!("is-tuned")).color(theme::BRASS));
        }
    });
    match ladder {
        _ if *is_tuning => tune(ui, &mut player),
        Some(game) => characters(ui, game, &mut player),
        None => list(ui, &mut player),
    }
    (*level, *settings) = (player.level, Settings::of(&player));
}

fn characters(ui: &mut Ui, game: GameKind, chosen: &mut Computer) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for rung in Rung::ladder(game).into_iter().rev() {
        let (_, response) = robot::tile(ui, Some(rung), rung.rating(game), rung.player() == *chosen);
        if response.on_hover_text(named("manner", rung.name())).clicked() {
            *chosen = rung.player();
        }
    }
}

/// A slider covers the useful values, and any that is allowed can be typed.
fn tune(ui: &mut Ui, player: &mut Computer) {
    let (mut noise, usual) = (player.noise(), Computer::new(player.level));
    ui.spacing_mut().slider_width = ui.available_width() - 76.0;
    let mut setting = |caption, note, value: &mut f64, useful: RangeInclusive<f64>, allowed| {
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.label(theme::strong(caption, 14.0));
            ui.add(fields::number(value, "", allowed, |field| field.speed(0.01).max_decimals(3)));
        });
        if let (_, Some(slid)) = fields::slider(ui, *value, useful, |slider| slider.step_by(0.1).trailing_fill(true)) {
            *value = (10.0 * slid).round() / 10.0;
        }
        ui.add(egui::Label::new(theme::note(note)).halign(egui::Align::Min));
    };
    setting(t!("noise"), t!("about-noise", usual = usual.noise()), &mut noise, 0.0..=6.0, Settings::NOISES);
    setting(t!("budget"), t!("about-budget"), &mut player.budget, 0.1..=5.0, Settings::BUDGETS);
    setting(t!("taste"), t!("about-taste"), &mut player.safety, Settings::SAFETIES, Settings::SAFETIES);
    setting(t!("banks"), t!("about-banks"), &mut player.banks, Settings::BANKS, Settings::BANKS);
    setting(t!("doubt"), t!("about-doubt"), &mut player.doubt, Settings::DOUBTS, Settings::DOUBTS);
    player.noise = Some(noise);
    ui.add_space(6.0);
    if ui.horizontal(|ui| ui.button(t!("as-usual", level = name(usual)))).inner.clicked() {
        *player = usual;
    }
}

fn list(ui: &mut Ui, chosen: &mut Computer) {
    let ladder: Vec<_> = Level::ALL.iter().copied().filter(|&level| level != Level::Greedy).collect();
    ui.spacing_mut().item_spacing.y = 2.0;
    for (rung, &level) in ladder.iter().enumerate() {
        let place = offer(ui, level, chosen);
        // Its strength, as the bars of a signal.
        for bar in 0..ladder.len() {
            let foot = place.center() + vec2(5.0 * bar as f32 - 12.0, 10.0);
            let colour = if bar <= rung { theme::BRASS } else { theme::LINE };
            ui.painter().rect_filled(Rect::from_two_pos(foot, foot + vec2(3.5, -4.0 * (bar + 1) as f32)), 1, colour);
        }
    }
    ui.add_space(8.0);
    ui.label(theme::note(t!("not-a-level")));
    let place = offer(ui, Level::Greedy, chosen);
    ui.painter().text(place.center(), Align2::CENTER_CENTER, '📐', theme::bold(18.0), theme::MUTED);
}

fn offer(ui: &mut Ui, level: Level, chosen: &mut Computer) -> Rect {
    let (place, response) =
        row(ui, named("seat", level.name()), Some(named("about", level.name())), level == chosen.level);
    if response.clicked() && level != chosen.level {
        *chosen = Computer::new(level);
    }
    place
}
