//! Between the players' cards: what the game is waiting for, how far it has got, and the last ruling.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, FontId, Rect, Ui};
use ghostball_rules::{Declaration, Lag, Moment, Named, RuleSet, Side, Stage};

use super::{Interface, Places, banner, drill, phrases, players, puzzle, theme, writing};
use crate::{
    ai::Candidate,
    coach::Forecast,
    gui::{
        camera::{Camera, View},
        career::Career,
        coach::{Advice, Outcome, Source, Thoughts, Verdict},
        game::{Aids, Announcer, Game, Programs},
        online::Online,
        settings::Units,
        table::{Activity, Pace, Preview, Tabletop},
        ui::{calls::Call, online as words, units},
        words::named,
    },
    play::{Challenge, Seat, Terms},
};

pub const DOT: &str = "  ·  ";

pub fn show(
    mut interface: Interface,
    (game, announcer, outcome, career): (Res<Game>, Res<Announcer>, Res<Outcome>, Res<Career>),
    (table, preview, pace, camera): (Res<Tabletop>, Res<Preview>, Res<Pace>, Res<Camera>),
    (thoughts, advice, verdict, aids): (Res<Thoughts>, Res<Advice>, Res<Verdict>, Res<Aids>),
    (online, programs): (Res<Online>, Res<Programs>),
) {
    let is_due = table.activity != Activity::Rest || pace.paused;
    let thought =
        thoughts.shown.as_ref().filter(|thought| aids.shows_thinking && is_due && thought.source == Source::Ai);
    let lost_position = aids.shows_thinking && outcome.0.as_ref().is_some_and(|shot| shot.lost_position);
    let ((_, place), small) = (players::split(&interface.free.places, &game), FontId::proportional(12.5));
    let Some(ui) = interface.over("status").filter(|_| banner::call(&game, &announcer).is_none()) else { return };
    let parts = headline(&game, &table, &preview, &pace, &camera, &programs);
    let [first, second] = match &game.solving {
        _ if let Some(training) = &game.training => drill::lines(&game, training, &career).map(Some),
        Some(solving) => puzzle::lines(&game, solving, &career, parts.join(DOT)).map(Some),
        None => {
            let (headline, rest) = parts.split_at(fitting(&ui, &parts, place.width()));
            let rest = [rest, &progress(&game, &announcer, units::of(&ui))].concat().join(DOT);
            let colour = if game.state().is_over() { theme::BRASS } else { theme::IVORY };
            [
                Some((headline.join(DOT), theme::bold(15.0), colour)),
                (!rest.is_empty()).then(|| (rest, small.clone(), theme::IVORY)),
            ]
        }
    };
    let advice = caption(&camera, thought.map(|thought| thought.chosen()), &advice, &verdict, units::of(&ui))
        .map(|text| (text, theme::bold(12.5), theme::BRASS));
    let delay = words::delay(&game, &online).map(|(text, colour)| (text, theme::bold(12.5), colour));
    let cause = words::cause(&game, &online).filter(|_| table.is_still()).map(|text| (text, theme::BAD));
    let ruling = cause
        .or(commentary(&game, &table, lost_position).filter(|_| game.training.is_none()))
        .map(|(text, colour)| (text, small, colour));
    // A phone has room for one more line, and none elsewhere for a hint.
    let lines = if interface.free.places.is_low {
        let has_no_place = !interface.free.places.hint.is_positive();
        [
            first,
            delay
                .or(interface
                    .free
                    .hint
                    .take_if(|hint| has_no_place && (game.training.is_none() || hint.2 == theme::BAD)))
                .or(advice)
                .or(ruling.filter(|_| !game.is_solo()))
                .or(second),
            None,
            None,
        ]
    } else {
        [first, second, delay.or(advice), ruling]
    };
    let (mut lines, places) = (Vec::from_iter(lines.into_iter().flatten()), &interface.free.places);
    // The cards tell whose shot it is, but not what a drill or a puzzle asks.
    if places.is_low && !game.is_solo() && lines.len() > 1 && !writing::fits(&ui, place, &lines) {
        lines.remove(0);
    }
    writing::caption(&ui, room_for(&ui, places, place, &lines), &lines);
}

