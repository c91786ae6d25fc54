//! What the referee says of a turn. What the picture shows goes unsaid.

use ghostball_rules::{Action, BallId, Declaration, Foul, Named, Offer, Reason, Stage, State, Turn};

use super::phrases::{self, ball};
use crate::{
    gui::{game::Feat, words::named},
    play::Record,
};

#[derive(Default)]
pub struct Call {
    pub title: String,
    /// Why, in whole sentences.
    pub detail: String,
    pub is_foul: bool,
}

impl Call {
    pub fn of(record: &Record, before: &State, turn: &Turn) -> Option<Self> {
        let player = phrases::name(record, turn.by);
        let answer = match turn.action {
            Action::Answer(choice) => Some(t!("answered", player = player, what = named("answered", choice.name()))),
            Action::Concede(_) => Some(t!("gave-up", player = player)),
            Action::Shoot(_) => None,
        };
        let parts: Vec<_> = turn.reasons.iter().map(|&reason| words(reason, record, before, turn)).collect();
        let back = put_back(before, turn);
        let is_back = before.own_pocket().is_some() && back.is_some();
        let titles = parts.iter().filter_map(|(title, _)| title.clone()).chain(is_back.then(|| t!("call-spotted")));
        let title = answer.into_iter().chain(titles).chain(turn.is_miscue().then(|| t!("miscue"))).next()?;
        let details = turn
            .is_miscue()
            .then(|| t!("miscued"))
            .into_iter()
            .chain(parts.into_iter().filter_map(|(_, detail)| detail));
        let is_warned = turn.is_foul() && !turn.after.is_over() && turn.after.standing(before.shooter).fouls == 2;
        let (offender, person) = (phrases::player(record, before.shooter), phrases::person(record, before.shooter));
        let warning = if before.rules().usual_points().is_some() {
            t!("on-two-costly-fouls", player = offender, person = person)
        } else {
            t!("on-two-fouls", player = offender, person = person)
        };
        let details = details.chain(back).chain(is_warned.then_some(warning));
        Some(Self { title, detail: Vec::from_iter(details).join(" "), is_foul: turn.is_foul() })
    }

    /// A foul alone, while the balls still roll.
    pub fn of_foul(record: &Record, turn: &Turn, foul: Foul) -> Self {
        Self { title: t!("call-foul"), detail: why(foul, &phrases::name(record, turn.by)), is_foul: true }
    }

    pub fn line(&self) -> String {
        if self.detail.is_empty() {
            self.title.clone()
        } else {
            t!("call-line", title = self.title.as_str(), detail = self.detail.as_str())
        }
    }
}

/// What the turn at `index` has achieved, if that has a name.
pub fn feat(record: &Record, index: usize) -> Option<String> {
    let (feat, player) = (Feat::of(record, index)?, phrases::name(record, record.turns[index].by));
    let maximum = Feat::maximum(record.before(index)).filter(|_| feat == Feat::Maximum);
    let feat = maximum.map_or_else(|| named("feat", feat.into()), |points| t!("feat-maximum", points = points));
    Some(t!("feat-by", feat = feat, player = player))
}

/// What follows from a turn, for the player who is next.
pub fn sequel(record: &Record, before: &State, turn: &Turn) -> Option<String> {
    let next = &turn.after;
    let (player, person) = (phrases::player(record, next.shooter), phrases::person(record, next.shooter));
    match (next.stage, next.ball_in_hand) {
        _ if record.verdict().is_some() => None,
        (Stage::Won(_) | Stage::Drawn, _) => None,
        (Stage::Lag(_), _) => Some(t!("to-lag", player = player, person = person)),
        (Stage::Choice(Offer::Lag), _) => Some(t!("wins-lag", player = player, person = person)),
        (Stage::Break, _) if matches!(before.stage, Stage::Lag(_)) => {
            Some(t!("wins-lag", player = player, person = person))
        }
        (Stage::Choice(_), _) => Some(t!("will-choose", player = player, person = person)),
        (Stage::Break, _) => Some(t!("to-break", player = player, person = person)),
        (Stage::Shot, Some(area)) => {
            Some(t!("will-place", player = player, person = person, ball = named("in-hand", area.name())))
        }
        (Stage::Shot, None) => {
            (next.shooter != before.shooter).then(|| t!("to-shoot", player = player, person = person))
        }
    }
}

