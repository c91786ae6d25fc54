//! A puzzle's goal and its verdict above the table, and what to do next below it. No card hides
//! the table, since it shows what went wrong.

use bevy::prelude::*;
use bevy_egui::egui::{self, FontId, vec2};
use ghostball_rules::Named;

use super::{
    Interface, phrases, theme,
    widgets::{self, AddControl},
    writing::Line,
};
use crate::{
    gui::{
        career::Career,
        game::{Announcer, Game, Solving},
        intent::{Intent, Playing},
        table::Tabletop,
        words::named,
    },
    play::Lapse,
};

/// The status of a puzzle. `usual` is what a game's would say.
pub fn lines(game: &Game, solving: &Solving, career: &Career, usual: String) -> [Line; 2] {
    let (puzzle, record) = (&solving.puzzle, game.record());
    let (title, detail, colour) = match record.verdict().filter(|_| game.has_ended()) {
        None => {
            let (name, task) = phrases::challenge(puzzle.challenge, &puzzle.start);
            let shots = puzzle.challenge.shots();
            let count = (shots > 1).then(|| t!("shot-of", shot = (game.shown() + 1), shots = shots));
            let usual = match solving.is_showing {
                true if solving.needs_solving => t!("solving-again"),
                true if solving.offer(game.state()).is_some() => t!("solution-set-up"),
                _ => usual,
            };
            let parts = [stake(solving, career)].into_iter().chain(count).chain([usual]);
            (t!("challenge-line", name = name, task = task), Vec::from_iter(parts).join("  ·  "), theme::BRASS)
        }
        Some(Ok(())) if solving.is_showing => (t!("was-solution"), sequel(solving, career), theme::IVORY),
        Some(Ok(())) if solving.has_seen_solution => (t!("solved-with-help"), sequel(solving, career), theme::IVORY),
        Some(Ok(())) => (t!("solved"), sequel(solving, career), theme::GOOD),
        Some(Err(lapse)) => (t!("not-solved", why = why(lapse, game)), sequel(solving, career), theme::BAD),
    };
    [(title, theme::bold(15.0), colour), (detail, FontId::proportional(12.5), theme::IVORY)]
}

pub fn why(lapse: Lapse, game: &Game) -> String {
    match lapse {
        Lapse::Foul if game.state().is_over() => t!("lapse-lost"),
        Lapse::Foul => t!("lapse-foul"),
        Lapse::PushOut => t!("lapse-push-out"),
        Lapse::NoScore if game.state().table.has_pockets() => t!("lapse-no-pot"),
        Lapse::NoScore => t!("lapse-no-score"),
        Lapse::NotPotted(ball) => t!("lapse-not-potted", ball = phrases::ball(ball)),
        Lapse::KeptTable => t!("lapse-kept-table"),
        Lapse::LeftPot(ball, _) => t!("lapse-left-pot", ball = phrases::ball(ball)),
        Lapse::Route => t!("lapse-route"),
        Lapse::Pocket => t!("lapse-pocket"),
        Lapse::Zone => t!("lapse-zone"),
    }
}

/// The change of rating since the puzzle was opened, and whether it is this try's.
fn change(solving: &Solving, career: &Career) -> Option<(String, bool)> {
    let id = solving.first_try?;
    Some((
        phrases::rating_change(career.counted_try(id)?),
        solving.this_try.as_ref().is_some_and(|tried| tried.id == id),
    ))
}

/// What the try that is under way counts for.
fn stake(solving: &Solving, career: &Career) -> String {
    match change(solving, career) {
        _ if career.is_mistake(&solving.puzzle) => t!("from-own-game"),
        Some((change, false)) => t!("first-try-was", change = change),
        None if career.has_tried(&solving.puzzle) => t!("tried-before"),
        Some(_) => t!("rated-under-way"),
        None => {
            let (game, [win, loss]) =
                (solving.puzzle.start.game(), career.puzzle_rating().at_stake(solving.puzzle.rating));
            t!("rated-puzzle", game = named("game", game.name()), win = win, loss = loss)
        }
    }
}

/// What the try has done to the profile.
fn sequel(solving: &Solving, career: &Career) -> String {
    match change(solving, career) {
        Some((change, true)) => t!("puzzle-rating-change", change = change, rating = solving.puzzle.rating),
        Some((change, false)) => t!("first-try-counted", change = change),
        None if !career.is_mistake(&solving.puzzle) => t!("first-try-only"),
        None if solving.this_try.as_ref().is_some_and(|tried| tried.is_solved) => t!("mistake-mended"),
        None if career.unsolved(std::slice::from_ref(&solving.puzzle)).is_empty() => t!("mistake-mended-before"),
        None => t!("mistake-returns"),
    }
}

pub fn show(
    mut interface: Interface,
    (game, announcer, table): (Res<Game>, Res<Announcer>, Res<Tabletop>),
    mut intents: MessageWriter<Intent>,
) {
    if game.solving.is_none() || !game.has_ended() || announcer.is_holding() || table.replay.is_some() {
        return;
    }
    let is_solved = game.record().verdict() == Some(Ok(()));
    let buttons = [
        (t!("try-again"), Playing::RetryPuzzle.into(), !is_solved),
        (t!("show-solution"), Playing::ShowSolution.into(), false),
        (t!("next-puzzle"), Playing::NextPuzzle.into(), is_solved),
    ];
    let place = interface.free.places.deck;
    interface.controls("puzzle", place, |ui| {
        for (text, intent, is_main) in buttons {
            let size = vec2(150.0, 32.0);
            let button = if is_main {
                widgets::main_button(ui, text, size)
            } else {
                ui.add_control(size, egui::Button::new(text))
            };
            intents.write_batch(button.clicked().then_some(intent));
        }
    });
}
