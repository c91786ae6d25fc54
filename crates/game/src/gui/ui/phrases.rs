//! Balls, players and shots, in the player's language.

use ghostball_physics::Stroke;
use ghostball_rules::{
    BallId, BallSet, Declaration, Equipment, Named, PlayerId, RaceTo, Reason, Refusal, RuleSet, Side, Stage, State,
};

use super::units;
use crate::{
    ai::{Candidate, Computer, Idea, Route, Settings},
    career::Rating,
    coach::{Fault, Graded},
    gui::{aim::Aim, settings::Units, words::named},
    play::{Challenge, Participant, Record, Rung, Terms},
};

pub fn ball(ball: BallId) -> String {
    match ball.number() {
        Some(number) => t!("ball-number", number = number),
        None if BallSet::REDS.contains(ball) => t!("ball-a-red"),
        None if BallSet::YELLOWS.contains(ball) => t!("ball-a-yellow"),
        None => named("ball", ball.name()),
    }
}

/// A scene's ball, which need not be one of a game's.
pub fn ball_called(id: &str) -> String {
    id.parse().map_or_else(|_| id.to_owned(), ball)
}

pub fn pocket(pocket: usize) -> String {
    named("pocket", &pocket.to_string())
}

/// Whoever has `side` now.
pub fn player(record: &Record, side: Side) -> String {
    name(record, record.seated[side.index()])
}

pub fn name(record: &Record, id: PlayerId) -> String {
    let Participant { side, player, .. } = &record.lineup[id];
    let is_shared = record
        .lineup
        .iter()
        .any(|other| other.side != *side && other.player.seat == player.seat && other.player.name == player.name);
    let name = match player.name.get() {
        Some(own) => own.to_owned(),
        None if is_you(record, id) => return t!("you"),
        None if player.is_human() => {
            return t!("numbered-seat", seat = named("seat", "human"), number = (side.index() + 1));
        }
        None if let Some(stake) = record.stake() => return opponent(stake.rung),
        None if matches!(record.terms, Terms::Puzzle(_) | Terms::Drill(_)) => t!("opponent"),
        None => named("seat", player.seat.name()),
    };
    let name = if is_shared { t!("numbered-seat", seat = name, number = (side.index() + 1)) } else { name };
    let is_character = !player.name.is_empty() && player.computer().and_then(Rung::of).is_some();
    if player.computer().and_then(own_settings).is_some() && !is_character { name + "*" } else { name }
}

/// The only human of a match is, unless they have a name.
fn is_you(record: &Record, id: PlayerId) -> bool {
    let humans = record.lineup.iter().filter(|other| other.player.is_human()).count();
    record.lineup[id].player.is_human() && record.lineup[id].player.name.is_empty() && humans == 1
}

/// A rung of the ladder, or else the mirror.
pub fn opponent(rung: Option<Rung>) -> String {
    named("rung", rung.map_or("mirror", Rung::name))
}

pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" })
}

pub fn rating_change([before, after]: [Rating; 2]) -> String {
    format!("{} → {} ({:+})", before.value(), after.value(), after.value() - before.value())
}

/// Its name, and what it asks for in the game of `state`.
pub fn challenge(challenge: Challenge, state: &State) -> (String, String) {
    match challenge {
        Challenge::Run(1) if !state.table.has_pockets() => (t!("challenge-point"), t!("task-point")),
        Challenge::Run(shots) => (t!("challenge-run", shots = shots), t!("task-run", shots = shots)),
        Challenge::GetOn(last) => (t!("challenge-get-on", ball = ball(last)), t!("task-get-on", ball = ball(last))),
        Challenge::Escape => (t!("challenge-escape"), t!("task-escape")),
        Challenge::LeaveNothing => (t!("challenge-leave-nothing"), t!("task-leave-nothing")),
    }
}

/// Those of a computer player that differs from its level.
pub fn own_settings(player: Computer) -> Option<String> {
    let Computer { budget, safety, banks, doubt, .. } = player;
    (Settings::of(&player) != Settings::default()).then(|| {
        let usual = t!("settings-are", noise = player.noise(), budget = budget, safety = safety, banks = banks);
        if doubt == 0.0 { usual } else { t!("settings-with-doubt", settings = usual, doubt = doubt) }
    })
}