/// `place`, grown to hold `lines`. On a phone it spreads over the cards, since the side pocket is right under it.
pub fn room_for(ui: &Ui, places: &Places, place: Rect, lines: &[writing::Line]) -> Rect {
    let spreads = places.is_low && !writing::fits(ui, place, lines);
    writing::grown(ui, if spreads { places.board } else { place }, lines)
}

/// How many of the headline's `parts` fit on one line.
fn fitting(ui: &Ui, parts: &[String], width: f32) -> usize {
    let line = |count: usize| ui.painter().layout_no_wrap(parts[..count].join(DOT), theme::bold(15.0), theme::IVORY);
    (2..=parts.len()).rfind(|&count| line(count).size().x <= width - 2.0 * writing::MARGIN.x).unwrap_or(1)
}

/// The break, what is left, the inning, and the cushions as they are taken.
fn progress(game: &Game, announcer: &Announcer, units: Units) -> Vec<String> {
    let state = game.state();
    match state.stage {
        Stage::Lag(Lag::Beat(gap)) => return vec![t!("lag-to-beat", gap = phrases::gap(gap, units))],
        Stage::Lag(_) => return vec![t!("about-lag")],
        _ => {}
    }
    let progress = state.rules().progress(state);
    let visit = Some(game.record().visit(game.shown()))
        .filter(|&points| points > 0 && state.standing(state.shooter).score.is_some());
    let cushions = announcer.seen.iter().filter(|(moment, _)| *moment == Moment::Cushion).count();
    let marks = "●".repeat(cushions) + &"○".repeat((progress.cushions_needed as usize).saturating_sub(cushions));
    let parts = [
        progress.inning.map(|(inning, last)| t!("inning", inning = inning, last = last)),
        visit.map(|points| {
            if progress.points_left.is_none() { t!("run-of", points = points) } else { t!("break-of", points = points) }
        }),
        (progress.to_spot > 0).then(|| t!("to-spot", count = progress.to_spot)),
        (state.rules().has_calls() && state.house.rules != RuleSet::Wpa).then(|| phrases::rule_set(state.house.rules)),
        progress.reds_left.map(|count| t!("reds-left", count = count)),
        progress.points_left.map(|points| t!("points-left", points = points)),
        (progress.cushions_needed > 0 && game.turn_in_play().is_some()).then(|| t!("cushions-taken", marks = marks)),
    ];
    parts.into_iter().flatten().filter(|_| !state.is_over()).collect()
}

