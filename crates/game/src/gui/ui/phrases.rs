//! The game's state and rulings, in the player's language.

use crate::{
    ai::{Candidate, Idea, Route},
    coach::Graded,
    gui::words::named,
    names::Named,
    rules::{Action, BallId, BallSet, Declaration, Foul, Reason, Refusal, Side, Stage, State},
    session::{Record, Seat, Turn},
};

pub fn ball(ball: BallId) -> String {
    match ball.number() {
        Some(number) => t!("ball-number", number = number),
        None if BallSet::REDS.contains(ball) => t!("ball-a-red"),
        None => named("ball", ball.name()),
    }
}

pub fn pocket(pocket: usize) -> String {
    named("pocket", &pocket.to_string())
}

pub fn player(record: &Record, side: Side) -> String {
    author(record, side, record.seat(side))
}

/// The name of `seat`, who had `side` for some turn and may have handed it over since.
pub fn author(record: &Record, side: Side, seat: Seat) -> String {
    match (seat, record.seat(side.other())) {
        (Seat::Human, Seat::Ai(_)) => t!("you"),
        (_, other) if seat == other => {
            t!("numbered-seat", seat = named("seat", seat.name()), number = (side.index() + 1))
        }
        _ => named("seat", seat.name()),
    }
}

/// Whether `side` is addressed as "you", as the catalogue's selectors want it.
pub fn person(record: &Record, side: Side) -> &'static str {
    let is_human = |side: Side| record.seats[side.index()] == Seat::Human;
    if is_human(side) && !is_human(side.other()) { "you" } else { "other" }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OnAnotherBall => t!("place-on-ball"),
        _ => t!("place-off-cloth"),
    }
}

/// What a turn did, and the referee's reasons.
pub fn turn(record: &Record, before: &State, turn: &Turn) -> String {
    let choice = if let Action::Answer(choice) = turn.action { Some(named("choice", choice.name())) } else { None };
    let miscue = turn.shot().zip(turn.film.as_ref()).filter(|(shot, film)| shot.stroke.miscues(&film.constants));
    let parts = choice.map(|choice| t!("chose", choice = choice)).into_iter().chain(miscue.map(|_| t!("miscued")));
    let parts: Vec<_> = parts.chain(turn.reasons.iter().map(|&found| reason(found, turn))).collect();
    t!("turn-summary", player = author(record, before.shooter, turn.by), what = parts.join(" "))
}

fn reason(reason: Reason, turn: &Turn) -> String {
    match reason {
        Reason::Foul(found) => t!("foul", why = foul(found)),
        Reason::Made(made) => t!("reason-made", ball = ball(made)),
        Reason::Missed if turn.after.table.table().pockets.is_empty() => t!("reason-no-point"),
        Reason::Missed => t!("reason-missed"),
        Reason::DidNotCount(dropped) => t!("reason-did-not-count", ball = ball(dropped)),
        Reason::Safety => t!("reason-safety"),
        Reason::TookGroup(group) => t!("reason-took-group", group = named("group", group.name())),
        Reason::Spotted(spotted) => t!("reason-spotted", ball = ball(spotted)),
        Reason::IllegalBreak => t!("reason-illegal-break"),
        Reason::EightOnBreak => t!("reason-eight-on-break"),
        Reason::EightEarly => t!("reason-eight-early"),
        Reason::EightOnFoul => t!("reason-eight-on-foul"),
        Reason::EightUncalled => t!("reason-eight-uncalled"),
        Reason::EightOffTable => t!("reason-eight-off-table"),
        Reason::PushOut => t!("reason-push-out"),
        Reason::ThreeFouls => t!("reason-three-fouls"),
        Reason::Scored(points) => t!("reason-scored", points = points),
        Reason::Penalty(points) => t!("reason-penalty", points = points),
        Reason::FreeBall => t!("reason-free-ball"),
        Reason::Miss => t!("reason-miss"),
        Reason::ThreeMisses => t!("reason-three-misses"),
        Reason::BlackRespotted => t!("reason-black-respotted"),
        Reason::TooFewCushions(cushions) => t!("reason-too-few-cushions", cushions = cushions),
        Reason::InningsOver => t!("reason-innings-over"),
        Reason::Stalemate => t!("reason-stalemate"),
        Reason::Halted => t!("reason-halted"),
        Reason::EventLimit => t!("reason-event-limit"),
    }
}

