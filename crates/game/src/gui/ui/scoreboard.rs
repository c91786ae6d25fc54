//! Each player's standing, whose turn it is, what the game is waiting for, and the last ruling.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Layout, RichText, Ui, UiBuilder, vec2};

use super::{Interface, phrases, theme, widgets};
use crate::{
    coach::Forecast,
    gui::{
        coach::{Advice, Execution, Thoughts, Verdict},
        game::Game,
        intent::Intent,
        settings::Settings,
        table::{Activity, Pace, Preview, Tabletop},
        words::named,
    },
    names::Named,
    rules::{self, BallId, BallSet, Declaration, Side, Variant},
    session::Seat,
};

const CARD_WIDTH: f32 = 208.0;

pub fn show(
    mut interface: Interface,
    game: Res<Game>,
    (table, preview, pace): (Res<Tabletop>, Res<Preview>, Res<Pace>),
    mut intents: MessageWriter<Intent>,
    (thoughts, advice, verdict, settings): (Res<Thoughts>, Res<Advice>, Res<Verdict>, Res<Settings>),
) {
    let is_narrow = interface.free.0.width() < 1200.0;
    let height = if is_narrow { 106.0 } else { 70.0 };
    interface.panel("scoreboard", egui::Panel::top, height, theme::frame(10, 4), |ui| {
        let all = ui.max_rect();
        let (left, rest) = all.split_left_right_at_x(all.left() + CARD_WIDTH);
        let (middle, right) = rest.split_left_right_at_x(all.right() - CARD_WIDTH);
        for (side, rect) in [(Side::First, left), (Side::Second, right)] {
            let choosing = Some(&*preview).filter(|_| table.is_aiming() && side == game.state().shooter);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.with_max_y(rect.top() + 60.0)));
            intents.write_batch(card(ui, &game, side, choosing).map(Intent::Nominate));
        }
        let ui = &mut ui.new_child(
            UiBuilder::new().max_rect(middle.shrink2(vec2(10.0, 2.0))).layout(Layout::top_down(Align::Center)),
        );
        ui.spacing_mut().item_spacing.y = 3.0;
        let colour = if game.state().is_over() { theme::BRASS } else { theme::IVORY };
        ui.label(theme::strong(headline(&game, &table, &preview, &pace), 15.5).color(colour));
        let thoughts = Some(&*thoughts).filter(|_| settings.coach.thinking);
        if let Some((text, colour)) = commentary(&game, &table, thoughts) {
            ui.label(RichText::new(text).size(13.0).color(colour));
        }
        if let Some(text) = caption(&table, thoughts, &advice, &verdict) {
            let line = if is_narrow { all } else { middle }.with_min_y(all.bottom() - 17.0);
            ui.put(line, egui::Label::new(theme::strong(text, 13.0).color(theme::BRASS)).truncate());
        }
    });
}

/// With the `preview` of its player's aim, it gives the ball that they click on to nominate.
fn card(ui: &mut Ui, game: &Game, side: Side, preview: Option<&Preview>) -> Option<BallId> {
    let mut clicked = None;
    let state = game.state();
    let standing = state.standing(side);
    let is_up = state.winner().map_or(state.shooter == side, |winner| winner == side);
    let (rect, edge) = (ui.max_rect(), if is_up { theme::BRASS } else { theme::RAISED });
    ui.painter().rect(
        rect,
        8,
        theme::RAISED.gamma_multiply(if is_up { 1.0 } else { 0.5 }),
        (1.5, edge),
        egui::StrokeKind::Inside,
    );

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(10.0, 5.0))));
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(3.0, 3.0), 22.0);
    ui.horizontal(|ui| {
        let name = phrases::player(game.record(), side);
        ui.label(theme::strong(if is_up { format!("▶ {name}") } else { name }, 14.5).color(if is_up {
            theme::BRASS
        } else {
            theme::IVORY
        }));
        if game.record().race.to > 1 || game.record().race.wins != [0; 2] {
            let of = if game.record().race.to > 1 { format!("/{}", game.record().race.to) } else { String::new() };
            ui.label(theme::note(format!(" ({}{of})", game.record().race.wins_after(state)[side.index()])))
                .on_hover_text(t!("games-won"));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            standing.score.map(|score| ui.label(theme::strong(score.to_string(), 18.0)));
            standing.group.map(|group| ui.label(theme::note(named("group", group.name()))));
        });
    });
    ui.horizontal(|ui| {
        let diameter = if standing.balls.len() > 7 { 18.0 } else { 22.0 };
        for ball in standing.balls.iter().take(9) {
            let response = widgets::ball(ui, ball.name(), diameter).on_hover_text(phrases::ball(ball));
            let Some(preview) = preview.filter(|preview| preview.prompt.must_nominate.contains(ball)) else { continue };
            let response = response.interact(egui::Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, phrases::ball(ball)));
            if preview.ball() == Some(ball) || response.has_focus() {
                ui.painter().circle_stroke(response.rect.center(), diameter / 2.0 + 1.0, (2.0, theme::IVORY));
            }
            clicked = clicked.or(response.clicked().then_some(ball));
        }
        if standing.open_table {
            ui.label(theme::note(t!("open-table")));
        }
    });
    if standing.fouls > 0 {
        let text = t!("fouls-in-a-row", count = standing.fouls);
        let corner = if standing.score.is_some() {
            rect.right_top() + vec2(-48.0, 9.0)
        } else {
            rect.right_top() + vec2(-10.0, 9.0)
        };
        ui.painter().text(corner, egui::Align2::RIGHT_TOP, text, theme::bold(12.0), theme::BAD);
    }
    clicked
}

