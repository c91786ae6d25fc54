//! Checking a record against the rules and the physics.

use ghostball_physics::Phase;
use ghostball_rules::{
    Action, BallId, ENGINE, Facts, Layout, Reason, Ruling, SAME_PLACE, Shot, State, Trajectory, Turn,
};
use serde::Deserialize;

use crate::{
    formats::{Problem, game::GameFile, parse_json},
    play::Record,
};

/// Each turn's `game` as it is written. A [`State`] drops the keys of other games, and a change
/// to those is a change to the record too.
#[derive(Deserialize)]
struct Stated {
    turns: Vec<StatedTurn>,
}

#[derive(Deserialize)]
struct StatedTurn {
    after: StatedPosition,
}

#[derive(Deserialize)]
struct StatedPosition {
    game: GameFile,
}

impl Record {
    /// Parses a record and checks each trajectory. If it [has today's rules](Self::has_todays_rules), the
    /// referee also judges every turn again.
    pub fn parse_verified(file: &str, text: &str) -> Result<Self, Problem> {
        let (record, stated) = (Self::parse(file, text)?, parse_json::<Stated>(file, 1, text)?);
        for (index, ((before, turn), stated)) in record.history().zip(stated.turns).enumerate() {
            match turn.shot().zip(turn.trajectory.as_ref()) {
                _ if record.has_todays_rules() => {
                    verify_turn(before, turn, &stated.after.game.of_record(), record.is_online())
                }
                Some((shot, trajectory)) => observe(before, shot, trajectory, &turn.reasons).map(drop),
                None => Ok(()),
            }
            .map_err(|cause| Problem::new(format!("turns[{index}]"), cause).at(file, None))?;
        }
        Ok(record)
    }
}

fn verify_turn(before: &State, turn: &Turn, stated: &GameFile, is_online: bool) -> Result<(), String> {
    before.check(&turn.action).map_err(|refusal| refusal.to_string())?;
    let Ruling { mut next, reasons } = match &turn.action {
        Action::Answer(choice) => before.answer(*choice),
        Action::Concede(side) => before.concede(*side),
        Action::Shoot(shot) => judge_again(before, turn, shot)?,
    };
    if is_online {
        // A server draws each rack's seed afresh.
        next = State { rack_seed: turn.after.rack_seed, ..next.without_seeds() };
    }
    if reasons != turn.reasons {
        let [ruled, said] = [&reasons, &turn.reasons].map(|reasons| serde_json::json!(reasons));
        Err(format!("the referee rules {ruled}, and the record says {said}"))
    } else if GameFile::from(&next) != *stated {
        Err(format!("the game should stand at {}", serde_json::json!(GameFile::from(&next))))
    } else if !is_same_layout(&next.layout, &turn.after.layout) {
        Err("the balls are not where the shot left them".into())
    } else {
        Ok(())
    }
}

/// A shot by this engine is played again. One by another is judged by its trajectory.
fn judge_again(before: &State, turn: &Turn, shot: &Shot) -> Result<Ruling, String> {
    let constants = match (&turn.trajectory, &turn.omitted) {
        (Some(trajectory), _) => {
            let facts = observe(before, shot, trajectory, &turn.reasons)?;
            if trajectory.engine != ENGINE {
                return Ok(before.judge(shot, &facts));
            }
            trajectory.constants
        }
        (None, Some(kept)) if kept.engine == ENGINE => kept.constants,
        (None, _) => return Err("the shot has no film to judge it by".into()),
    };
    let again = Turn::take(before, turn.by, turn.as_move(), &constants).map_err(|error| error.to_string())?;
    if turn.trajectory.as_ref().zip(again.trajectory).is_some_and(|(stored, played)| !stored.matches(&played)) {
        return Err("the stroke, played again, does not give its film".into());
    }
    Ok(Ruling { next: again.after, reasons: again.reasons })
}

fn observe(before: &State, shot: &Shot, trajectory: &Trajectory, reasons: &[Reason]) -> Result<Facts, String> {
    let ids = trajectory.paths.iter().map(|path| path.id.parse()).collect::<Result<Vec<BallId>, _>>()?;
    let start: Layout =
        ids.iter().zip(&trajectory.paths).map(|(&ball, path)| (ball, path.motions[0].position.truncate())).collect();
    if !is_same_layout(&start, &before.placed(shot.place).layout) {
        return Err("the shot does not start from where the balls were".into());
    }
    trajectory.check_continuous()?;
    let after =
        ids.iter().enumerate().filter_map(|(index, &ball)| Some((ball, trajectory.end(index)?.truncate()))).collect();
    let mut facts = Facts::observe(&before.table, &start, &ids, &trajectory.events, after);
    if trajectory.paths.iter().any(|path| !matches!(path.at(trajectory.duration).phase, Phase::Still | Phase::Gone)) {
        let reason = if reasons.contains(&Reason::EventLimit) { Reason::EventLimit } else { Reason::Halted };
        facts.stop_short(&before.table, reason, &ids, |index| trajectory.end(index).map_or(0.0, |end| end.z));
    }
    Ok(facts)
}

fn is_same_layout(a: &Layout, b: &Layout) -> bool {
    a.up() == b.up() && a.iter().zip(b.iter()).all(|(a, b)| a.1.distance(b.1) < SAME_PLACE)
}