fn foul(foul: Foul) -> String {
    match foul {
        Foul::Scratch => t!("foul-scratch"),
        Foul::OffTable(lost) => t!("foul-off-table", ball = ball(lost)),
        Foul::NoContact => t!("foul-no-contact"),
        Foul::WrongBallFirst(hit) => t!("foul-wrong-ball-first", ball = ball(hit)),
        Foul::NoRail => t!("foul-no-rail"),
        Foul::BehindHeadString(hit) => t!("foul-behind-head-string", ball = ball(hit)),
        Foul::WeakBreak => t!("foul-weak-break"),
        Foul::WrongBallPotted(potted) => t!("foul-wrong-ball-potted", ball = ball(potted)),
        Foul::Jump => t!("foul-jump"),
        Foul::PushedTouchingBall(pushed) => t!("foul-pushed", ball = ball(pushed)),
        Foul::BehindFreeBall(free) => t!("foul-behind-free-ball", ball = ball(free)),
        Foul::CushionFirst => t!("foul-cushion-first"),
    }
}

/// A candidate in a word or two, with its chance.
pub fn gist(candidate: &Candidate) -> String {
    let what = match (candidate.pot, candidate.idea) {
        (Some((potted, _)), _) => ball(potted),
        (_, Idea::Break) => t!("gist-break"),
        (_, Idea::Escape) => t!("gist-escape"),
        (_, Idea::PushOut) => t!("push-out"),
        (_, Idea::Point { cushions }) => t!("gist-point", cushions = cushions),
        _ => return t!("gist-safety", chance = percent(candidate.chance)),
    };
    format!("{what} · {}", percent(candidate.chance))
}

/// What a candidate is for, as a sentence.
pub fn intent(candidate: &Candidate) -> String {
    let (chance, stroke) = (percent(candidate.chance), candidate.shot.stroke);
    match (candidate.idea, candidate.pot) {
        (Idea::Pot { route, next }, Some((potted, into))) => {
            let (potted, into) = (ball(potted), pocket(into));
            let pot = match route {
                Route::Direct => t!("route-direct", ball = potted, pocket = into),
                Route::Bank => t!("route-bank", ball = potted, pocket = into),
                Route::Kick => t!("route-kick", ball = potted, pocket = into),
                Route::Combination => t!("route-combination", ball = potted, pocket = into),
                Route::Carom => t!("route-carom", ball = potted, pocket = into),
            };
            let position = next.map(ball).map(|next| match stroke.top {
                ..-0.25 => t!("position-draw", ball = next),
                0.2.. => t!("position-follow", ball = next),
                _ => t!("position-plain", ball = next),
            });
            t!("intent-pot", pot = pot, position = position.unwrap_or_default(), chance = chance)
        }
        (Idea::Break, _) => t!("intent-break"),
        (Idea::Safety { behind: Some(cover) }, _) => t!("intent-hide", ball = ball(cover)),
        (Idea::Escape, _) => t!("intent-escape", chance = chance),
        (Idea::PushOut, _) => t!("intent-push-out"),
        (Idea::Point { cushions }, _) => t!("intent-point", cushions = cushions, chance = chance),
        (Idea::Safety { .. } | Idea::Pot { .. }, _) => t!("intent-safety"),
    }
}

pub fn verdict(shot: &Graded) -> String {
    let grade = named("grade", shot.grade.name());
    shot.cause.map_or_else(|| grade.clone(), |cause| format!("{grade} · {}", named("cause", cause.name())))
}

/// A turn's shot in a word or two.
pub fn shot(before: &State, turn: &Turn) -> String {
    match (turn.pot, turn.shot().map(|shot| shot.declaration)) {
        _ if before.stage == Stage::Break => t!("shot-break"),
        (Some((potted, _)), _) => ball(potted),
        _ if turn.is_foul() => t!("shot-foul"),
        (_, Some(Declaration::Safety)) => t!("shot-safety"),
        (_, Some(Declaration::PushOut)) => t!("push-out"),
        _ => t!("shot-other"),
    }
}
