//! Each player's card: their standing, whether it is their turn, and their games in the match.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder, vec2};
use ghostball_rules::{BallId, BallSet, Named, Side, Standing};

use super::{Interface, Places, phrases, theme, widgets, writing};
use crate::gui::{
    career::Career,
    coach::{Odds, Reviewing},
    game::{Aids, Announcer, Game},
    intent::{Aiming, Intent},
    online::Online,
    states::SidePanel,
    table::{Preview, Tabletop},
    ui::online as words,
    words::named,
};

const CARD: egui::Vec2 = vec2(236.0, 54.0);
/// The width of the box for the games that a player has won.
const GAMES: f32 = 50.0;
/// On a card: all of a 10-ball rack.
const MOST_BALLS: usize = 10;

fn has_race(game: &Game) -> bool {
    game.record().race.is_match() || game.record().race.earlier_games() > 0
}

/// Each player's part of the board, and what they leave of it.
pub fn split(places: &Places, game: &Game) -> ([Rect; 2], Rect) {
    let board = places.board.with_min_y(places.board.top() + if places.is_low { 1.0 } else { 4.0 });
    let share = if has_race(game) { 0.27 } else { 0.24 };
    let most = if places.is_low { share * board.width() } else { board.width() / 2.0 - 3.0 };
    let size = vec2((CARD.x + if has_race(game) { GAMES } else { 0.0 }).min(most), CARD.y.min(board.height()));
    let parts =
        [egui::Align2::LEFT_TOP, egui::Align2::RIGHT_TOP].map(|corner| corner.align_size_within_rect(size, board));
    // A drill has only its tries, in the second player's place.
    let between = places.board.shrink2(vec2(size.x + 6.0, 0.0));
    let between = if game.training.is_some() { between.with_min_x(places.board.left()) } else { between };
    (parts, places.second_row.unwrap_or(between))
}

pub fn show(
    mut interface: Interface,
    (game, announcer, odds, aids): (Res<Game>, Res<Announcer>, Res<Odds>, Res<Aids>),
    (table, preview, career, online): (Res<Tabletop>, Res<Preview>, Res<Career>, Res<Online>),
    (reviewing, panel): (Option<Res<Reviewing>>, Res<State<SidePanel>>),
    mut intents: MessageWriter<Intent>,
) {
    let state = game.state();
    if game.training.is_some() {
        return;
    }
    // The review has the win chance of the shot that is picked, which need not be the one on the table.
    let shows_review = reviewing.is_some() && *panel == SidePanel::Coach;
    let is_over = state.is_over() || game.has_replayed_the_end(&table);
    let has_odds =
        (aids.coach.win_chance || !game.record().has_human()) && !is_over && !shows_review && !game.is_unaided();
    let first_wins = odds.up_to(game.shown()).last().filter(|_| has_odds);
    let (mut parts, _) = split(&interface.free.places, &game);
    // From puzzle to puzzle the player's card keeps its place.
    parts.rotate_left(game.solving.as_ref().map_or(0, |solving| solving.puzzle.start.shooter.index()));
    for (side, mut rect) in Side::BOTH.into_iter().zip(parts) {
        let mut standing = state.standing(side);
        standing.balls = standing.balls - announcer.dropping().collect::<BallSet>();
        let choosing = Some(&*preview).filter(|_| table.is_aiming() && side == state.shooter);
        if let Some((words, ui)) =
            words::saying(&game, &online, side).zip(interface.over(&format!("saying {}", side.index())))
        {
            let bubble = Rect::from_center_size(rect.center_bottom() + vec2(0.0, 16.0), vec2(130.0, 28.0));
            ui.painter().rect_filled(bubble, 14, theme::IVORY);
            writing::lines(&ui, bubble, &[(words, theme::bold(15.0), theme::PANEL)]);
        }
        let chance = first_wins.map(|chance| if side == Side::First { chance } else { 1.0 - chance });
        interface.float(&format!("player {}", side.index()), rect, Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(rect.size());
            if has_race(&game) {
                let (left, right) = rect.split_left_right_at_x(if side == Side::First {
                    rect.right() - GAMES
                } else {
                    rect.left() + GAMES
                });
                let games;
                (rect, games) = if side == Side::First { (left, right) } else { (right, left) };
                games_won(ui, games.shrink2(vec2(3.0, 0.0)), &game, side);
            }
            let figures = (standing, chance, rating(&game, &career, side), words::on_card(&game, &online, side));
            intents.write_batch(card(ui, rect, &game, side, figures, choosing).map(Aiming::Nominate).map(Intent::from));
        });
    }
}

/// In a rated game. The player's changes only when the table shows the end, so that it gives no result away.
fn rating(game: &Game, career: &Career, side: Side) -> Option<String> {
    let (stake, kind) = (game.record().stake()?, game.state().game());
    let own = || {
        career
            .counted(kind, stake)
            .map_or_else(|| career.rating(kind), |(ratings, _)| ratings[usize::from(game.has_ended())])
    };
    Some(if side == Side::First { phrases::rating(own()) } else { stake.rating.to_string() })
}