/// How the last turn ended the game, unless the score says so.
pub fn ending(record: &Record, before: &State, turn: &Turn) -> Option<String> {
    let Some(made) = turn.made() else { return Call::of(record, before, turn).map(|call| call.line()) };
    if before.standing(before.shooter).target.is_some() {
        return None;
    }
    let (player, trajectory) = (phrases::name(record, turn.by), turn.trajectory.as_deref());
    let first = trajectory.and_then(|trajectory| trajectory.paths[trajectory.first_hit(0)?.1].id.parse().ok());
    Some(match first {
        _ if before.stage == Stage::Break => t!("won-on-break", player = player, ball = ball(made)),
        Some(first) if first != made => t!("won-off", player = player, ball = ball(made), first = ball(first)),
        _ => t!("won-with", player = player, ball = ball(made)),
    })
}

/// A title and a sentence for one reason, if it needs them.
fn words(reason: Reason, record: &Record, before: &State, turn: &Turn) -> (Option<String>, Option<String>) {
    let player = phrases::name(record, turn.by);
    let both = |title, detail| (Some(title), Some(detail));
    match reason {
        Reason::Foul(foul @ Foul::WrongBallFirst(_))
            if let Some(Declaration::Nominate(on)) = turn.shot().map(|shot| shot.declaration) =>
        {
            both(foul_title(turn), format!("{} {}", why(foul, &player), t!("ball-on-was", ball = ball(on))))
        }
        Reason::Foul(foul @ Foul::OpeningBreak) if turn.is_scratch() => {
            both(foul_title(turn), format!("{} {}", why(Foul::Scratch, &player), why(foul, &player)))
        }
        Reason::Foul(foul) => both(foul_title(turn), why(foul, &player)),
        Reason::DidNotCount(dropped) => uncounted(dropped, before, turn, player),
        Reason::TookGroup(group) => {
            let (player, person) = (phrases::player(record, before.shooter), phrases::person(record, before.shooter));
            (Some(t!("call-group", player = player, person = person, group = named("group", group.name()))), None)
        }
        Reason::Safety => (Some(t!("call-safety", player = player)), None),
        Reason::PushOut => both(t!("push-out"), t!("reason-push-out")),
        Reason::TooFewCushions(count) => (Some(t!("call-too-few-cushions", count = count)), None),
        Reason::IllegalBreak => both(t!("call-illegal-break"), t!("foul-weak-break")),
        Reason::EightOnBreak => both(t!("call-eight-on-break"), t!("reason-eight-on-break")),
        Reason::EightEarly => both(t!("call-eight-early"), t!("reason-eight-early", player = player)),
        Reason::EightUncalled => both(t!("call-wrong-pocket"), t!("reason-eight-uncalled", player = player)),
        Reason::BlackRespotted => both(t!("call-black-respotted"), t!("reason-black-respotted")),
        Reason::SoftBreak => both(t!("call-illegal-break"), t!("reason-soft-break")),
        Reason::BlackOnBreak => both(t!("call-eight-on-break"), t!("reason-black-on-break")),
        Reason::FreeShot => {
            let next = turn.after.shooter;
            (
                None,
                Some(t!(
                    "reason-free-shot",
                    player = phrases::player(record, next),
                    person = phrases::person(record, next)
                )),
            )
        }
        Reason::FreeShotTaken => both(
            t!("call-free-shot-over"),
            t!("reason-free-shot-over", player = player, person = phrases::person_of(record, turn.by)),
        ),
        Reason::Made(_)
            if before.rules().prompt(before).free_shot
                && turn.after.standing(before.shooter).open_table
                && !turn.after.is_over() =>
        {
            both(t!("call-free-shot-over"), t!("reason-still-open"))
        }
        Reason::ThirdFoul => (None, Some(t!("reason-third-foul"))),
        Reason::Racked => both(t!("call-racked"), t!("reason-racked")),
        Reason::Spotted(spotted) if turn.reasons.contains(&Reason::Racked) => {
            (None, Some(t!("reason-in-the-rack", ball = ball(spotted))))
        }
        Reason::Spotted(spotted) if turn.reasons.contains(&Reason::Made(spotted)) => {
            both(t!("call-spotted"), t!("reason-spotted-early", ball = ball(spotted)))
        }
        Reason::Stalemate => both(t!("call-stalemate"), t!("reason-stalemate")),
        Reason::Halted => both(t!("call-stopped"), t!("reason-halted")),
        Reason::EventLimit => both(t!("call-stopped"), t!("reason-event-limit")),
        Reason::InningsOver => (Some(t!("call-innings-over")), None),
        Reason::EightOnFoul => (None, Some(t!("reason-eight-on-foul"))),
        Reason::ScratchOnEight => (None, Some(t!("reason-scratch-on-eight"))),
        Reason::GaveAway(given) => {
            let other = before.shooter.other();
            let (to, person) = (phrases::player(record, other), phrases::person(record, other));
            both(
                t!("call-gave-away", player = to, person = person),
                t!("reason-gave-away", player = player, ball = ball(given)),
            )
        }
        Reason::Lagged(_) => (Some(t!("call-lagged", player = player)), None),
        Reason::BadLag => both(t!("call-bad-lag"), t!("reason-bad-lag")),
        Reason::LagAgain => (None, Some(t!("reason-lag-again"))),
        Reason::EightOffTable => (None, Some(t!("reason-eight-off-table"))),
        Reason::ThreeFouls => (None, Some(t!("reason-three-fouls"))),
        Reason::ThreeMisses => (None, Some(t!("reason-three-misses"))),
        Reason::FreeBall => (None, Some(t!("reason-free-ball"))),
        Reason::Made(_)
        | Reason::Missed
        | Reason::Spotted(_)
        | Reason::Scored(_)
        | Reason::Penalty(_)
        | Reason::Deducted(_)
        | Reason::Miss => (None, None),
    }
}