/// Whether `side` is addressed as "you", as the catalogue's selectors want it.
pub fn person(record: &Record, side: Side) -> &'static str {
    person_of(record, record.seated[side.index()])
}

pub fn person_of(record: &Record, id: PlayerId) -> &'static str {
    if is_you(record, id) { "you" } else { "other" }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// A lag's, from millimetres.
pub fn gap(millimetres: u32, units: Units) -> String {
    match units {
        Units::Metric => format!("{:.1} cm", f64::from(millimetres) / 10.0),
        Units::Imperial => format!("{:.2} in", f64::from(millimetres) / 25.4),
    }
}

pub fn rule_set(rules: RuleSet) -> String {
    t!("played-by", rules = named("rule-set", rules.name()))
}

pub fn race(race: RaceTo) -> String {
    let [first, second] = race.0;
    if race.is_even() { t!("race-of", games = first) } else { t!("uneven-race", first = first, second = second) }
}

/// A count, in groups of three digits.
pub fn thousands(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

/// Where the tip is.
pub fn spin(stroke: &Stroke) -> String {
    let words = [
        (stroke.top > 0.03).then(|| t!("spin-follow")),
        (stroke.top < -0.03).then(|| t!("spin-draw")),
        (stroke.side < -0.03).then(|| t!("spin-left")),
        (stroke.side > 0.03).then(|| t!("spin-right")),
    ];
    words.into_iter().flatten().reduce(|height, side| format!("{height} · {side}")).unwrap_or_else(|| t!("spin-none"))
}

pub fn stroke(stroke: &Stroke) -> String {
    let (angle, power) = (format!("{:.2}", stroke.angle), percent(Aim::of(*stroke).power()));
    let raised = (stroke.elevation >= 8.0).then(|| t!("stroke-raised", degrees = format!("{:.0}", stroke.elevation)));
    t!("stroke-is", angle = angle, power = power, spin = spin(stroke)) + &raised.unwrap_or_default()
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OnAnotherBall => t!("place-on-ball"),
        _ => t!("place-off-cloth"),
    }
}

/// As a speed in the `exact` units, or else as a share.
pub fn power(aim: &Aim, exact: Option<Units>) -> String {
    exact
        .map(units::of_speed)
        .map_or_else(|| percent(aim.power()), |(unit, size)| format!("{:.2} {unit}", aim.stroke.speed / size))
}

/// How a game has ended.
pub fn outcome(record: &Record, winner: Option<PlayerId>) -> String {
    let of_match = record.race.winner_after(record.state());
    let leader = of_match.filter(|&side| record.state().winner() != Some(side)).map(|side| record.seated[side.index()]);
    let Some(winner) = leader.or(winner) else { return t!("drawn") };
    let (player, person) = (name(record, winner), person_of(record, winner));
    if of_match.is_some() {
        t!("wins-match", player = player, person = person)
    } else {
        t!("wins", player = player, person = person)
    }
}

/// A candidate in a word or two, with its chance.
pub fn gist(candidate: &Candidate) -> String {
    let what = match (candidate.pot, candidate.idea) {
        (Some((potted, _)), _) => ball(potted),
        (_, Idea::Lag) => return t!("lag"),
        (_, Idea::Break) => return t!("gist-break"),
        (_, Idea::Escape) => t!("gist-escape"),
        (_, Idea::PushOut) => t!("push-out"),
        (_, Idea::Point { cushions }) => t!("gist-point", cushions = cushions),
        _ => return t!("gist-safety", chance = percent(candidate.chance)),
    };
    format!("{what} · {}", percent(candidate.chance))
}

