//! The few buttons that are always in view, and the sheet that one of them opens, which has the rest.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Named, Side};
use ghostball_server::Phrase;

use super::{
    Interface, phrases, theme,
    tool::{Page, Tool},
    tools::Toolbox,
};
use crate::{
    gui::{
        intent::{Intent, Meeting, Playing},
        settings::Settings,
        ui::last_click::LastClick,
        words::named,
    },
    play::{Record, Seat},
};

const TILE: egui::Vec2 = vec2(80.0, 56.0);

/// The page of the sheet, and what the tool that opened it would do.
#[derive(Default)]
pub struct Asked(Page, Intent);

pub fn show(
    mut interface: Interface,
    tools: Toolbox,
    (settings, last_click): (Res<Settings>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
    mut asked: Local<Asked>,
) {
    let more = Tool::new('☰', t!("more"), "", Intent::Nothing);
    let in_view = [Some(more), tools.lab(), tools.of_the_moment(), Some(tools.view())];
    // Nothing takes an empty slot's place, so a tap that comes too late does no harm there.
    if let Some(empty) = in_view.iter().rposition(Option::is_none) {
        interface.free.places.spare = interface.free.places.slots[empty];
    }
    for (slot, tool) in in_view.into_iter().enumerate() {
        let (place, Some(tool)) = (interface.free.places.slots[slot], tool) else { continue };
        interface.float(&format!("tool {slot}"), place, egui::Layout::default(), |ui| {
            ui.painter().rect_filled(place, 8, theme::VEIL);
            let button = tool.show(ui, place.size());
            if slot > 0 {
                intents.write_batch(button.clicked().then_some(tool.intent));
                return;
            }
            let sheet = egui::Popup::menu(&button)
                .style(egui::style::StyleModifier::default())
                .frame(theme::card().inner_margin(6));
            let shown = sheet.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
                let wish = match (&asked.0, &tools.game) {
                    (Page::Players, Some(game)) => choose_seat(ui, game.record(), &settings),
                    (Page::Phrases, _) => choose_phrase(ui, &last_click),
                    (Page::Question(words), _) => confirm(ui, words, &asked.1),
                    _ => offer(ui, &tools, &mut asked),
                };
                wish.inspect(|_| ui.close())
            });
            match shown {
                Some(shown) => _ = intents.write_batch(shown.inner),
                None => *asked = default(),
            }
        });
    }
}

/// A tool that cannot be used just now keeps its place.
fn offer(ui: &mut Ui, tools: &Toolbox, asked: &mut Asked) -> Option<Intent> {
    let mut wish = None;
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    for row in [tools.for_the_shot(), tools.for_the_game(), tools.for_the_rest(), tools.for_sending()] {
        ui.horizontal(|ui| {
            for tool in row.into_iter().flatten().filter(|tool| tool.show(ui, TILE).clicked()) {
                match tool.page {
                    Page::Tools => wish = Some(tool.intent),
                    page => *asked = Asked(page, tool.intent),
                }
            }
        });
    }
    wish
}

/// The button that goes through with it is below the tools that ask, so that a double click loses nothing.
fn confirm(ui: &mut Ui, [warning, answer]: &[String; 2], intent: &Intent) -> Option<Intent> {
    ui.set_width(4.0 * TILE.x);
    ui.scope(|ui| {
        ui.set_min_height(2.0 * TILE.y);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.label(warning));
    });
    let [goes_through, plays_on] =
        [(answer.clone(), theme::BAD), (t!("play-on"), theme::IVORY)].map(|(text, colour)| {
            ui.add(egui::Button::new(egui::RichText::new(text).color(colour)).stroke((1.0, colour))).clicked()
        });
    goes_through.then(|| intent.clone()).or(plays_on.then_some(Intent::Nothing))
}

fn choose_phrase(ui: &mut Ui, last_click: &LastClick) -> Option<Intent> {
    let mut wish = None;
    for row in Phrase::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for &phrase in row {
                let button = egui::Button::new(named("phrase", phrase.name())).min_size(vec2(TILE.x * 1.5, 40.0));
                let response = ui.add(button);
                if response.clicked() && !last_click.is_repeated_on(&response) {
                    wish = Some(Meeting::Say(phrase).into());
                }
            }
        });
    }
    wish
}

/// Either side can be taken over from the computer, or handed to it.
fn choose_seat(ui: &mut egui::Ui, record: &Record, settings: &Settings) -> Option<Intent> {
    let mut wish = None;
    for side in Side::BOTH {
        let (player, person) = (phrases::player(record, side), phrases::person(record, side));
        let (text, seat) = match record.seat(side) {
            Seat::Human => match record.stand_in(side) {
                Some(earlier) => (
                    t!("hand-back", player = player, person = person, to = phrases::name(record, earlier)),
                    record.lineup[earlier].player.seat,
                ),
                None => (
                    t!("hand-over", player = player, person = person),
                    Seat::Ai(settings.new_game.watched[side.index()]),
                ),
            },
            Seat::Ai(_) | Seat::Remote | Seat::Bot => (t!("take-over", player = player), Seat::Human),
        };
        if ui.button(text).clicked() {
            wish = Some(Playing::Reseat(side, seat).into());
        }
    }
    wish
}
