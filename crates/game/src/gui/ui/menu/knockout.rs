//! The page that enters a knockout.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Name, State as Position};

use super::{Interface, fields, heading, opponents, physics::Physics, race, rules, scrolling, theme, widgets};
use crate::{
    career::Rating,
    gui::{
        career::Career,
        files::OwnPresets,
        intent::{Intent, Organising},
        settings::{Settings, Tunings},
        words::named,
    },
    platform,
    play::{Entrant, Knockout, Player, Seat},
};

const MOST_GUESTS: usize = 7;

#[derive(Default)]
pub struct EntryForm {
    is_large: bool,
    has_handicaps: bool,
    /// The others who play at this screen.
    guests: Vec<Name>,
    physics: Physics,
}

pub fn show(
    mut interface: Interface,
    (settings, presets, tunings, career): (Res<Settings>, Res<OwnPresets>, Res<Tunings>, Res<Career>),
    mut intents: MessageWriter<Intent>,
    mut form: Local<EntryForm>,
) {
    let (mut setup, mut own) = (settings.new_game, settings.name.clone());
    interface.fixed_page(740.0, |ui| {
        heading(ui, t!("enter-knockout"), &mut intents);
        ui.allocate_ui(vec2(ui.available_width(), (ui.available_height() - 56.0).min(560.0)), |ui| {
            scrolling(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    rules::choose(left, &mut setup, &settings, |ui, setup| {
                        race::choose(ui, setup, form.has_handicaps, |ui, _| {
                            widgets::tick(ui, &mut form.has_handicaps, t!("handicap-by-rating"));
                            ui.label(theme::note(t!("about-handicaps")));
                        })
                    });
                    form.physics.choose(left, &presets, &tunings, setup.table());
                    choose_field(right, &mut form, &mut own);
                })
            });
        });
        let start = widgets::main_button(ui, t!("make-the-draw"), vec2(ui.available_width(), 46.0));
        widgets::focus_by_default(&start);
        if start.clicked() {
            let (physics, table) = (form.physics.tuning(&presets, &tunings, setup.table()), setup.table());
            let knockout = Knockout {
                id: platform::fresh_id(),
                draw: Vec::new(),
                games_to_win: race::longest(&setup),
                has_handicaps: form.has_handicaps,
                rack: Position { table: physics.table(table), ..setup.rack(0) }.new_game(0, default()),
                physics: ghostball_rules::Tuning::of(&physics.constants(table)).with_table(physics.table(table)),
            };
            let locals = locals(&own, career.rating(setup.game), &form.guests);
            let drawn = knockout
                .drawn(Knockout::SIZES[usize::from(form.is_large)], locals, |rung| opponents::character(rung.player()));
            intents.write(Organising::Draw(Box::new(drawn)).into());
        }
    });
    intents.write_batch(settings.change(|settings| (settings.new_game, settings.name) = (setup, own)));
}

/// A guest is rated as a newcomer. Of two or more, each has a name.
fn locals(own: &Name, rating: Rating, guests: &[Name]) -> Vec<Entrant> {
    let rated = [(own, rating)].into_iter().chain(guests.iter().map(|guest| (guest, Rating::default())));
    let entrant = |((name, rating), number): ((&Name, Rating), usize)| {
        let numbered = || Name::within(&t!("numbered-seat", seat = named("seat", "human"), number = number));
        let name = if name.is_empty() && !guests.is_empty() { numbered() } else { name.clone() };
        Entrant { player: Player::from(Seat::Human).called(name), rating: rating.value() }
    };
    rated.zip(1..).map(entrant).collect()
}

fn choose_field(ui: &mut Ui, form: &mut EntryForm, own: &mut Name) {
    widgets::options(ui, t!("field-size"), &mut form.is_large, [false, true], |is_large| {
        t!("player-count", count = Knockout::SIZES[usize::from(is_large)])
    });
    ui.add(egui::Label::new(theme::note(t!("about-field"))).halign(egui::Align::Min));
    ui.add_space(6.0);
    ui.label(theme::note(t!("at-this-screen")));
    fields::name(ui, own, t!("your-name"), ui.available_width());
    ui.horizontal(|ui| {
        if ui.add_enabled(form.guests.len() < MOST_GUESTS, egui::Button::new(t!("add-player"))).clicked() {
            form.guests.push(default());
        }
        if ui.add_enabled(!form.guests.is_empty(), egui::Button::new(t!("remove-player"))).clicked() {
            form.guests.pop();
        }
    });
    for (guest, number) in form.guests.iter_mut().zip(2..) {
        ui.push_id(number, |ui| fields::name(ui, guest, t!("name-of", number = number), ui.available_width()));
    }
}
