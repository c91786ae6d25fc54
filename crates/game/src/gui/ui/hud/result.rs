//! The card at the end of a game: who won and why, its figures, its last shot, and what to do next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};
use ghostball_rules::Side;
use ghostball_server::Stage;

use super::{
    Interface, phrases, theme,
    widgets::{self, AddControl},
};
use crate::{
    career::Ending,
    gui::{
        career::Career,
        game::{Announcer, Game},
        intent::{Asking, Going, Intent, Playing},
        online::Online,
        settings::Settings,
        states::{CareerPage, Screen},
        table::Tabletop,
        ui::{calls, coach::statistics, last_click::LastClick, miniature::Miniature, online as words},
    },
};

pub fn show(
    mut interface: Interface,
    (game, announcer, table, settings): (Res<Game>, Res<Announcer>, Res<Tabletop>, Res<Settings>),
    (career, online, last_click): (Res<Career>, Res<Online>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
    mut is_put_away: Local<bool>,
) -> Result {
    *is_put_away &= game.record().state().is_over();
    let is_own_game = !game.is_trying_again() && !game.is_solo();
    if !game.state().is_over() || announcer.is_holding() || table.replay.is_some() || !is_own_game {
        return Ok(());
    }
    let next = next_game(&game, &career, &online);
    if *is_put_away {
        if !(game.play.is_endless() && game.has_next_rack() && !game.record().has_human()) {
            interface.beside_hint("result, put away", 320.0, |ui| {
                *is_put_away = !ui.add_control([140.0, 30.0], egui::Button::new(t!("show-result"))).clicked();
                intents.write_batch(again(ui, &next, vec2(140.0, 30.0)).filter(|_| !last_click.is_left_over(ui.ctx())));
            });
        }
        return Ok(());
    }
    let has_lost = game.record().has_human()
        && game.record().winner().is_none_or(|winner| !game.record().lineup[winner].player.is_human());
    let colour = if has_lost { theme::MUTED } else { theme::BRASS };
    let (middle, width) = (interface.free.places.table.center(), (interface.free.rect.width() - 60.0).min(560.0));
    let area = egui::Area::new("result".into()).pivot(Align2::CENTER_CENTER).constrain_to(interface.free.rect);
    area.fixed_pos(middle).sense(egui::Sense::hover()).show(interface.contexts.ctx_mut()?, |ui| {
        theme::card().inner_margin(18).stroke((2.0, colour)).show(ui, |ui| {
            ui.set_width(width);
            ui.vertical_centered(|ui| {
                // Clear of the cross.
                ui.set_max_width(width - 80.0);
                verdict(ui, &game, has_lost, words::cause(&game, &online));
                rating(ui, &game, &career);
            });
            let close = ui.place(
                Align2::RIGHT_TOP.align_size_within_rect(vec2(36.0, 36.0), ui.max_rect()),
                egui::Button::new(RichText::new("×").size(26.0)).frame_when_inactive(false),
            );
            close.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, t!("see-table")));
            *is_put_away = close.on_hover_text(t!("see-table")).clicked();
            ui.add_space(8.0);
            ui.columns_const(|[left, right]| {
                intents.write_batch(last_shot(left, &game, &settings));
                statistics(right, game.record());
            });
            ui.add_space(10.0);
            let wish = ui.horizontal(|ui| what_next(ui, &game, &next)).inner;
            let wish = wish.filter(|_| !last_click.is_left_over(ui.ctx()));
            *is_put_away |= matches!(wish, Some(Intent::Asking(Asking::Review)));
            intents.write_batch(wish);
        });
    });
    Ok(())
}

fn verdict(ui: &mut Ui, game: &Game, has_lost: bool, cause: Option<String>) {
    let (record, state) = (game.record(), game.state());
    let (trophy, colour) =
        if has_lost || state.winner().is_none() { ("", theme::IVORY) } else { ("🏆 ", theme::BRASS) };
    ui.label(theme::strong(trophy.to_owned() + &phrases::outcome(record, record.winner()), 30.0).color(colour));
    let [first, second] = Side::BOTH.map(|side| phrases::player(record, side));
    let score = |[one, other]: [String; 2]| format!("{first}  {one} : {other}  {second}");
    if let [Some(one), Some(other)] = Side::BOTH.map(|side| state.standing(side).score) {
        ui.label(theme::strong(score([one, other].map(|points| points.to_string().replace('-', "−"))), 17.0));
    }
    let why = record.history().last().and_then(|(before, turn)| calls::ending(record, before, turn));
    cause.or(why).map(|why| ui.label(RichText::new(why).size(15.0)));
    for feat in (0..record.turns.len()).filter_map(|index| calls::feat(record, index)) {
        ui.label(theme::strong(format!("★ {feat}"), 15.0).color(theme::BRASS));
    }
    if game.play.is_from_a_position() && game.play.is_casual() {
        ui.label(theme::note(t!("rematch-from-position")));
    }
    let games = record.race.wins_after(state);
    if record.race.is_match() || record.race.earlier_games() > 0 {
        let games = t!("games-are", score = score(games.map(|wins| wins.to_string())));
        let race = record.race.is_match().then(|| format!("  ·  {}", phrases::race(record.race.to)));
        ui.label(RichText::new(games + &race.unwrap_or_default()).color(theme::MUTED));
    }
}