/// What a candidate is for, as a sentence. The pockets' names hold only from overhead.
pub fn intent(candidate: &Candidate, names_pocket: bool) -> String {
    let (chance, stroke) = (percent(candidate.chance), candidate.shot.stroke);
    match (candidate.idea, candidate.pot) {
        (Idea::Pot { route, next }, Some((potted, into))) => {
            let (potted, into) =
                (ball(potted), if names_pocket { t!("into", pocket = pocket(into)) } else { String::new() });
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
        (Idea::Lag, _) => t!("intent-lag"),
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

pub fn fault(fault: Fault, units: Units) -> String {
    let length = |metres: f64| match (units, metres / units::of_distance(units).1) {
        (Units::Metric, ..0.95) => format!("{:.0} cm", 10.0 * (10.0 * metres).round()),
        (Units::Metric, _) => format!("{metres:.1} m"),
        (Units::Imperial, feet @ ..0.95) => format!("{:.0} in", 12.0 * feet),
        (Units::Imperial, feet) => format!("{feet:.0} ft"),
    };
    match fault {
        Fault::Thick { ball: missed } => t!("fault-thick", ball = ball(missed)),
        Fault::Thin { ball: missed } => t!("fault-thin", ball = ball(missed)),
        Fault::Left { ball: missed } => t!("fault-left", ball = ball(missed)),
        Fault::Right { ball: missed } => t!("fault-right", ball = ball(missed)),
        Fault::Soft { ball: missed } => t!("fault-soft", ball = ball(missed)),
        Fault::KeyBall { ball: potted } => t!("fault-key-ball", ball = ball(potted)),
        Fault::WrongSide { ball: next } => t!("fault-wrong-side", ball = ball(next)),
        Fault::Overran { metres } => t!("fault-overran", length = length(metres)),
        Fault::Short { metres } => t!("fault-short", length = length(metres)),
        Fault::Snookered => t!("fault-snookered"),
        Fault::Far { ball: next, metres } => t!("fault-far", ball = ball(next), length = length(metres)),
        Fault::NoPot => t!("fault-no-pot"),
        Fault::LeftOn { ball: left } => t!("fault-left-on", ball = ball(left)),
    }
}

/// What a turn's shot did, in a word or two.
pub fn shot(record: &Record, index: usize) -> String {
    let (before, turn) = (record.before(index), &record.turns[index]);
    let uncounted =
        turn.reasons.iter().find_map(|reason| if let Reason::DidNotCount(ball) = reason { Some(*ball) } else { None });
    match (turn.pot, turn.shot().map(|shot| shot.declaration)) {
        _ if turn.is_foul() => t!("shot-foul"),
        _ if before.stage == Stage::Break => t!("shot-break"),
        _ if let Some(dropped) = uncounted => t!("shot-uncounted", ball = ball(dropped)),
        (Some((potted, _)), _) if turn.made_pot() => t!("shot-potted", ball = ball(potted)),
        // Only an AI's pot is sure to be the one that was meant.
        (Some(_), _) if let Some(made) = turn.made().filter(|_| record.author(turn).computer().is_some()) => {
            t!("shot-fluked", ball = ball(made))
        }
        _ if let Some(made) = turn.made() => t!("shot-potted", ball = ball(made)),
        (Some((missed, _)), _) => t!("shot-missed", ball = ball(missed)),
        (_, Some(Declaration::Safety)) => t!("shot-safety"),
        (_, Some(Declaration::PushOut)) => t!("shot-push-out"),
        _ => match (before.object_balls() - turn.after.layout.up()).lowest() {
            Some(dropped) => t!("shot-uncounted", ball = ball(dropped)),
            None => t!("shot-other"),
        },
    }
}

/// Says that a table is not the standard one of its name, if it is not.
pub fn changed_table(table: &Equipment, units: Units) -> Option<String> {
    let (unit, size) = units::of_size(units);
    let size = format!("{:.0} × {:.0} {unit}", table.size().x / size, table.size().y / size);
    (!table.is_standard()).then(|| t!("changed-table", size = size))
}

/// What the physics in force belongs to, when that is not the player.
pub fn physics_owner(practice: Option<&crate::gui::practice::Practice>) -> &'static str {
    match practice {
        None => "game",
        Some(practice) if practice.keeps_physics() => "layout",
        Some(_) => "visit",
    }
}
