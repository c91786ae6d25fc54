//! The ladder: its opponents, and the way into a rated game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use ghostball_rules::{GameKind, Named};

use super::{Interface, bar, choose_game, rating, theme, widgets};
use crate::{
    formats::Subject,
    gui::{
        career::Career,
        game::Game,
        intent::{Filing, Going, Intent},
        settings::Settings,
        states::{CareerPage, Screen},
        ui::{menu::scrolling, phrases, robot},
        words::named,
    },
    play::{Figure, Record, Rung, rated_points},
};

/// Points. With less room, the button that starts a game goes above the opponent's card.
const DETAILS_HEIGHT: f32 = 390.0;

/// The opponent that the player has clicked on, for which game.
type Picked = Option<(GameKind, Option<Rung>)>;

pub fn show(
    mut interface: Interface,
    (career, settings, live): (Res<Career>, Res<Settings>, Option<Res<Game>>),
    (mut picked, screen): (Local<Picked>, Res<State<Screen>>),
    mut intents: MessageWriter<Intent>,
) {
    let game = settings.new_game.game;
    picked.take_if(|(picked_for, _)| screen.is_changed() || *picked_for != game);
    let unfinished = unfinished(&career, live.as_deref(), game);
    let next = unfinished.as_ref().map_or_else(|| career.next_opponent(game), |&(rung, _)| rung);
    let chosen = picked.map_or(next, |(_, rung)| rung);
    interface.career_page(CareerPage::Ladder, &mut intents, |ui| {
        let mut wishes = Vec::from_iter(choose_game(ui, &settings));
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns_const(|[left, right]| {
            scrolling(left, |ui| {
                let clicked = list(ui, &career, game, chosen, next, screen.is_changed());
                *picked = clicked.map(|rung| (game, rung)).or(*picked);
            });
            right.spacing_mut().item_spacing.x = 8.0;
            let is_low = right.available_height() < DETAILS_HEIGHT;
            scrolling(right, |ui| {
                ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                    let card = |ui: &mut Ui| theme::card().show(ui, |ui| describe(ui, &career, game, chosen));
                    rating(ui, t!("your-rating", game = named("game", game.name())), career.rating(game));
                    (!is_low).then(|| card(ui));
                    wishes.extend(start(ui, &career, game, chosen, unfinished));
                    is_low.then(|| card(ui));
                });
            });
        });
        wishes
    });
}

/// The opponent in a rated game that has to end before another begins, and the way back to it.
fn unfinished(career: &Career, live: Option<&Game>, game: GameKind) -> Option<(Option<Rung>, Intent)> {
    let open = |record: &Record| {
        let is_open = record.start.game() == game && !record.is_over() && !record.turns.is_empty();
        record.stake().filter(|&stake| is_open && career.counted(game, stake).is_none()).map(|stake| stake.rung)
    };
    let mut saved = career
        .unfinished
        .iter()
        .filter_map(|(file, record)| Some((open(record)?, Filing::Continue(file.clone()).into())));
    live.and_then(|live| open(live.record()))
        .map(|rung| (rung, Going::TurnTo(Screen::Table).into()))
        .or_else(|| saved.next())
}

/// From the top down, and then the mirror. Gives the one that is clicked.
fn list(
    ui: &mut Ui,
    career: &Career,
    game: GameKind,
    chosen: Option<Rung>,
    next: Option<Rung>,
    has_just_opened: bool,
) -> Option<Option<Rung>> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 1.0;
    for rung in Rung::ladder(game).into_iter().rev().map(Some).chain([None]) {
        ui.add_space(if rung.is_none() { 6.0 } else { 0.0 });
        let (rect, response) = robot::tile(ui, rung, career.opponent(game, rung).1, rung == chosen);
        let mark = match rung {
            Some(rung) if career.beaten(game).any(|beaten| beaten == rung) => Some((t!("beaten"), theme::GOOD)),
            _ => (rung == next).then(|| (t!("up-next"), theme::BRASS)),
        };
        if let Some((text, colour)) = mark {
            let place = rect.right_center() - vec2(52.0, 0.0);
            ui.painter().text(place, Align2::RIGHT_CENTER, text, egui::FontId::proportional(12.0), colour);
        }
        if has_just_opened && rung == chosen {
            response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        }
        clicked = clicked.or(response.clicked().then_some(rung));
    }
    clicked
}

fn describe(ui: &mut Ui, career: &Career, game: GameKind, rung: Option<Rung>) {
    // Always as tall, so that the button under it stays put.
    ui.set_min_size(vec2(ui.available_width(), 246.0));
    ui.horizontal(|ui| {
        let (face, _) = ui.allocate_exact_size(vec2(52.0, 52.0), egui::Sense::hover());
        robot::paint(ui.painter(), face, rung);
        ui.vertical(|ui| {
            ui.label(theme::strong(phrases::opponent(rung), 20.0));
            ui.label(theme::note(t!("computer-rated", rating = career.opponent(game, rung).1)));
        });
    });
    ui.label(named("manner", rung.map_or("mirror", Rung::name)));
    let Some(form) = rung.map(|rung| &rung.showing(game).form) else { return };
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 18.0);
    ui.label(theme::note(t!("ladder-figures", game = named("game", game.name()))));
    let of = |figure: Figure| (figure.name(), form.get(figure));
    let (scoring, caution) = ([Figure::Pots, Figure::Points, Figure::Position].map(of), ("caution", form.caution()));
    let has_pockets = form.get(Figure::Pots).1 > 0;
    let figures =
        scoring.into_iter().chain(has_pockets.then_some(caution)).chain([Figure::Banks, Figure::Fouls].map(of));
    for (name, share) in figures.filter(|(_, share)| share.1 > 0) {
        bar(ui, named("figure", name), share, phrases::percent(share.value()), robot::colour(rung))
            .on_hover_text(named("figure-is", name));
    }
}

fn start(
    ui: &mut Ui,
    career: &Career,
    game: GameKind,
    chosen: Option<Rung>,
    unfinished: Option<(Option<Rung>, Intent)>,
) -> Option<Intent> {
    let [win, loss] = career.rating(game).at_stake(career.opponent(game, chosen).1);
    let (text, note) = match &unfinished {
        Some((rung, _)) => (t!("continue-against", opponent = phrases::opponent(*rung)), t!("finish-first")),
        None => (t!("play-against", opponent = phrases::opponent(chosen)), t!("rated-terms", win = win, loss = loss)),
    };
    let button = widgets::main_button(ui, text, vec2(ui.available_width(), 46.0));
    widgets::focus_by_default(&button);
    let target = rated_points(game).filter(|_| unfinished.is_none()).map(|points| t!("rated-points", points = points));
    ui.label(theme::note(target.map_or_else(|| note.clone(), |target| format!("{target} {note}"))));
    let new_game = || Going::Open(Subject::Game(Box::new(career.new_game(game, chosen)))).into();
    (button.clicked() && career.is_read).then(|| unfinished.map_or_else(new_game, |(_, way_back)| way_back))
}
