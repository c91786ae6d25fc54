//! A foul as it happens, and any ruling that holds the stage.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use super::{Interface, theme};
use crate::{
    gui::{
        game::{Announcer, Game},
        ui::calls::{self, Call},
    },
    session::Moment,
};

pub fn show(mut interface: Interface, game: Res<Game>, announcer: Res<Announcer>) -> Result {
    let (record, place) = (game.record(), interface.free.places.table);
    let at_once = |turn| {
        announcer.seen.iter().find_map(|&(moment, _)| match moment {
            Moment::Foul(foul) => Some(Call::of_foul(record, game.state(), turn, foul)),
            Moment::Point => Some(Call { title: t!("call-point"), ..default() }),
            _ => None,
        })
    };
    let (call, next) = match (game.turn_in_play(), record.history().nth(game.shown().wrapping_sub(1))) {
        (Some(turn), _) => (at_once(turn), None),
        (None, Some((before, turn))) if announcer.is_holding() => {
            (Call::of(record, before, turn), calls::sequel(record, before, turn))
        }
        _ => (None, None),
    };
    let Some(call) = call else { return Ok(()) };
    let colour = if call.is_foul { theme::BAD } else { theme::BRASS };
    // The pointer passes through it, so that a player can aim at once.
    let area = egui::Area::new("banner".into()).interactable(false).pivot(Align2::CENTER_TOP);
    area.fixed_pos(place.center_top() + egui::vec2(0.0, 6.0)).show(interface.contexts.ctx_mut()?, |ui| {
        theme::card().stroke((2.0, colour)).show(ui, |ui| {
            ui.set_width((place.width() - 40.0).min(if call.detail.is_empty() && next.is_none() {
                260.0
            } else {
                430.0
            }));
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.vertical_centered(|ui| {
                ui.label(theme::strong(&call.title, 22.0).color(colour));
                (!call.detail.is_empty()).then(|| ui.label(RichText::new(&call.detail).size(15.0)));
                next.map(|next| ui.label(theme::strong(next, 15.0)));
            });
        });
    });
    Ok(())
}