/// What a rated game has done to the rating, and who should come next.
fn rating(ui: &mut Ui, game: &Game, career: &Career) {
    let (record, kind) = (game.record(), game.state().game());
    let Some((stake, (ratings, ending))) = record.stake().and_then(|stake| Some((stake, career.counted(kind, stake)?)))
    else {
        return;
    };
    let colour = if ratings[1].value() > ratings[0].value() { theme::GOOD } else { theme::BAD };
    ui.label(theme::strong(t!("rating-change", change = phrases::rating_change(ratings)), 17.0).color(colour));
    let rung = career.next_opponent(kind);
    let (opponent, rating) = (phrases::opponent(rung), career.opponent(kind, rung).1);
    ui.label(
        RichText::new(match rung {
            _ if Some(ending) != Ending::of(record.state()) => t!("counted-already"),
            None => t!("next-mirror", opponent = opponent, rating = rating),
            _ if rung == stake.rung => t!("next-same", opponent = opponent),
            _ => t!("next-rung", opponent = opponent, rating = rating),
        })
        .color(theme::MUTED),
    );
}

/// A diagram of it, which plays it again.
fn last_shot(ui: &mut Ui, game: &Game, settings: &Settings) -> Option<Intent> {
    let (record, index) = (game.record(), game.record().shots().next_back()?);
    let (before, turn) = (record.before(index), &record.turns[index]);
    let has_won = turn.after.winner() == Some(before.shooter) && !turn.is_foul();
    let label = if has_won { t!("winning-shot") } else { t!("last-shot-again") };
    let width = ui.available_width() - 10.0;
    let (rect, picture) = ui.allocate_exact_size(vec2(width, 0.56 * width), egui::Sense::CLICK);
    let miniature = Miniature::of_table(ui.painter(), rect, &before.table, settings.cloth);
    turn.trajectory.iter().for_each(|trajectory| miniature.paths(trajectory));
    miniature.balls(before, turn.shot());
    let button = ui.add_control([width, 26.0], egui::Button::new(label));
    (picture.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() || button.clicked())
        .then_some(Playing::Again.into())
}

/// What the button for another game says, and whether it can be pressed.
fn next_game(game: &Game, career: &Career, online: &Online) -> (String, bool) {
    let visit =
        game.visit(online).and_then(|(number, visit)| Some((number, visit.client.room.as_ref()?, visit.client.seat)));
    match (game.record().stake(), visit) {
        (Some(_), _) => {
            (t!("play-against", opponent = phrases::opponent(career.next_opponent(game.state().game()))), true)
        }
        (_, Some((number, room, _))) if room.game > number => (t!("next-rack"), true),
        (_, Some((_, room, seat))) if room.stage == Stage::BetweenGames => (t!("next-rack"), seat.is_some()),
        (_, Some((_, room, seat))) => match room.rematch_asked_by {
            None => (t!("rematch"), seat.is_some()),
            asker if asker == seat || seat.is_none() => (t!("rematch-asked"), false),
            Some(_) => (t!("accept-rematch"), true),
        },
        _ if game.has_next_rack() => (t!("next-rack"), true),
        _ if game.record().race.knockout.is_some() => (t!("to-bracket"), true),
        _ => (t!("rematch"), true),
    }
}

fn again(ui: &mut Ui, (text, is_enabled): &(String, bool), size: egui::Vec2) -> Option<Intent> {
    if !is_enabled {
        ui.add_sized(size, egui::Label::new(theme::strong(text, 14.0).color(theme::BRASS)));
        return None;
    }
    widgets::main_button(ui, text.clone(), size).clicked().then_some(Playing::Rematch.into())
}

fn what_next(ui: &mut Ui, game: &Game, next: &(String, bool)) -> Option<Intent> {
    let others = [
        (t!("review-game"), Asking::Review.into()),
        (t!("replay-game"), Playing::ReplayTurn(0).into()),
        match game.record().stake() {
            Some(_) => (t!("page-ladder"), Going::TurnTo(Screen::Career(CareerPage::Ladder)).into()),
            None => (t!("menu"), Going::TurnTo(Screen::Start).into()),
        },
    ];
    let count = 1.0 + others.len() as f32;
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0)) / count, 42.0);
    ui.spacing_mut().button_padding.x = 4.0;
    let mut wish = again(ui, next, size);
    for (text, intent) in others {
        wish = wish.or(ui.add_control(size, egui::Button::new(text).wrap()).clicked().then_some(intent));
    }
    wish
}
