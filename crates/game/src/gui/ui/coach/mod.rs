//! The coach's panel and its marks on the table.

mod directions;
mod figures;
mod map;
mod marks;
mod pattern;
mod review;
mod search;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
pub use directions::draw_sight;
pub use figures::{show as show_statistics, statistics, table as statistics_table};
use ghostball_rules::{Named, Request, Tuning};
pub use marks::{draw_candidates, draw_cloud, draw_heat, draw_miss, draw_reviewed};
pub use search::{Pointed, show as show_search};

use super::{Interface, swipes, theme, widgets};
use crate::{
    ai::Level,
    formats::course,
    gui::{
        career::Career,
        coach::{Advice, Odds, Reviewing},
        game::Game,
        intent::{Asking, Filing, Going, Intent, Playing},
        settings::{Coaching, Settings},
        states::SidePanel,
        words::named,
    },
    play::{Goal, Seat},
};

impl Interface<'_, '_> {
    /// One of the coach's tabs.
    fn tab(&mut self, open: SidePanel, contents: impl FnOnce(&mut Ui)) -> Option<Intent> {
        let mut chosen = open;
        let is_closed = self.side_panel("coach", t!("coach"), |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (tab, name) in
                    SidePanel::OF_THE_COACH.into_iter().zip([t!("advice"), t!("search"), t!("statistics")])
                {
                    ui.selectable_value(&mut chosen, tab, name);
                }
            });
            swipes::scroll_area(ui).id_salt(open).auto_shrink(false).show(ui, |ui| {
                contents(ui);
                widgets::follow_focus(ui);
            });
        });
        (is_closed || chosen != open).then_some(Going::TogglePanel(chosen).into())
    }
}

pub fn show(
    mut interface: Interface,
    (game, odds, career, advice): (Res<Game>, Res<Odds>, Res<Career>, Res<Advice>),
    (reviewing, settings): (Option<Res<Reviewing>>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    if let Some(reviewing) = &reviewing {
        let is_low = interface.free.places.is_low;
        let contents = |ui: &mut Ui| review::show(ui, reviewing, game.original(), &career, is_low, &mut intents);
        if interface.side_panel("coach", t!("review"), contents) {
            intents.write(Asking::CloseReview.into());
        }
        return;
    }
    let mut options = settings.coach;
    let wish = interface.tab(SidePanel::Coach, |ui| {
        directions::show(ui, &advice);
        let hint = advice.hint.as_ref().filter(|hint| hint.planning.player.doubt > 0.0);
        if let Some(hint) = hint {
            let (Request { state, constants, .. }, button) =
                (&hint.planning.request, egui::Button::new(t!("practise-ten-times")));
            let goal = if hint.chosen().is_to_score() { Goal::Pot } else { Goal::Safety };
            if ui.add(button.min_size(egui::vec2(ui.available_width(), 30.0))).clicked() {
                let drill = course::to_bytes(goal, &Tuning::of(constants), [&(state.clone().without_seeds(), None); 2]);
                intents.write(Filing::AddDrill(t!("own-position"), drill).into());
            }
        } else if game.is_waiting() && game.seat() == Seat::Human && game.state().awaits_shot() {
            let button = egui::Button::new(t!("for-real-table")).min_size(egui::vec2(ui.available_width(), 30.0));
            intents.write_batch(ui.add(button).clicked().then_some(Asking::ForRealTable.into()));
        }
        let button = egui::Button::new(t!("review-game")).min_size(egui::vec2(ui.available_width(), 30.0));
        let has_shots = game.record().shots().next().is_some();
        intents.write_batch(ui.add_enabled(has_shots, button).clicked().then_some(Asking::Review.into()));
        choose_help(ui, &mut options, &game, career.level(game.state().game()));
        if options.win_chance || !game.record().has_human() {
            let chances: Vec<_> = odds.up_to(game.shown()).collect();
            intents.write_batch(
                figures::graph(ui, game.record(), &chances, None).map(Playing::ReplayTurn).map(Intent::from),
            );
        }
    });
    intents.write_batch(wish.into_iter().chain(settings.change(|settings| settings.coach = options)));
}

fn choose_help(ui: &mut Ui, options: &mut Coaching, game: &Game, rated: Option<Level>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let thinking = if game.record().has_human() { &mut options.thinking_in_play } else { &mut options.thinking };
    widgets::tick(ui, thinking, t!("show-thinking"));
    if game.record().has_human() {
        widgets::tick(ui, &mut options.forecast, t!("show-forecast"));
        widgets::tick(ui, &mut options.heat_map, t!("show-heat-map"));
        widgets::tick(ui, &mut options.win_chance, t!("show-win-chance"));
        let levels = Level::ALL.iter().copied().filter(|&level| level != Level::Greedy);
        // No level stands for the rating's.
        let shown = Some(options.level).filter(|_| rated.is_none() || !options.follows_rating);
        let (mut chosen, all) = (shown, rated.map(|_| None).into_iter().chain(levels.map(Some)));
        widgets::options(ui, t!("your-level"), &mut chosen, all, |level| {
            let name = named("seat", level.or(rated).unwrap_or(options.level).name());
            if level.is_some() { name } else { t!("from-rating", level = name) }
        });
        if chosen != shown {
            (options.level, options.follows_rating) = (chosen.unwrap_or(options.level), chosen.and(rated).is_none());
        }
        ui.label(theme::note(t!("coach-note")));
    }
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(6.0);
}
