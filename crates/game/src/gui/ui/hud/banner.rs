//! A foul as it happens, and any ruling that holds the stage. It takes the place of the status, so
//! that it hides no ball.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontId, Rect};
use ghostball_rules::Moment;

use super::{Interface, players, status, theme, writing};
use crate::gui::{
    game::{Announcer, Game},
    online::Online,
    ui::{
        calls::{self, Call},
        online as words,
    },
};

/// What is being called, and what follows from it.
pub fn call(game: &Game, announcer: &Announcer) -> Option<(Call, Option<String>)> {
    let record = game.training.is_none().then(|| game.record())?;
    if let Some(turn) = game.turn_in_play() {
        return announcer.seen.iter().find_map(|&(moment, _)| match moment {
            Moment::Foul(foul) => Some((Call::of_foul(record, turn, foul), None)),
            Moment::Point => Some((Call { title: t!("call-point"), ..default() }, None)),
            _ => None,
        });
    }
    let (before, turn) = record.history().nth(game.shown().checked_sub(1)?).filter(|_| announcer.is_holding())?;
    let feat = calls::feat(record, game.shown() - 1).map(|title| Call { title, ..default() });
    match (feat.or_else(|| Call::of(record, before, turn)), calls::sequel(record, before, turn)) {
        (Some(call), sequel) => Some((call, sequel)),
        (None, sequel) => Some((Call { title: sequel?, ..default() }, None)),
    }
}

pub fn show(mut interface: Interface, game: Res<Game>, announcer: Res<Announcer>, online: Res<Online>) {
    let (Some((mut call, sequel)), Some(ui)) = (call(&game, &announcer), interface.over("banner")) else { return };
    if let Some(cause) = words::cause(&game, &online).filter(|_| game.turn_in_play().is_none()) {
        call.detail = std::mem::replace(&mut call.title, cause) + ".";
    }
    let (_, place) = players::split(&interface.free.places, &game);
    let (fill, edge) = if call.is_foul {
        (Color32::from_rgb(112, 24, 20), theme::BAD)
    } else {
        (Color32::from_rgb(74, 56, 20), theme::BRASS)
    };
    let places = &interface.free.places;
    let [large, small] = if places.is_low { [15.0, 12.5] } else { [20.0, 14.0] };
    let mut lines = vec![(call.title, theme::bold(large), Color32::WHITE)];
    lines.extend((!call.detail.is_empty()).then(|| (call.detail, FontId::proportional(small), theme::IVORY)));
    match (sequel, &mut lines[..]) {
        // A phone has room for two.
        (Some(sequel), [(title, ..), _]) if places.is_low => *title = [title, &*sequel].join(status::DOT),
        (sequel, _) => lines.extend(sequel.map(|sequel| (sequel, theme::bold(small), Color32::WHITE))),
    }
    let height = place.height() - if places.is_low { 0.0 } else { 7.0 };
    let room = Rect::from_center_size(place.center(), egui::vec2(place.width().min(640.0), height));
    let rect = status::room_for(&ui, places, room, &lines);
    ui.painter().rect(rect, 10, fill, (2.0, edge), egui::StrokeKind::Inside);
    writing::lines(&ui, rect.shrink2(writing::MARGIN), &lines);
}