fn headline(
    game: &Game,
    table: &Tabletop,
    preview: &Preview,
    pace: &Pace,
    camera: &Camera,
    programs: &Programs,
) -> Vec<String> {
    let state = game.state();
    let side = state.shooter;
    let (player, person) = (phrases::player(game.record(), side), phrases::person(game.record(), side));
    let playing = game.shot_in_play().map(|(shot, _)| shot);
    let is_thinking = matches!(game.seat(), Seat::Ai(_) | Seat::Bot) && !programs.lacks(game.record().player(side));
    let mut parts = vec![match state.stage {
        _ if game.has_replayed_the_end(table) => return vec![phrases::outcome(game.record(), game.record().winner())],
        _ if table.replay.is_some() => {
            let by = game.turn_in_play().map_or(game.record().seated[side.index()], |turn| turn.by);
            let person = phrases::person_of(game.record(), by);
            t!("replaying", player = phrases::name(game.record(), by), person = person)
        }
        Stage::Won(_) | Stage::Drawn => phrases::outcome(game.record(), game.record().winner()),
        Stage::Choice(_) => t!("to-choose", player = player, person = person),
        _ if is_thinking && playing.is_none() && !pace.paused => {
            t!("thinking", player = player)
        }
        Stage::Lag(_) => t!("to-lag", player = player, person = person),
        Stage::Break => t!("to-break", player = player, person = person),
        Stage::Shot => t!("to-shoot", player = player, person = person),
    }];
    if state.awaits_shot() {
        parts.extend(
            state
                .ball_in_hand
                .filter(|_| playing.is_none() && !state.is_in_lag())
                .map(|area| named("in-hand", area.name())),
        );
        let prompt = state.rules().prompt(state);
        parts.extend(prompt.free_ball.then(|| t!("free-ball")).or(prompt.free_shot.then(|| t!("free-shot"))));
        parts.extend(prompt.touching_ball.then(|| t!("touching-ball")));
        let shot = playing.or(table.is_aiming().then_some(preview.shot));
        parts.extend(match shot.map(|shot| shot.declaration).unwrap_or_default() {
            // The pockets are named as they lie from overhead.
            Declaration::Call { ball, .. } if camera.view != View::Overhead => {
                Some(t!("calling-ball", ball = phrases::ball(ball)))
            }
            Declaration::Call { ball, pocket } => {
                Some(t!("calling", ball = phrases::ball(ball), pocket = phrases::pocket(pocket)))
            }
            Declaration::Nominate(ball) => Some(t!("on-ball", ball = phrases::ball(ball))),
            Declaration::Safety => Some(t!("declared-safety")),
            Declaration::PushOut => Some(t!("declared-push-out")),
            Declaration::Nothing if state.rules().own_pocket(side).is_some() && !state.is_in_lag() => {
                Some(if side == Side::First { t!("into-gold-ring") } else { t!("into-blue-ring") })
            }
            Declaration::Nothing => target(game, table, preview),
        });
    }
    if game.is_trying_again() {
        parts.insert(0, t!("trying-again"));
    }
    parts.extend(pace.paused.then(|| t!("paused")));
    parts
}

/// What the shooter has to hit, where the cards do not make that plain.
fn target(game: &Game, table: &Tabletop, preview: &Preview) -> Option<String> {
    let on = game.state().balls_on();
    let needs_no_pot =
        matches!(game.record().terms, Terms::Puzzle(Challenge::Escape | Challenge::LeaveNothing) | Terms::Drill(_));
    match on.lowest() {
        _ if table.is_aiming() && preview.prompt.safety && !needs_no_pot => Some(t!("aim-to-call")),
        Some(ball) if (on - ball.kind()).is_empty() => Some(t!("on-ball", ball = phrases::ball(ball))),
        _ => None,
    }
}

/// The last ruling, until the next stroke, if the picture does not tell it.
fn commentary(game: &Game, table: &Tabletop, lost_position: bool) -> Option<(String, Color32)> {
    let index = game.shown().checked_sub(1).filter(|_| table.is_still())?;
    let (before, turn) = game.record().history().nth(index)?;
    let call = Call::of(game.record(), before, turn)
        .map(|call| (call.line(), if call.is_foul { theme::BAD } else { theme::MUTED }));
    call.or(lost_position.then(|| (t!("out-of-position"), theme::MUTED)))
}

/// What the AI intends, or what the coach has to say.
fn caption(
    camera: &Camera,
    chosen: Option<&Candidate>,
    advice: &Advice,
    verdict: &Verdict,
    units: Units,
) -> Option<String> {
    let intent = |candidate| phrases::intent(candidate, camera.view == View::Overhead);
    let forecast = |forecast: &Forecast| {
        t!("forecast", chance = phrases::percent(forecast.chance), foul = phrases::percent(forecast.foul))
    };
    let parts = [
        chosen.map(intent),
        (advice.search.is_some() || advice.heat.is_pending()).then(|| t!("coach-thinking")),
        advice.hint.as_ref().filter(|_| advice.follows_hint).map(|hint| t!("hint-is", intent = intent(hint.chosen()))),
        advice.forecast.latest().filter(|_| !advice.follows_hint).map(forecast),
        verdict.shot().map(|shot| {
            let [before, after] = [shot.win_chance, shot.win_chance_after].map(phrases::percent);
            t!("this-try", verdict = phrases::verdict(shot), before = before, after = after)
        }),
        verdict.shot().and_then(|shot| shot.fault).map(|fault| phrases::fault(fault, units)),
    ];
    parts.into_iter().flatten().reduce(|first, second| format!("{first}   |   {second}"))
}
