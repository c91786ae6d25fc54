//! The bottom bar of a replay: scrub, pause, slow motion, and the other shots of the game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{Interface, theme, widgets};
use crate::gui::{
    game::Game,
    intent::Intent,
    table::{Pace, Tabletop},
};

pub fn show(
    mut interface: Interface,
    (table, pace): (Res<Tabletop>, Res<Pace>),
    game: Option<Res<Game>>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(replay) = &table.replay else { return };
    let (mut time, span, has_ended) = (replay.time, replay.span(), replay.has_ended());
    let game = game.filter(|game| game.replayed.is_some());
    let width = (interface.free.0.width() - 560.0).clamp(200.0, 460.0);
    interface.bar(|ui| {
        if ui
            .add_sized([70.0, 44.0], egui::Button::new(if pace.paused || has_ended { t!("play") } else { t!("pause") }))
            .clicked()
        {
            intents
                .write_batch(has_ended.then_some(Intent::Seek(*span.start())).into_iter().chain([Intent::TogglePause]));
        }
        ui.allocate_ui_with_layout(vec2(width + 80.0, 54.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().slider_width = width;
            ui.horizontal(|ui| {
                let scrub = egui::Slider::new(&mut time, span).show_value(false).smart_aim(false).trailing_fill(true);
                intents.write_batch(ui.add(scrub).changed().then_some(Intent::Seek(time)));
                ui.add_sized([72.0, 24.0], egui::Label::new(theme::note(format!("{:.2} s", time.max(0.0)))));
            });
            intents.write_batch(game.as_ref().and_then(|game| choose_shot(ui, game)));
        });
        intents.write_batch(widgets::pace(ui, &pace, 70.0));
        if game.is_some() && ui.add_sized([112.0, 44.0], egui::Button::new(t!("play-from-here")).wrap()).clicked() {
            intents.write(Intent::PlayFromHere);
        }
        if widgets::main_button(ui, t!("done"), vec2(70.0, 44.0)).clicked() {
            intents.write(Intent::CloseReplay);
        }
    });
}

fn choose_shot(ui: &mut Ui, game: &Game) -> Option<Intent> {
    let shots: Vec<_> = game.record().shots().collect();
    let mut place = shots.iter().position(|&turn| turn == game.shown())?;
    let row = ui.horizontal(|ui| {
        let slider = ui.add(egui::Slider::new(&mut place, 0..=shots.len() - 1).show_value(false).smart_aim(false));
        ui.add_sized(
            [72.0, 24.0],
            egui::Label::new(theme::note(t!("shot-of", number = (place + 1), count = shots.len()))),
        );
        slider.changed()
    });
    row.inner.then(|| Intent::ReplayTurn(shots[place]))
}
