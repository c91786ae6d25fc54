//! A drill's task and tries above the table, and what to do next below it.

use bevy::prelude::*;
use bevy_egui::egui::{self, FontId, vec2};

use super::{
    Interface, players, puzzle, theme,
    widgets::{self, AddControl},
    writing::{self, Line},
};
use crate::{
    career::Score,
    gui::{
        career::Career,
        game::{Game, Training},
        intent::{Going, Intent, Playing},
        states::Screen,
        table::Tabletop,
        ui::{calls::Call, drills, last_click::LastClick},
    },
    play::Terms,
    practice::course::{EXAM, Progression},
};

pub fn lines(game: &Game, training: &Training, career: &Career) -> [Line; 2] {
    let (Training { drill, score, .. }, record) = (training, game.record());
    let part = score.exam.and(EXAM.iter().position(|&key| key == drill.key));
    let name = part.map_or_else(
        || drills::name(drill),
        |part| t!("exam-part", part = (part + 1), parts = EXAM.len(), drill = drills::name(drill)),
    );
    let task = if let Terms::Drill(task) = record.terms { drills::task(drill, &task) } else { default() };
    let is_decided = game.has_ended() && Progression::after_break(record).is_none();
    let (title, detail, colour) = match (record.verdict().filter(|_| is_decided), score.points) {
        (None, _) if training.is_shown => (name, t!("drill-is-shown"), theme::SKY),
        (None, _) => (name, task, theme::BRASS),
        (Some(_), _) if training.is_shown => (name, t!("drill-was-shown"), theme::SKY),
        (Some(verdict), points) => {
            let (said, colour) = match verdict {
                Ok(()) => (t!("drill-made"), theme::GOOD),
                Err(lapse) => (t!("drill-missed", why = puzzle::why(lapse, game)), theme::BAD),
            };
            let total =
                career.scores_at(Score::EXAM).into_iter().find(|exam| exam.id == score.id).and_then(|exam| exam.points);
            match points
                .map(|points| t!("drill-score", drill = name.as_str(), points = points, top = drill.top_score()))
            {
                Some(result) if let Some(total) = total => (t!("exam-score", points = total), result, theme::BRASS),
                Some(result) if drill.has_levels() => (result, t!("drill-score-is-level"), theme::BRASS),
                Some(result) => (result, said, theme::BRASS),
                None => {
                    let foul = record.history().next_back().filter(|(_, turn)| turn.is_foul());
                    (
                        said,
                        foul.and_then(|(before, turn)| Call::of(record, before, turn)).map_or(task, |call| call.detail),
                        colour,
                    )
                }
            }
        }
    };
    [(title, theme::bold(15.0), colour), (detail, FontId::proportional(12.5), theme::IVORY)]
}

pub fn show(
    mut interface: Interface,
    (game, table, last_click): (Res<Game>, Res<Tabletop>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(training) = &game.training else { return };
    if let Some(ui) = interface.over("tries") {
        tries(&ui, players::split(&interface.free.places, &game).0[1], &game, training);
    }
    if !game.has_ended() || table.replay.is_some() || Progression::after_break(game.record()).is_some() {
        return;
    }
    let (is_over, is_exam) = (training.score.points.is_some(), training.score.exam.is_some());
    let buttons = [
        (game.may_be_shown() && !is_over).then(|| (t!("show-me"), Playing::ShowSolution.into())),
        (is_over && !is_exam).then(|| (t!("drill-again"), Playing::RetryPuzzle.into())),
        is_over.then(|| (t!("all-drills"), Going::TurnTo(Screen::Drills).into())),
    ];
    let (place, size) = (interface.free.places.deck, vec2(150.0, 32.0));
    interface.controls("drill", place, |ui| {
        let mut wish = None;
        for (text, intent) in buttons.into_iter().flatten() {
            wish = wish.or(ui.add_control(size, egui::Button::new(text)).clicked().then_some(intent));
        }
        let next = widgets::main_button(ui, if is_over { t!("next") } else { t!("next-try") }, size);
        let wish = wish.or(next.clicked().then_some(Playing::NextPuzzle.into()));
        intents.write_batch(wish.filter(|_| !last_click.is_left_over(ui.ctx())));
    });
}

fn tries(ui: &egui::Ui, rect: egui::Rect, game: &Game, Training { drill, level, .. }: &Training) {
    let seen = game.tries_seen();
    let made = seen.iter().filter(|&&is_made| is_made).count();
    let level = if seen.len() == drill.tries() { Progression::level_after(seen) } else { *level };
    let caption = match drill.tries() {
        1 => t!("break-of", points = game.state().standing(game.record().start.shooter).score.unwrap_or(0)),
        _ if drill.has_levels() => t!("drill-level", level = level.to_string()),
        _ => t!("drill-count", made = made, tries = seen.len()),
    };
    ui.painter().rect_filled(rect, 8, theme::VEIL);
    let (above, below) =
        rect.shrink2(vec2(8.0, 3.0)).split_top_bottom_at_fraction(if drill.tries() > 1 { 0.55 } else { 1.0 });
    writing::lines(ui, above, &[(caption, theme::bold(14.0), theme::IVORY)]);
    for place in (0..drill.tries()).filter(|_| drill.tries() > 1) {
        let centre = below.lerp_inside(vec2((place as f32 + 0.5) / drill.tries() as f32, 0.5));
        match seen.get(place) {
            Some(true) => _ = ui.painter().circle_filled(centre, 6.0, theme::GOOD),
            Some(false) => {
                for arm in [vec2(4.5, 4.5), vec2(4.5, -4.5)] {
                    ui.painter().line_segment([centre - arm, centre + arm], (2.0, theme::BAD));
                }
            }
            None => _ = ui.painter().circle_stroke(centre, 5.0, (1.0, theme::MUTED)),
        }
    }
}
