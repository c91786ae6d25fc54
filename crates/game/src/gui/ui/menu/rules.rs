//! Choosing a game and its house rules.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Calls, GameKind, LOOSEST_RACK, Named, RuleSet, TIGHT_RACK};

use super::{fields, theme, widgets, writing};
use crate::{
    gui::{
        settings::{NewGame, Settings},
        ui::miniature::Miniature,
        words::named,
    },
    look::Cloth,
};

/// Each game as its rack.
fn choose_game(ui: &mut Ui, chosen: &mut GameKind, cloth: Cloth) {
    static RACKS: LazyLock<Vec<ghostball_rules::State>> =
        LazyLock::new(|| GameKind::ALL.iter().map(|&game| ghostball_rules::State::new(game, 1)).collect());
    ui.label(theme::note(t!("game")));
    let width = ((ui.available_width() - 14.0) / 5.0).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for rack in RACKS.iter() {
            let name = named("game", rack.game().name());
            let (rect, response) = widgets::tile(ui, vec2(width, 0.56 * width + 36.0), &name, rack.game() == *chosen);
            let (picture, caption) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - 34.0);
            Miniature::of_table(ui.painter(), picture, &rack.table, cloth).balls(rack, None);
            writing::lines(ui, caption, &[(name, theme::bold(12.0), theme::IVORY)]);
            if response.clicked() {
                *chosen = rack.game();
            }
        }
    });
}

/// `games` asks how many are played.
pub fn choose(ui: &mut Ui, setup: &mut NewGame, settings: &Settings, games: impl FnOnce(&mut Ui, &mut NewGame)) {
    choose_game(ui, &mut setup.game, settings.cloth);
    let rules = setup.game.rules();
    if rules.tables().len() > 1 {
        setup.table = setup.table();
        widgets::options(ui, t!("table"), &mut setup.table, rules.tables().iter().copied(), |table| {
            named("table", table.name())
        });
    }
    if rules.has_calls() {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.label(theme::note(t!("rule-set")));
            if widgets::segments(ui, &mut setup.rules, RuleSet::ALL, |rules| named("rule-set", rules.name())) {
                let book = setup.rules.book();
                (setup.calls, setup.breaks) = (book.calls, book.breaks.unwrap_or(setup.breaks));
            }
        });
        widgets::options(ui, t!("calls"), &mut setup.calls, Calls::ALL.iter().copied(), |calls| {
            named("calls", calls.name())
        });
    }
    ui.add_space(6.0);
    row_of_fields(ui, "counts", |ui| {
        games(ui, setup);
        ui.end_row();
        if rules.usual_points().is_some() {
            count(ui, t!("points-to-win"), setup.points(), 1000);
            ui.end_row();
        }
        if rules.has_innings() {
            count(ui, t!("most-innings"), &mut setup.most_innings, 1000);
        }
    });
    if rules.has_pack() {
        let racks = [("tight", TIGHT_RACK), ("ordinary", 0.3e-3), ("sloppy", 1e-3)];
        let name = |gap| named("rack", racks.iter().find(|rack| rack.1 == gap).map_or("tight", |rack| rack.0));
        widgets::options(ui, t!("rack"), &mut setup.rack_gap, racks.map(|(_, gap)| gap), name);
        if !settings.exact_numbers && racks.iter().any(|&(_, gap)| gap == setup.rack_gap) {
            return;
        }
        row_of_fields(ui, "rack gap", |ui| {
            ui.label(theme::note(t!("rack-gap")));
            let mut millimetres = 1e3 * setup.rack_gap;
            let gap = fields::number(&mut millimetres, "mm", 0.0..=1e3 * LOOSEST_RACK, |field| {
                field.speed(0.005).max_decimals(3).suffix(" mm")
            });
            ui.add(gap).on_hover_text(t!("about-rack-gap"));
            if millimetres != 1e3 * setup.rack_gap {
                setup.rack_gap = millimetres / 1e3;
            }
        });
    }
}

/// A number from 1 to `most`, with minus and plus.
pub fn count(ui: &mut Ui, caption: String, value: &mut u16, most: u16) {
    ui.label(theme::note(caption));
    ui.spacing_mut().item_spacing.x = 3.0;
    let less = widgets::stepper(ui, "−", t!("less"), *value > 1);
    ui.add(fields::number(value, "", 1..=most, |field| field.speed(0.1)));
    let more = widgets::stepper(ui, "+", t!("greater"), *value < most);
    *value = value.saturating_add(more.into()).saturating_sub(less.into());
}

/// It has an id of its own, so that a click which adds or removes a row above it loses nothing that was being typed.
fn row_of_fields(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new(name)), |ui| ui.horizontal_wrapped(contents));
}
