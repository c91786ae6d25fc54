//! The bottom bar of a game when no human is aiming: a choice, the result, or the pace.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{Interface, theme, widgets};
use crate::{
    coach::can_review,
    gui::{game::Game, input::Device, intent::Intent, states::Screen, table::Pace, words::named},
    names::Named,
    rules::{self, Offer},
    session::Seat,
};

/// Every bottom bar is this tall, so that the table keeps its place from one turn to the next.
const HEIGHT: f32 = 76.0;

impl Interface<'_, '_> {
    /// The bottom bar, with its contents in a centred row.
    pub(super) fn bar(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.panel("bar", egui::Panel::bottom, HEIGHT, theme::frame(10, 4), |ui| {
            widgets::centred_row(ui, "bar", contents)
        });
    }
}

pub fn show(
    mut interface: Interface,
    (game, pace): (Option<Res<Game>>, Res<Pace>),
    device: Res<Device>,
    mut intents: MessageWriter<Intent>,
) {
    let mut wish = None;
    interface.bar(|ui| match game.as_deref().map(|game| (game.state().stage, game)) {
        Some((rules::Stage::Choice(offer), game)) if game.seat() == Seat::Human => wish = choose(ui, offer, *device),
        Some((_, game)) if game.state().is_over() && !game.endless => {
            let again = if game.is_trying_again() {
                t!("stop-trying")
            } else if game.session.has_next_rack() {
                t!("next-rack")
            } else {
                t!("rematch")
            };
            wish = widgets::main_button(ui, again, vec2(150.0, 44.0)).clicked().then_some(Intent::Rematch);
            if can_review(game.state()) && ui.add_sized([150.0, 44.0], egui::Button::new(t!("review-game"))).clicked() {
                wish = Some(Intent::Review);
            }
            if ui.add_sized([150.0, 44.0], egui::Button::new(t!("replay-game"))).clicked() {
                wish = Some(Intent::ReplayTurn(0));
            }
            if ui.add_sized([110.0, 44.0], egui::Button::new(t!("menu"))).clicked() {
                wish = Some(Intent::TurnTo(Screen::Start));
            }
        }
        _ => {
            wish = set_pace(ui, &pace);
            if let Some(game) = game.as_ref().filter(|game| !game.record().has_human())
                && ui.checkbox(&mut { game.endless }, t!("endless")).changed()
            {
                wish = Some(Intent::ToggleEndless);
            }
        }
    });
    intents.write_batch(wish);
}

fn choose(ui: &mut Ui, offer: Offer, device: Device) -> Option<Intent> {
    ui.allocate_ui(vec2(190.0, 60.0), |ui| ui.add(egui::Label::new(named("offer", offer.name())).wrap()));
    let mut wish = None;
    for (place, &choice) in offer.choices().iter().enumerate() {
        let text = format!("{}  {}", place + 1, named("choice", choice.name()));
        let response = ui.add_sized([172.0, 48.0], egui::Button::new(text).wrap().stroke((1.0, theme::BRASS)));
        if device == Device::Gamepad {
            widgets::focus_by_default(&response);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(response.rect, 6, (2.0, theme::IVORY), egui::StrokeKind::Inside);
        }
        wish = wish.or(response.clicked().then_some(Intent::Answer(choice)));
    }
    wish
}

fn set_pace(ui: &mut Ui, pace: &Pace) -> Option<Intent> {
    let pause = if pace.paused { t!("resume") } else { t!("pause") };
    let buttons = [(pause, Intent::TogglePause), (t!("step"), Intent::StepShot), (t!("skip"), Intent::Skip)];
    let clicked =
        buttons.map(|(text, intent)| ui.add_sized([72.0, 34.0], egui::Button::new(text)).clicked().then_some(intent));
    ui.add_space(6.0);
    widgets::pace(ui, pace, 110.0).or(clicked.into_iter().flatten().next())
}