fn headline(game: &Game, table: &Tabletop, preview: &Preview, pace: &Pace) -> String {
    let state = game.state();
    let side = state.winner().unwrap_or(state.shooter);
    let (player, person) = (phrases::player(game.record(), side), phrases::person(game.record(), side));
    let playing = game.shot_in_play().map(|(shot, _)| shot);
    let mut parts = vec![match state.stage {
        _ if table.replay.is_some() => {
            let by = game.turn_in_play().map_or(game.seat(), |turn| turn.by);
            t!("replaying", player = phrases::author(game.record(), side, by))
        }
        rules::Stage::Won(_) if game.record().race.to > 1 && !game.session.has_next_rack() => {
            t!("wins-match", player = player, person = person)
        }
        rules::Stage::Won(_) => t!("wins", player = player, person = person),
        rules::Stage::Drawn => t!("drawn"),
        rules::Stage::Choice(_) => t!("to-choose", player = player, person = person),
        _ if game.seat() != Seat::Human && playing.is_none() && !pace.paused => t!("thinking", player = player),
        rules::Stage::Break => t!("to-break", player = player, person = person),
        rules::Stage::Shot => t!("to-shoot", player = player, person = person),
    }];
    if state.awaits_shot() {
        parts.extend(state.ball_in_hand.filter(|_| playing.is_none()).map(|area| named("in-hand", area.name())));
        parts.extend(matches!(&state.variant, Variant::Snooker(frame) if frame.free_ball).then(|| t!("free-ball")));
        let shot = playing.or(table.is_aiming().then_some(preview.shot));
        parts.extend(match shot.map(|shot| shot.declaration).unwrap_or_default() {
            Declaration::Call { ball, pocket } => {
                Some(t!("calling", ball = phrases::ball(ball), pocket = phrases::pocket(pocket)))
            }
            Declaration::Nominate(ball) => Some(t!("on-ball", ball = phrases::ball(ball))),
            Declaration::Safety => Some(t!("declared-safety")),
            Declaration::PushOut => Some(t!("declared-push-out")),
            Declaration::Nothing => target(state, table, preview),
        });
    }
    if game.is_trying_again() {
        parts.insert(0, t!("trying-again"));
    }
    parts.extend(pace.paused.then(|| t!("paused")));
    parts.join("  ·  ")
}

/// What the shooter has to hit, where the cards do not make that plain.
fn target(state: &rules::State, table: &Tabletop, preview: &Preview) -> Option<String> {
    let on = state.balls_on();
    let is_one_kind = on.len() == 1 || (on - BallSet::REDS).is_empty();
    match on.lowest() {
        _ if table.is_aiming() && preview.prompt.safety => Some(t!("aim-to-call")),
        Some(ball) if is_one_kind => Some(t!("on-ball", ball = phrases::ball(ball))),
        _ => None,
    }
}

/// The last ruling, and whether an AI's shot went as it planned.
fn commentary(game: &Game, table: &Tabletop, thoughts: Option<&Thoughts>) -> Option<(String, Color32)> {
    // A replay's ruling is told once its balls have stopped.
    let replay = table.replay.as_ref().filter(|_| game.replayed.is_some());
    let index = replay
        .map_or(game.shown().checked_sub(1), |replay| (replay.time >= replay.film.duration).then_some(game.shown()))?;
    let (before, turn) = game.record().history().nth(index)?;
    let execution = thoughts.and_then(|thoughts| thoughts.execution(turn)).map(|execution| match execution {
        Execution::AsPlanned => t!("as-planned"),
        Execution::OutOfPosition => t!("out-of-position"),
        Execution::Failed => t!("not-as-planned"),
    });
    let text = format!("{} {}", phrases::turn(game.record(), before, turn), execution.unwrap_or_default());
    Some((text, if turn.is_foul() { theme::BAD } else { theme::MUTED }))
}

/// What the AI intends, or what the coach has to say.
fn caption(table: &Tabletop, thoughts: Option<&Thoughts>, advice: &Advice, verdict: &Verdict) -> Option<String> {
    let is_playing = matches!(table.activity, Activity::Cueing { .. } | Activity::Rolling);
    let forecast = |forecast: &Forecast| {
        t!("forecast", chance = phrases::percent(forecast.chance), foul = phrases::percent(forecast.foul))
    };
    let parts = [
        thoughts
            .and_then(|thoughts| thoughts.candidates.first())
            .filter(|_| is_playing)
            .map(|(chosen, _)| phrases::intent(chosen)),
        (advice.search.is_some() || advice.heat.is_pending()).then(|| t!("coach-thinking")),
        advice.hint.as_ref().map(|(hint, _)| t!("hint-is", intent = phrases::intent(hint))),
        advice.forecast.latest().map(forecast),
        verdict.0.answer().map(|shot| {
            let [before, after] = [shot.win_chance, shot.win_chance_after].map(phrases::percent);
            t!("this-try", verdict = phrases::verdict(shot), before = before, after = after)
        }),
    ];
    parts.into_iter().flatten().reduce(|first, second| format!("{first}   |   {second}"))
}