fn games_won(ui: &Ui, rect: Rect, game: &Game, side: Side) {
    let race = game.record().race;
    let of = if race.is_open() && !game.play.is_endless() {
        t!("of-games", games = race.to.of(side))
    } else {
        t!("games-won")
    };
    let won = race.wins_after(game.state())[side.index()].to_string();
    ui.painter().rect_filled(rect, 8, theme::VEIL);
    writing::lines(
        ui,
        rect,
        &[(won, theme::bold(24.0), theme::IVORY), (of, egui::FontId::proportional(11.5), theme::MUTED)],
    );
}

/// With the win chance, the rating, and how an online player's time stands.
type Figures = (Standing, Option<f64>, Option<String>, Option<(String, bool)>);

/// With the `preview` of its player's aim, it gives the ball that they click on to nominate.
fn card(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    side: Side,
    (standing, chance, rating, presence): Figures,
    preview: Option<&Preview>,
) -> Option<BallId> {
    let state = game.state();
    let is_up = state.shooter == side && !game.has_ended();
    let colour = if is_up || state.winner() == Some(side) { theme::BRASS } else { theme::IVORY };
    ui.painter().rect(rect, 8, theme::VEIL, (if is_up { 2.0 } else { 0.0 }, theme::BRASS), egui::StrokeKind::Inside);
    let mut inside = rect.shrink2(vec2(10.0, (rect.height() / 2.0 - 21.0).min(5.0)));
    if let Some(chance) = chance {
        let id = egui::Id::new(("chance", side));
        let shown = ui.ctx().animate_value_with_time(id, chance as f32, 4.0 * ui.style().animation_time);
        ui.painter().hline(
            inside.left()..=egui::lerp(inside.x_range(), shown),
            inside.bottom() + 1.0,
            (2.0, theme::SKY),
        );
    }
    if let Some(score) = standing.score {
        let place;
        (inside, place) = inside.split_left_right_at_x(inside.right() - 50.0);
        let target = standing
            .target
            .map(|points| (t!("of-points", points = points), egui::FontId::proportional(11.5), theme::MUTED));
        writing::lines(
            ui,
            place,
            &Vec::from_iter(
                [(score.to_string().replace('-', "−"), theme::bold(26.0), theme::IVORY)].into_iter().chain(target),
            ),
        );
    }

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(inside));
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(2.0, 1.0), 19.0);
    ui.horizontal(|ui| {
        let name = ui
            .add(egui::Label::new(theme::strong(phrases::player(game.record(), side), 14.5).color(colour)).truncate());
        game.record().computer_on(side).and_then(phrases::own_settings).map(|settings| name.on_hover_text(settings));
        rating.map(|rating| ui.label(theme::note(format!(" {rating}"))));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((text, is_pressing)) = presence {
                ui.label(theme::strong(text, 13.0).color(if is_pressing { theme::BAD } else { theme::IVORY }));
                ui.add_space(6.0);
            }
            let note = match (if game.has_ended() { 0 } else { standing.fouls }, standing.snookers_needed, chance) {
                _ if state.is_over() => None,
                (count @ 1.., ..) if standing.counts_misses => {
                    Some(theme::note(t!("misses-in-a-row", count = count)).color(theme::BAD))
                }
                (count @ 1.., ..) => Some(theme::note(t!("fouls-in-a-row", count = count)).color(theme::BAD)),
                (_, count @ 1.., _) => Some(theme::note(t!("snookers-needed", count = count)).color(theme::BAD)),
                (.., Some(chance)) if ui.available_width() < 68.0 => {
                    Some(theme::note(phrases::percent(chance)).color(theme::SKY))
                }
                (.., Some(chance)) => {
                    Some(theme::note(t!("chance-to-win", chance = phrases::percent(chance))).color(theme::SKY))
                }
                _ => standing.group.map(|group| theme::note(named("group", group.name()))),
            };
            note.map(|note| ui.add(egui::Label::new(note).truncate()));
        });
    });
    ui.horizontal(|ui| {
        if standing.open_table {
            ui.label(theme::note(t!("open-table")));
        }
        balls(ui, standing.balls, preview)
    })
    .inner
}

fn balls(ui: &mut Ui, own: BallSet, preview: Option<&Preview>) -> Option<BallId> {
    let nominable = preview.map_or(BallSet::NONE, |preview| preview.prompt.must_nominate);
    let (balls, mut clicked) = (own | nominable, None);
    let diameter = (ui.available_width() / balls.len().clamp(1, MOST_BALLS) as f32 - 2.0).min(21.0);
    for ball in balls.iter().take(MOST_BALLS) {
        let response = widgets::ball(ui, ball.name(), diameter).on_hover_text(phrases::ball(ball));
        if nominable.contains(ball) {
            let response = response.interact(egui::Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, phrases::ball(ball)));
            if preview.and_then(Preview::ball) == Some(ball) || response.has_focus() {
                ui.painter().circle_stroke(response.rect.center(), diameter / 2.0 + 0.5, (2.0, theme::IVORY));
            }
            clicked = clicked.or(response.clicked().then_some(ball));
        }
    }
    clicked
}
