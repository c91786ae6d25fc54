//! Choosing how a match is won: its games, a handicap, and who breaks.

use bevy_egui::egui::{self, Ui};
use ghostball_rules::{Breaks, Named, RaceTo};

use super::{rules::count, theme, widgets};
use crate::gui::{settings::NewGame, words::named};

const MOST: u16 = *RaceTo::GAMES.end() as u16;

pub fn longest(setup: &NewGame) -> u32 {
    setup.race().0.into_iter().fold(1, u32::max)
}

/// The games to win, and beside them a button for the rest, with whatever `handicap` offers.
pub fn choose(ui: &mut Ui, setup: &mut NewGame, has_handicap: bool, handicap: impl FnOnce(&mut Ui, &mut NewGame)) {
    let mut games = longest(setup) as u16;
    count(ui, t!("race-to"), &mut games, MOST);
    if u32::from(games) != longest(setup) {
        setup.race_to = u32::from(games).into();
    }
    let terms = [
        has_handicap.then(|| if setup.race().is_even() { t!("handicap") } else { setup.race().to_string() }),
        setup.lag.then(|| t!("lag")),
        (setup.breaks == Breaks::Winner).then(|| t!("winner-breaks")),
    ];
    let terms = Vec::from_iter(terms.into_iter().flatten());
    let text = if terms.is_empty() { t!("handicap-and-break") } else { terms.join(" · ") };
    let button = egui::Button::new(egui::RichText::new(text).size(12.5)).selected(!terms.is_empty());
    let button = ui.add(button.truncate());
    // The button grows with its terms and may go to the next line, but the sheet stays under the pointer.
    let id = ui.id().with("terms");
    if button.clicked() {
        ui.data_mut(|data| data.insert_temp(id, button.rect));
    }
    let anchor = ui.data(|data| data.get_temp(id)).unwrap_or(button.rect);
    let sheet = egui::Popup::menu(&button)
        .anchor(anchor)
        .style(egui::style::StyleModifier::default())
        .frame(theme::card().inner_margin(12));
    sheet.id(id).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(330.0);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            handicap(ui, setup);
            widgets::options(ui, t!("who-breaks"), &mut setup.breaks, Breaks::ALL.iter().copied(), |breaks| {
                named("breaks", breaks.name())
            });
            widgets::tick(ui, &mut setup.lag, t!("lag-for-break"));
            ui.button(t!("done")).clicked().then(|| ui.close());
        });
    });
}

/// Each player's own number, and a fair race if both have `ratings`.
pub fn choose_handicap(ui: &mut Ui, setup: &mut NewGame, names: [String; 2], ratings: Option<[f64; 2]>) {
    for (side, name) in names.into_iter().enumerate() {
        let mut games = setup.race().0[side] as u16;
        ui.push_id(side, |ui| ui.horizontal(|ui| count(ui, t!("games-for", player = name), &mut games, MOST)));
        setup.race_to.0[side] = games.into();
    }
    if let Some([first, second]) = ratings {
        // A single game cannot be shared out.
        let fair = RaceTo::fair(longest(setup).max(3), first - second);
        let text = t!("fair-race", first = fair.0[0], second = fair.0[1]);
        ui.horizontal(|ui| {
            if ui.add(egui::Button::new(text).selected(fair == setup.race())).clicked() {
                setup.race_to = fair;
            }
            ui.label(theme::note(t!("by-ratings", first = first, second = second)));
        });
    }
}
