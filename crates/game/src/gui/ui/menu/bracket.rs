//! A knockout's bracket, from which its matches are played, watched, skipped and replayed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, pos2, vec2};
use ghostball_rules::Named;

use super::{Interface, games::at_right, heading, scrolling, theme, widgets};
use crate::{
    formats::Subject,
    gui::{
        files::SavedGames,
        intent::{Filing, Going, Intent, Organising},
        knockout::Skipping,
        states::Screen,
        ui::{last_click::LastClick, robot},
        words::named,
    },
    play::{Bracket, Entrant, Rung},
};

/// Points: a match's card, and the room between cards.
const CARD: egui::Vec2 = vec2(200.0, 52.0);
const GAP: egui::Vec2 = vec2(26.0, 8.0);

pub fn title(bracket: &Bracket) -> String {
    t!("tournament-of", game = named("game", bracket.knockout.rack.game().name()))
}

pub fn name(entrant: &Entrant) -> String {
    entrant.player.name.get().map_or_else(|| t!("you"), String::from)
}

fn round(bracket: &Bracket, number: usize) -> String {
    named("round", &bracket.round_size(number).to_string())
}

/// A human's match before the others, unless one of those is of an earlier round.
fn next(bracket: &Bracket) -> Option<usize> {
    let order = |&(number, has_human): &(usize, bool)| (std::cmp::Reverse(bracket.round_size(number)), !has_human);
    bracket.due().min_by_key(order).map(|(number, _)| number)
}

/// Its winner, or the round that it has got to.
pub fn progress(bracket: &Bracket) -> String {
    match bracket.champion() {
        Some(winner) => t!(
            "wins-knockout",
            player = name(winner),
            person = if winner.player.name.is_empty() { "you" } else { "other" }
        ),
        None => next(bracket).map(|number| round(bracket, number)).unwrap_or_default(),
    }
}

pub fn show(
    mut interface: Interface,
    (screen, games, skipping, last_click): (Res<State<Screen>>, Res<SavedGames>, Res<Skipping>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
    mut picked: Local<Option<usize>>,
) {
    let Screen::Bracket(id) = *screen.get() else { return };
    let bracket = games.brackets().find(|bracket| bracket.knockout.id == id).filter(|_| games.unread == Some(0));
    picked.take_if(|&mut number| screen.is_changed() || bracket.is_none_or(|bracket| number >= bracket.ties.len()));
    let rounds = bracket.map_or(3, |bracket| bracket.knockout.draw.len().ilog2());
    interface.fixed_page((rounds as f32 * (CARD.x + GAP.x) + 40.0).max(740.0), |ui| {
        // It opens under whatever button led here.
        let is_meant = !last_click.is_left_over(ui.ctx());
        ui.horizontal(|ui| {
            heading(ui, bracket.map_or_else(|| t!("tournament"), title), &mut intents);
            intents
                .write_batch(at_right(ui, t!("new-tournament")).then_some(Going::TurnTo(Screen::NewKnockout).into()));
        });
        let Some(bracket) = bracket else {
            return drop((games.unread == Some(0)).then(|| ui.label(t!("knockout-gone"))));
        };
        let number = picked.or(next(bracket)).unwrap_or(bracket.ties.len() - 1);
        let wishes = ui.allocate_ui(vec2(ui.available_width(), 50.0), |ui| {
            ui.set_min_height(50.0);
            ui.horizontal_centered(|ui| actions(ui, bracket, number, &skipping)).inner
        });
        intents.write_batch(wishes.inner.into_iter().filter(|_| is_meant));
        scrolling(ui, |ui| *picked = draw(ui, bracket, number, &skipping).or(*picked));
    });
}

/// What can be done with the match of this `number`.
fn actions(ui: &mut Ui, bracket: &Bracket, number: usize, skipping: &Skipping) -> Vec<Intent> {
    let (tie, mut wishes) = (&bracket.ties[number], Vec::new());
    let skip = |number: usize| {
        Some(Organising::Skip(Box::new(bracket.first_game(number)?), bracket.ties[number].games.len()).into())
    };
    let is_free = |&(number, _): &(usize, bool)| !skipping.has(bracket.knockout.id_of(number));
    if let Some((_, has_human)) = bracket.due().filter(is_free).find(|due| due.0 == number) {
        let [first, second] = bracket.knockout.entrants(tie.pair).map(|pair| pair.map(name)).unwrap_or_default();
        let pair = t!("pairing", first = first, second = second);
        let text = match (has_human, &tie.latest) {
            (true, None) => t!("play-match", pair = pair),
            (true, Some(_)) => t!("continue-match", pair = pair),
            (false, _) => t!("watch-match", pair = pair),
        };
        let main = widgets::main_button(ui, text, vec2(310.0, 42.0));
        widgets::focus_by_default(&main);
        let open = || bracket.first_game(number).map(|game| Going::Open(Subject::Game(Box::new(game))).into());
        wishes
            .extend(main.clicked().then(|| tie.latest.clone().map(|file| Filing::Continue(file).into()).or_else(open)));
        wishes.extend(ui.add_enabled(!has_human, egui::Button::new(t!("skip-match"))).clicked().then(|| skip(number)));
    } else {
        let words = match tie.winner {
            _ if number + 1 == bracket.ties.len() && tie.winner.is_some() => format!("🏆 {}", progress(bracket)),
            Some(_) => round(bracket, number),
            None if skipping.has(bracket.knockout.id_of(number)) => t!("being-played"),
            None => t!("awaits-players"),
        };
        ui.label(theme::strong(words, 17.0).color(theme::BRASS));
        let replays = ui.add_enabled(!tie.games.is_empty(), egui::Button::new(t!("replay") + " ⏷"));
        egui::Popup::menu(&replays).show(|ui| {
            super::swipes::scroll_area(ui).max_height(240.0).show(ui, |ui| {
                for (file, game) in tie.games.iter().zip(1..) {
                    wishes.extend(
                        ui.button(t!("watch-game", number = game))
                            .clicked()
                            .then(|| Some(Filing::OpenFile(file.clone()).into())),
                    );
                }
            })
        });
    }
    let round = next(bracket).map(|number| bracket.round_size(number));
    let others = bracket
        .due()
        .filter(is_free)
        .filter(|&(number, has_human)| !has_human && Some(bracket.round_size(number)) == round);
    let others = Vec::from_iter(others.map(|(number, _)| number));
    if !others.is_empty() && at_right(ui, t!("skip-round")) {
        wishes.extend(others.into_iter().map(skip));
    }
    wishes.into_iter().flatten().collect()
}

/// Gives the match that is clicked.
fn draw(ui: &mut Ui, bracket: &Bracket, picked: usize, skipping: &Skipping) -> Option<usize> {
    let (first_round, mut clicked) = (bracket.knockout.draw.len() / 2, None);
    let rounds = first_round.ilog2() + 1;
    let width = ((ui.available_width() - 8.0 + GAP.x) / rounds as f32 - GAP.x).min(CARD.x);
    let whole = ui.allocate_space(vec2(ui.available_width(), 22.0 + first_round as f32 * (CARD.y + GAP.y))).1;
    let place = |number: usize| {
        let size = bracket.round_size(number);
        let (column, row) = ((first_round / size).ilog2(), number + 2 * size - 1 - bracket.ties.len());
        let middle = whole.top() + 22.0 + (whole.height() - 22.0) * (row as f32 + 0.5) / size as f32;
        (
            row,
            Rect::from_min_size(
                pos2(whole.left() + column as f32 * (width + GAP.x), middle - CARD.y / 2.0),
                vec2(width, CARD.y),
            ),
        )
    };
    for number in 0..bracket.ties.len() {
        let (row, rect) = place(number);
        if row == 0 {
            ui.painter().text(
                pos2(rect.left(), whole.top()),
                Align2::LEFT_TOP,
                round(bracket, number),
                theme::bold(13.0),
                theme::MUTED,
            );
        }
        if number + 1 < bracket.ties.len() {
            let (from, to) = (rect.right_center(), place(first_round + number / 2).1.left_center());
            let bend = from.x + GAP.x / 2.0;
            ui.painter().line(vec![from, pos2(bend, from.y), pos2(bend, to.y), to], (1.5, theme::LINE));
        }
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect).id_salt(number));
        clicked = clicked.or(card(ui, bracket, number, number == picked, skipping).then_some(number));
    }
    clicked
}

