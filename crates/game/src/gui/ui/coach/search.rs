//! The search made visible: its maps, and its candidates with the reasons for their order.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Sense, Ui};
use ghostball_rules::{Declaration, Named, Shot, Trajectory};

use super::{Interface, map, marks::COLOURS, theme};
use crate::{
    ai::Level,
    gui::{
        aim::Aim,
        camera::{Camera, View},
        coach::{Maps, Source, Thought, Thoughts},
        game::Game,
        intent::{Asking, Intent},
        states::SidePanel,
        table::Tabletop,
        ui::phrases,
        words::named,
    },
};

/// The shot that the pointer is on in the panel, played without error.
#[derive(Resource, Default)]
pub struct Pointed(pub Option<(Shot, Trajectory)>);

pub fn show(
    mut interface: Interface,
    (thoughts, maps, game): (Res<Thoughts>, Res<Maps>, Res<Game>),
    (table, aim, camera): (Res<Tabletop>, Res<Aim>, Res<Camera>),
    (mut pointed, mut pictures): (ResMut<Pointed>, Local<[map::Picture; 2]>),
    mut intents: MessageWriter<Intent>,
) {
    let (thought, mut under_pointer) = (thoughts.shown.as_ref(), None);
    let wish = interface.tab(SidePanel::Search, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        line(ui, RichText::new(heading(&thoughts, &game)).size(13.0));
        let (ready, own) = (maps.ready(), table.is_aiming().then_some(&aim.stroke));
        let scale = map::scale(ready.into_iter().flatten());
        let names = [t!("map-all-round"), t!("map-close-up")];
        let mut reading = None;
        for (place, name) in names.into_iter().enumerate() {
            ui.label(theme::note(&name));
            let Some(spot) = pictures[place].show(ui, name, ready[place].zip(scale.as_ref()), thought, own) else {
                continue;
            };
            let shot = Shot { declaration: Declaration::Nothing, ..spot.shot };
            if spot.is_clicked {
                intents.write_batch((place == 0).then_some(Asking::CentreMap(shot.stroke.angle).into()));
                intents.write(Asking::SetUp(shot).into());
            }
            let (angle, power) = (format!("{:.2}", shot.stroke.angle), phrases::power(&Aim::of(shot.stroke), None));
            reading = Some(t!("map-reading", angle = angle, power = power, chance = phrases::percent(spot.win_chance)));
            under_pointer = Some(shot);
        }
        map::legend(ui, scale.as_ref().zip(ready.into_iter().flatten().next().map(|map| map.chosen)));
        let note = if table.is_aiming() { t!("map-note-own") } else { t!("map-note") };
        line(ui, reading.map_or_else(|| theme::note(note), |text| RichText::new(text).size(12.5)));

        let Some(thought) = thought else { return };
        for (rank, candidate) in thought.plan.candidates.iter().enumerate() {
            let card = card(ui, thought, rank, camera.view == View::Overhead);
            under_pointer = under_pointer.or(card.hovered().then_some(candidate.shot));
            intents.write_batch(card.clicked().then_some(Asking::SetUp(candidate.shot).into()));
        }
    });
    intents.write_batch(wish);
    if pointed.0.as_ref().map(|(shot, _)| *shot) != under_pointer {
        pointed.0 = under_pointer.and_then(|shot| Some((shot, thought?.trajectory(&shot)?)));
    }
}

/// With room for two lines, so that what is below does not move under the pointer.
fn line(ui: &mut Ui, text: RichText) {
    ui.scope(|ui| {
        ui.set_min_height(32.0);
        ui.label(text);
    });
}

fn heading(thoughts: &Thoughts, game: &Game) -> String {
    let Some(Thought { planning, plan, source, .. }) = &thoughts.shown else {
        let is_due = thoughts.is_searching() || (game.is_waiting() && game.state().awaits_shot());
        return if is_due { t!("searching") } else { t!("no-search") };
    };
    let player = phrases::name(
        game.record(),
        game.turn_in_play().map_or(game.record().seated[planning.request.side().index()], |turn| turn.by),
    );
    let count = phrases::thousands(plan.shots_tried);
    match source {
        Source::Ai => t!("ai-tried", player = player, count = count),
        Source::Afterthought => t!("ai-tried-again", player = player, count = count),
        Source::Coach => t!("coach-tried", count = count),
    }
}

fn card(ui: &mut Ui, thought: &Thought, rank: usize, names_pocket: bool) -> egui::Response {
    let (candidate, player) = (&thought.plan.candidates[rank], thought.planning.player);
    let why = match rank {
        0 if player.level == Level::Greedy => t!("first-greedy"),
        0 if player.safety != 0.0 || player.banks != 0.0 => t!("first-to-taste"),
        0 if player.plays_position() => t!("first-by-chance"),
        0 => t!("first-by-pot"),
        _ => candidate.shortfall(thought.chosen()).map(|why| named("shortfall", why.name())).unwrap_or_default(),
    };
    let frame = theme::frame(8, 5).fill(theme::RAISED).corner_radius(6);
    let shown = ui.scope_builder(egui::UiBuilder::new().sense(Sense::click()), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::strong(phrases::intent(candidate, names_pocket), 12.5).color(COLOURS[rank]));
            ui.label(theme::note(phrases::stroke(&candidate.shot.stroke)));
            ui.label(RichText::new(why).size(12.0));
        });
    });
    shown.response
}
