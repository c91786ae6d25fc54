//! The review: each shot's grade, the turning points, and trying one again.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};
use ghostball_rules::Side;

use super::{
    figures, swipes, theme,
    widgets::{self, AddControl},
};
use crate::{
    career::Profile,
    coach::{Grade, Graded},
    formats::Subject,
    gui::{
        coach::Reviewing,
        intent::{Asking, Going, Intent},
        ui::{calls::Call, phrases, units},
    },
    play::Record,
};

/// Points: the height of the words on a shot, and of a row of buttons.
const DETAIL: f32 = 72.0;
const ROW: f32 = 30.0;

pub fn show(
    ui: &mut Ui,
    reviewing: &Reviewing,
    game: &Record,
    profile: &Profile,
    is_low: bool,
    intents: &mut MessageWriter<Intent>,
) {
    let Some(review) = &reviewing.review else {
        ui.add(egui::ProgressBar::new(reviewing.progress()).text(t!("reviewing")));
        return;
    };
    let (record, chosen) =
        (&reviewing.record, review.shots.iter().position(|shot| Some(shot.turn) == reviewing.chosen));
    let for_first = |shot: &Graded, chance: f64| if shot.player == Side::First { chance } else { 1.0 - chance };
    let mut chances: Vec<_> = review.shots.iter().map(|shot| for_first(shot, shot.win_chance)).collect();
    chances.extend(review.shots.last().map(|shot| for_first(shot, shot.win_chance_after)));
    // A low screen has room for the graph only until a shot is picked.
    let graph = |ui: &mut Ui| figures::graph(ui, record, &chances, chosen);
    let mut picked = if is_low { None } else { graph(ui) };

    // All that is above the list keeps its height, so that no row moves under the pointer.
    ui.vertical(|ui| {
        ui.set_height(DETAIL + ui.spacing().item_spacing.y + ui.spacing().interact_size.y.max(ROW));
        match chosen.and_then(|place| review.shots.get(place)) {
            Some(shot) => {
                let words = swipes::scroll_area(ui).id_salt(("detail", chosen)).auto_shrink(false);
                words.min_scrolled_height(DETAIL).max_height(DETAIL).show(ui, |ui| detail(ui, record, shot));
                ui.horizontal(|ui| offer_tries(ui, reviewing, shot, intents));
            }
            None if is_low => picked = graph(ui),
            None => {
                ui.label(theme::note(t!("review-note")));
                let has_stars = review.shots.iter().any(|shot| shot.is_turning_point);
                has_stars.then(|| ui.label(theme::note(t!("review-stars"))));
            }
        }
    });
    swipes::scroll_area(ui).id_salt(record.seed).auto_shrink(false).show(ui, |ui| {
        // It scrolls with the shots, since a phone has little room for them.
        if review.shots.iter().any(|shot| record.is_humans(shot.turn)) {
            offer_puzzles(ui, reviewing, profile, intents);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, shot) in review.shots.iter().enumerate() {
            let star = if shot.is_turning_point { "★ " } else { "" };
            let player = phrases::name(record, record.turns[shot.turn].by);
            let (what, verdict) = (phrases::shot(record, shot.turn), phrases::verdict(shot));
            let text = t!(
                "review-row",
                number = (place + 1),
                player = player,
                shot = what,
                verdict = format!("{star}{verdict}")
            );
            let ink = if chosen == Some(place) { theme::IVORY } else { colour(shot.grade) };
            let row = widgets::row(ui, chosen == Some(place), RichText::new(text).size(13.0).color(ink));
            picked = picked.or(ui.add(row.wrap()).clicked().then_some(place));
        }
        ui.add_space(6.0);
        if game.turns.len() > record.turns.len() && ui.button(t!("review-newer")).clicked() {
            intents.write(Asking::Review.into());
        }
        is_low.then(|| ui.label(theme::note(t!("review-note"))));
        if let count @ 1.. = reviewing.without_puzzle() {
            ui.label(theme::note(t!("mistakes-without-puzzle", count = count)));
        }
        widgets::follow_focus(ui);
    });
    intents
        .write_batch(picked.and_then(|place| review.shots.get(place)).map(|shot| Asking::ShowTurn(shot.turn).into()));
}

fn offer_puzzles(ui: &mut Ui, reviewing: &Reviewing, profile: &Profile, intents: &mut MessageWriter<Intent>) {
    let size = [ui.available_width(), ROW];
    if let unsolved @ [(first, _), ..] = &profile.unsolved(&reviewing.puzzles)[..] {
        let button = egui::Button::new(t!("solve-mistakes", count = unsolved.len())).stroke((1.0, theme::BRASS));
        let is_wanted = ui.add_control(size, button.truncate()).on_hover_text(t!("about-mistakes")).clicked();
        intents.write_batch(is_wanted.then(|| Going::Open(Subject::Puzzle(Box::new((*first).clone()))).into()));
    } else {
        let note = if reviewing.is_finding_puzzles() { t!("finding-puzzles") } else { t!("no-puzzles-wait") };
        ui.add_control(size, egui::Label::new(theme::note(note)).truncate());
    }
}

fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Best => theme::GOOD,
        Grade::Good => theme::IVORY,
        Grade::Inaccuracy => theme::BRASS,
        Grade::Mistake | Grade::Blunder => theme::BAD,
    }
}

fn detail(ui: &mut Ui, record: &Record, shot: &Graded) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let [before, after] = [shot.win_chance, shot.win_chance_after].map(phrases::percent);
    if let Some(fault) = shot.fault {
        ui.label(theme::strong(phrases::fault(fault, units::of(ui)), 13.0).color(colour(shot.grade)));
    }
    let by = record.turns[shot.turn].by;
    let (player, person) = (phrases::name(record, by), phrases::person_of(record, by));
    let swing = t!("review-detail", player = player, person = person, before = before, after = after);
    ui.label(RichText::new(swing).size(13.0));
    if let Some(call) = Call::of(record, record.before(shot.turn), &record.turns[shot.turn]) {
        ui.label(theme::note(call.line()));
    }
}

/// The better shot stays hidden until it is asked for, so that the player can look for it.
fn offer_tries(ui: &mut Ui, reviewing: &Reviewing, shot: &Graded, intents: &mut MessageWriter<Intent>) {
    let is_humans = reviewing.record.is_humans(shot.turn);
    let tries_again = ui.button(if is_humans { t!("try-again") } else { t!("try-yourself") }).clicked();
    let shows_better = shot.better.is_some() && ui.button(t!("show-better")).clicked();
    if tries_again || shows_better {
        let shooter = shows_better.then(|| reviewing.levels.shooter(&reviewing.record, shot.turn));
        intents.write(Asking::TryAgain(shot.turn, shooter).into());
    }
}
