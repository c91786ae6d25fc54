//! The controls of a replay: scrub, pause, slow motion, and the other shots of the game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{
    Interface, fields, theme,
    widgets::{self, AddControl},
};
use crate::gui::{
    game::Game,
    intent::{Filing, Intent, Pacing, Playing},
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
    let (game, places) = (game.filter(|game| game.replayed().is_some()), interface.free.places);
    // On a phone there may be no room for the speed, or beside a panel for more than the trajectory itself.
    let fits = |width: f32| !places.is_low || places.deck.width() > width;
    let (has_speed, has_share) = (fits(900.0), fits(740.0));
    let for_buttons = match places.is_wide {
        false => 220.0,
        true if !has_share => 350.0,
        true if !has_speed => 620.0,
        true => 700.0 + if places.is_for_fingers { 90.0 } else { 0.0 },
    };
    let width = (places.deck.width() - for_buttons).clamp(50.0, 420.0);
    let scrub = |ui: &mut Ui, intents: &mut MessageWriter<Intent>| {
        let text = if pace.paused || has_ended { t!("play") } else { t!("pause") };
        if ui.add_control([64.0, 30.0], egui::Button::new(text)).clicked() {
            intents.write_batch(
                has_ended.then_some(Pacing::Seek(*span.start()).into()).into_iter().chain([Pacing::TogglePause.into()]),
            );
        }
        ui.spacing_mut().slider_width = width;
        let slider = egui::Slider::new(&mut time, span).show_value(false).smart_aim(false).trailing_fill(true);
        intents.write_batch(ui.add(slider).changed().then_some(Pacing::Seek(time).into()));
        ui.add_sized([46.0, 24.0], egui::Label::new(theme::note(format!("{:.2} s", time.max(0.0)))).extend());
        if has_share
            && ui
                .add(egui::Button::new(t!("share")).min_size(vec2(0.0, 30.0)))
                .on_hover_text(t!("about-share"))
                .clicked()
        {
            intents.write(Filing::Share.into());
        }
    };
    interface.deck("replay", &mut intents, scrub, |ui, intents| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 5.0);
        intents.write_batch(game.as_ref().filter(|_| has_share).and_then(|game| choose_shot(ui, game)));
        intents.write_batch(has_speed.then(|| speed(ui, &pace)).flatten());
        if game.as_ref().is_some_and(|game| !game.is_unaided())
            && ui.add(egui::Button::new(t!("play-from-here")).min_size(vec2(0.0, 30.0))).clicked()
        {
            intents.write(Playing::PlayFromHere.into());
        }
        if widgets::main_button(ui, t!("done"), vec2(56.0, 30.0)).clicked() {
            intents.write(Pacing::CloseReplay.into());
        }
    });
}

fn choose_shot(ui: &mut Ui, game: &Game) -> Option<Intent> {
    let shots: Vec<_> = game.record().shots().collect();
    let place = shots.iter().position(|&turn| turn == game.shown())?;
    let mut number = place + 1;
    let back = widgets::stepper(ui, "◀", t!("previous-shot"), place > 0);
    let field =
        fields::number(&mut number, "", 1..=shots.len(), |field| field.speed(0.1).suffix(format!("/{}", shots.len())));
    ui.add_control([60.0, 26.0], field).on_hover_text(t!("about-shot-number"));
    let on = widgets::stepper(ui, "▶", t!("next-shot"), place + 1 < shots.len());
    let chosen = (number + usize::from(on)).checked_sub(1 + usize::from(back))?;
    shots.get(chosen).filter(|_| chosen != place).map(|&turn| Playing::ReplayTurn(turn).into())
}

/// From slow motion to fast forward.
pub fn speed(ui: &mut Ui, pace: &Pace) -> Option<Intent> {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.add_space(4.0);
    let slower = widgets::stepper(ui, "−", t!("slower"), pace.doublings > *Pace::DOUBLINGS.start());
    ui.add_sized([38.0, 24.0], egui::Label::new(format!("{}×", pace.speed())).extend());
    let faster = widgets::stepper(ui, "+", t!("faster"), pace.doublings < *Pace::DOUBLINGS.end());
    ui.add_space(4.0);
    (slower || faster).then(|| Pacing::Hurry(i32::from(faster) - i32::from(slower)).into())
}