/// The balls that have come back from a pocket or the floor, where that is not the game's routine or told already.
fn put_back(before: &State, turn: &Turn) -> Option<String> {
    let is_routine = before.rules().progress(before).points_left.is_some() || turn.reasons.contains(&Reason::Racked);
    let spotted = turn.reasons.iter().filter_map(|reason| match *reason {
        Reason::Spotted(spotted) if !is_routine && turn.made() != Some(spotted) => Some(ball(spotted)),
        _ => None,
    });
    if before.own_pocket().is_some() {
        // They are not told apart, and a number might seem to be the wrong player's.
        return Some(spotted.count()).filter(|&count| count > 0).map(|count| t!("reason-count-back", count = count));
    }
    Some(t!("reason-put-back", balls = spotted.reduce(|list, ball| t!("list", first = list, second = ball))?))
}

fn foul_title(turn: &Turn) -> String {
    let foul = if turn.reasons.contains(&Reason::Miss) { t!("call-miss") } else { t!("call-foul") };
    match turn.reasons.iter().find(|reason| matches!(reason, Reason::Penalty(_) | Reason::Deducted(_))) {
        Some(&Reason::Penalty(points)) => t!("call-away", foul = foul, points = points),
        Some(&Reason::Deducted(points)) => t!("call-deducted", points = points),
        _ => foul,
    }
}

fn uncounted(dropped: BallId, before: &State, turn: &Turn, player: String) -> (Option<String>, Option<String>) {
    let is_down = |ball| !turn.after.layout.up().contains(ball) || turn.reasons.contains(&Reason::Spotted(ball));
    let (title, detail) = match turn.shot().map(|shot| shot.declaration) {
        Some(Declaration::Call { ball: called, pocket }) if is_down(called) => (
            t!("call-wrong-pocket"),
            t!("reason-wrong-pocket", player = player, ball = ball(called), pocket = phrases::pocket(pocket)),
        ),
        _ if before.own_pocket().is_some() => {
            (t!("call-wrong-pocket"), t!("reason-neutral-pocket", player = player, ball = ball(dropped)))
        }
        _ if before.rules().prompt(before).must_call.contains(dropped) => {
            (t!("call-not-called"), t!("reason-not-called", player = player, ball = ball(dropped)))
        }
        _ => (t!("call-wrong-ball"), t!("reason-wrong-ball", player = player, ball = ball(dropped))),
    };
    (Some(title), Some(detail))
}

fn why(foul: Foul, player: &str) -> String {
    match foul {
        Foul::Scratch => t!("foul-scratch", player = player),
        Foul::OffTable(lost) => t!("foul-off-table", player = player, ball = ball(lost)),
        Foul::NoContact => t!("foul-no-contact", player = player),
        Foul::WrongBallFirst(hit) => t!("foul-wrong-ball-first", player = player, ball = ball(hit)),
        Foul::NoRail => t!("foul-no-rail"),
        Foul::BehindHeadString(hit) => t!("foul-behind-head-string", player = player, ball = ball(hit)),
        Foul::WeakBreak => t!("foul-weak-break"),
        Foul::WrongBallPotted(potted) => t!("foul-wrong-ball-potted", player = player, ball = ball(potted)),
        Foul::Jump => t!("foul-jump", player = player),
        Foul::PushedTouchingBall(pushed) => t!("foul-pushed", player = player, ball = ball(pushed)),
        Foul::BehindFreeBall(free) => t!("foul-behind-free-ball", player = player, ball = ball(free)),
        Foul::BehindColour(colour) => t!("foul-behind-colour", player = player, ball = ball(colour)),
        Foul::IntoCushion => t!("foul-into-cushion", player = player),
        Foul::DoubleHit => t!("foul-double-hit", player = player),
        Foul::Scoop => t!("foul-scoop", player = player),
        Foul::ShortBreak => t!("foul-short-break"),
        Foul::OpeningBreak => t!("foul-opening-break"),
        Foul::CushionFirst => t!("foul-cushion-first"),
    }
}