fn card(ui: &mut Ui, bracket: &Bracket, number: usize, is_picked: bool, skipping: &Skipping) -> bool {
    let (tie, knockout) = (&bracket.ties[number], &bracket.knockout);
    let entrants = tie.pair.map(|place| knockout.draw[place?].as_ref());
    let [first, second] =
        entrants.map(|entrant| entrant.map_or_else(|| if tie.winner.is_some() { t!("bye") } else { "…".into() }, name));
    ui.painter().rect_filled(ui.max_rect(), 8, theme::RAISED);
    let (rect, response) = widgets::tile(
        ui,
        ui.max_rect().size(),
        &t!("pairing", first = first.as_str(), second = second.as_str()),
        is_picked,
    );
    let (race, rows) = (
        knockout.entrants(tie.pair).map(|pair| knockout.race(pair)),
        rect.shrink2(vec2(8.0, 4.0)).split_top_bottom_at_fraction(0.5),
    );
    for (side, (row, name)) in [(rows.0, first), (rows.1, second)].into_iter().enumerate() {
        let is_out = tie.winner.is_some() && tie.winner != tie.pair[side];
        let is_human = entrants[side].is_some_and(|entrant| entrant.player.is_human());
        let colour = if is_out {
            theme::MUTED
        } else if is_human {
            theme::BRASS
        } else {
            theme::IVORY
        };
        if let Some(rung) = entrants[side].and_then(|entrant| Rung::of(entrant.player.computer()?)) {
            robot::paint(
                ui.painter(),
                Rect::from_center_size(row.left_center() + vec2(9.0, 0.0), vec2(18.0, 18.0)),
                Some(rung),
            );
        }
        let is_playing = tie.winner.is_none() && skipping.has(knockout.id_of(number));
        let score = match (race, entrants[side]) {
            (Some(race), _) if tie.latest.is_some() || tie.winner.is_some() || !race.is_even() => {
                t!("won-of", won = tie.wins[side], games = race.0[side])
            }
            (_, entrant) => entrant.map(|entrant| format!("{:.0}", entrant.rating)).unwrap_or_default(),
        };
        let score = ui.painter().text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            score,
            egui::FontId::proportional(12.5),
            if is_playing { theme::SKY } else { colour },
        );
        let painter = ui.painter().with_clip_rect(row.with_max_x(score.left() - 4.0).intersect(ui.clip_rect()));
        painter.text(row.left_center() + vec2(24.0, 0.0), Align2::LEFT_CENTER, name, theme::bold(13.5), colour);
    }
    response.clicked()
}
