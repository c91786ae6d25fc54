//! The bottom bar of a game when no human is aiming: a choice, the result, or the pace.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};

use super::{Layer, Page, Screen, phrases, theme, widgets};
use crate::{
    coach::can_review,
    gui::{
        game::Game,
        input::Device,
        intent::Intent,
        settings::Settings,
        table::{Pace, Stage},
        words::named,
    },
    names::Named,
    rules::{self, Offer, Side},
    session::Seat,
};

/// Every bottom bar is this tall, so that the table keeps its place from one turn to the next.
const HEIGHT: f32 = 76.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Bar).run_if(|stage: Res<Stage>| !stage.is_aiming() && stage.replay.is_none()),
    );
}

impl Screen<'_, '_> {
    /// The bottom bar, with its contents in a centred row.
    pub(super) fn bar(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.panel("bar", egui::Panel::bottom, HEIGHT, theme::frame(10, 4), |ui| {
            widgets::centred_row(ui, "bar", contents)
        });
    }
}

fn show(
    mut screen: Screen,
    (mut game, mut pace, mut page): (Option<ResMut<Game>>, ResMut<Pace>, ResMut<Page>),
    (device, settings): (Res<Device>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let mut wish = None;
    screen.bar(|ui| match game.as_deref().map(|game| (game.state().stage, game)) {
        Some((rules::Stage::Choice(offer), game)) if game.seat() == Seat::Human => wish = choose(ui, offer, *device),
        Some((_, game)) if game.state().is_over() && !game.endless => {
            let again = if game.has_next_rack() { t!("next-rack") } else { t!("rematch") };
            wish = widgets::main_button(ui, again, vec2(150.0, 44.0)).clicked().then_some(Intent::Rematch);
            if can_review(game.state()) && ui.add_sized([150.0, 44.0], egui::Button::new(t!("review-game"))).clicked() {
                wish = Some(Intent::Review);
            }
            if ui.add_sized([150.0, 44.0], egui::Button::new(t!("replay-game"))).clicked() {
                wish = Some(Intent::ReplayTurn(0));
            }
            if ui.add_sized([110.0, 44.0], egui::Button::new(t!("menu"))).clicked() {
                *page = Page::Start;
            }
        }
        _ => {
            wish = set_pace(ui, &mut pace);
            if let Some(game) = &mut game {
                set_seats(ui, game, &settings);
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

fn set_pace(ui: &mut Ui, pace: &mut Pace) -> Option<Intent> {
    let pause = if pace.paused { t!("resume") } else { t!("pause") };
    let buttons = [(pause, Intent::TogglePause), (t!("step"), Intent::StepShot), (t!("skip"), Intent::Skip)];
    let clicked =
        buttons.map(|(text, intent)| ui.add_sized([72.0, 34.0], egui::Button::new(text)).clicked().then_some(intent));
    ui.add_space(6.0);
    widgets::pace(ui, pace, 110.0);
    clicked.into_iter().flatten().next()
}

/// A watcher may take over either side, and give it back.
fn set_seats(ui: &mut Ui, game: &mut ResMut<Game>, settings: &Settings) {
    ui.menu_button(t!("players"), |ui| {
        for side in Side::BOTH {
            let (text, seat) = match game.record.seats[side.index()] {
                Seat::Human => (
                    t!("hand-over", player = phrases::player(&game.record, side)),
                    Seat::Ai(settings.new_game.watched[side.index()]),
                ),
                Seat::Ai(_) => (t!("take-over", player = phrases::player(&game.record, side)), Seat::Human),
            };
            if ui.button(text).clicked() {
                game.reseat(side, seat);
            }
        }
    });
    if !game.has_human() {
        ui.checkbox(&mut game.endless, t!("endless"));
    }
}
