//! The coach's panel and its marks on the table.

mod figures;
mod marks;
mod review;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Interface, theme, widgets};
use crate::{
    ai::Level,
    coach::can_review,
    gui::{
        coach::{Odds, Reviewing},
        game::Game,
        intent::Intent,
        settings::{Coaching, Settings},
        states::SidePanel,
        words::named,
    },
    names::Named,
};
pub use figures::statistics;
pub use marks::{draw_candidates, draw_cloud, draw_heat};

pub fn show(
    mut interface: Interface,
    (game, odds): (Res<Game>, Res<Odds>),
    (reviewing, settings): (Option<Res<Reviewing>>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let mut options = settings.coach;
    let is_pool = can_review(&game.record().start);
    let (title, closing) = if reviewing.is_some() {
        (t!("review"), Intent::CloseReview)
    } else {
        (t!("coach"), Intent::TogglePanel(SidePanel::Coach))
    };
    let is_closed = interface.side_panel("coach", title, |ui| {
        if let Some(reviewing) = &reviewing {
            return review::show(ui, reviewing, game.original(), &mut intents);
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            choose_help(ui, &mut options, &game, is_pool);
            if is_pool && (options.win_chance || !game.record().has_human()) {
                let chances: Vec<_> = odds.up_to(game.shown()).collect();
                intents.write_batch(figures::graph(ui, game.record(), &chances, None).map(Intent::ReplayTurn));
            }
            figures::statistics(ui, &game);
            if is_pool {
                let button = egui::Button::new(t!("review-game")).min_size(egui::vec2(ui.available_width(), 30.0));
                intents.write_batch(ui.add_enabled(game.shown() > 0, button).clicked().then_some(Intent::Review));
            }
            widgets::follow_focus(ui);
        });
    });
    intents.write_batch(is_closed.then_some(closing));
    intents.write_batch(settings.change(|settings| settings.coach = options));
}

fn choose_help(ui: &mut Ui, options: &mut Coaching, game: &Game, is_pool: bool) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let thinking = if game.record().has_human() { &mut options.thinking_in_play } else { &mut options.thinking };
    widgets::tick(ui, thinking, t!("show-thinking"));
    if game.record().has_human() {
        widgets::tick(ui, &mut options.forecast, t!("show-forecast"));
        widgets::tick(ui, &mut options.heat_map, t!("show-heat-map"));
        ui.add_enabled_ui(is_pool, |ui| widgets::tick(ui, &mut options.win_chance, t!("show-win-chance")));
        let levels = Level::ALL.iter().copied().filter(|&level| level != Level::Greedy);
        widgets::options(ui, t!("your-level"), &mut options.level, levels, |level| named("seat", level.name()));
        ui.label(theme::note(t!("coach-note")));
    }
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(6.0);
}
