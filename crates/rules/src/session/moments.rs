//! What a spectator would notice of a turn, and when.

use ghostball_physics::EventKind;

use super::Turn;
use crate::{BallId, Facts, Foul, Reason, Session, State, Trajectory};

/// The cue ball's contacts that are looked at.
const MOST_CONTACTS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// It `counts` if nothing so far speaks against it.
    Drop {
        ball: BallId,
        pocket: usize,
        counts: bool,
    },
    /// The cue ball takes one more cushion on its way to a point.
    Cushion,
    Point,
    Foul(Foul),
}

impl Turn {
    /// In order, each with its seconds from the hit.
    pub fn moments(&self, before: &State) -> Vec<(f64, Moment)> {
        let Some(trajectory) = self.trajectory.as_deref() else { return Vec::new() };
        let Some(ids) = ball_ids(trajectory) else { return Vec::new() };
        let foul = self.reasons.iter().find_map(Reason::foul).map(|foul| (time_of(foul, trajectory, &ids), foul));
        let has_scored = self.reasons.iter().any(Reason::is_score);

        let mut moments = Vec::from_iter(foul.map(|(time, foul)| (time, Moment::Foul(foul))));
        for event in &trajectory.events {
            if let EventKind::Pocket(pocket) = event.kind {
                let counts =
                    event.ball != 0 && before.may_use(pocket) && foul.map_or(has_scored, |(time, _)| event.time < time);
                moments.push((event.time, Moment::Drop { ball: ids[event.ball], pocket, counts }));
            }
        }
        if before.rules().progress(before).cushions_needed > 0 {
            let placed = before.placed(self.shot().and_then(|shot| shot.place));
            moments.extend(cushions(&placed, trajectory, &ids, has_scored));
        }
        moments.sort_by(|a, b| a.0.total_cmp(&b.0));
        moments
    }

    pub fn is_miscue(&self) -> bool {
        let played = self.shot().zip(self.trajectory.as_ref());
        played.is_some_and(|(shot, trajectory)| shot.stroke.miscues(&trajectory.constants))
    }

    /// Whether the picture alone would leave a spectator wondering.
    pub fn needs_telling(&self) -> bool {
        use Reason::{FreeShotTaken, Made, Missed, Safety, Scored, Spotted, TooFewCushions};
        let is_plain = |reason: &Reason| {
            matches!(reason, FreeShotTaken | Made(_) | Missed | Safety | Scored(_) | Spotted(_) | TooFewCushions(_))
        };
        let is_early = self.made().is_some_and(|ball| self.reasons.contains(&Spotted(ball)));
        is_early || self.is_miscue() || !self.reasons.iter().all(is_plain)
    }
}

impl Session {
    /// The balls that are down before `turn`, in the order in which they dropped.
    pub fn potted(&self, turn: usize) -> Vec<BallId> {
        let mut potted = Vec::new();
        for (before, turn) in self.history().take(turn) {
            let lost = before.object_balls() - turn.after.layout.up();
            let dropped = |ball: &BallId| {
                let trajectory = turn.trajectory.as_ref()?;
                Some(trajectory.exit(trajectory.paths.iter().position(|path| path.id == ball.name())?)?.0.to_bits())
            };
            let mut lost: Vec<_> = lost.iter().collect();
            lost.sort_by_cached_key(dropped);
            potted.retain(|&ball| !turn.after.layout.up().contains(ball));
            potted.extend(lost);
        }
        potted
    }
}

/// The cushions as the referee counts them, up to the second ball.
fn cushions(before: &State, trajectory: &Trajectory, ids: &[BallId], has_scored: bool) -> Vec<(f64, Moment)> {
    let (layout, mut moments) = (&before.layout, Vec::new());
    let contacts = trajectory.events.iter().enumerate().filter(|(_, event)| event.ball == 0);
    let contacts = contacts.filter(|(_, event)| matches!(event.kind, EventKind::Wall(_) | EventKind::Ball(_)));
    for (place, event) in contacts.take(MOST_CONTACTS) {
        let facts = Facts::observe(&before.table, layout, ids, &trajectory.events[..=place], layout.clone());
        if facts.cushions_before_second.is_some() {
            moments.extend(has_scored.then_some((event.time, Moment::Point)));
            break;
        }
        moments.extend((facts.cushions as usize > moments.len()).then_some((event.time, Moment::Cushion)));
    }
    moments
}

/// The cue ball comes first.
fn ball_ids(trajectory: &Trajectory) -> Option<Vec<BallId>> {
    trajectory.paths.iter().map(|path| path.id.parse().ok()).collect::<Option<Vec<_>>>().filter(|ids| !ids.is_empty())
}

/// When a foul can first be seen.
fn time_of(foul: Foul, trajectory: &Trajectory, ids: &[BallId]) -> f64 {
    let exit = |ball: BallId| trajectory.exit(ids.iter().position(|&id| id == ball)?).map(|(time, _)| time);
    let time = match foul {
        Foul::Scratch => exit(ids[0]),
        Foul::OffTable(ball) | Foul::WrongBallPotted(ball) => exit(ball),
        Foul::WrongBallFirst(_)
        | Foul::BehindHeadString(_)
        | Foul::Jump
        | Foul::Scoop
        | Foul::PushedTouchingBall(_) => trajectory.first_hit(0).map(|(time, _)| time),
        Foul::CushionFirst | Foul::IntoCushion | Foul::DoubleHit => {
            trajectory.contacts_of(0).next().map(|(time, _)| time)
        }
        Foul::NoContact
        | Foul::NoRail
        | Foul::WeakBreak
        | Foul::ShortBreak
        | Foul::OpeningBreak
        | Foul::BehindFreeBall(_)
        | Foul::BehindColour(_) => None,
    };
    time.unwrap_or(trajectory.duration)
}
