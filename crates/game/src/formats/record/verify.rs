//! Checking a record against the rules.

use ghostball_physics::Phase;

use crate::{
    formats::Problem,
    play::Film,
    rules::{Action, BallId, Facts, Layout, Reason, Ruling, Shot, State},
    session::{Record, Turn},
};

/// Metres. A ball stopped by the shot clock is placed by a velocity stored to seven digits.
const SAME_PLACE: f64 = 1e-3;

impl Record {
    /// Has the referee judge every turn again from its stored film, and compares.
    pub fn verify(&self) -> Result<(), Problem> {
        self.history().enumerate().try_for_each(|(index, (before, turn))| {
            verify_turn(before, turn).map_err(|cause| Problem::new(format!("turns[{index}]"), cause))
        })
    }
}

fn verify_turn(before: &State, turn: &Turn) -> Result<(), String> {
    before.check(&turn.action).map_err(|refusal| refusal.to_string())?;
    let Ruling { next, reasons } = match (&turn.action, &turn.film) {
        (Action::Answer(choice), _) => before.answer(*choice),
        (Action::Shoot(shot), Some(film)) => before.judge(shot, &observe(before, shot, film, &turn.reasons)?),
        (Action::Shoot(_), None) => return Err("the shot has no film to judge it by".into()),
    };
    let rule_state = |state: &State| State { layout: Layout::default(), before_miss: None, ..*state };
    if reasons != turn.reasons {
        Err(format!(
            "the referee rules {}, and the record says {}",
            serde_json::json!(reasons),
            serde_json::json!(turn.reasons)
        ))
    } else if rule_state(&next) != rule_state(&turn.after) {
        Err(format!("the game should stand at {}", serde_json::json!(next)))
    } else if !is_same_layout(&next.layout, &turn.after.layout) {
        Err("the balls are not where the shot left them".into())
    } else {
        Ok(())
    }
}

fn observe(before: &State, shot: &Shot, film: &Film, reasons: &[Reason]) -> Result<Facts, String> {
    let ids = film.paths.iter().map(|path| path.id.parse()).collect::<Result<Vec<BallId>, _>>()?;
    let start: Layout =
        ids.iter().zip(&film.paths).map(|(&ball, path)| (ball, path.motions[0].position.truncate())).collect();
    let mut expected = before.layout.clone();
    if let Some(spot) = shot.place {
        expected.put(before.cue_ball(), spot);
    }
    if !is_same_layout(&start, &expected) {
        return Err("the shot does not start from where the balls were".into());
    }
    let after = ids.iter().enumerate().filter_map(|(index, &ball)| Some((ball, film.end(index)?.truncate()))).collect();
    let mut facts = Facts::observe(before.table, &start, &ids, &film.events, after);
    if film.paths.iter().any(|path| !matches!(path.at(film.duration).phase, Phase::Still | Phase::Gone)) {
        facts.stop_short(
            before.table,
            if reasons.contains(&Reason::EventLimit) { Reason::EventLimit } else { Reason::Halted },
        );
    }
    Ok(facts)
}

fn is_same_layout(a: &Layout, b: &Layout) -> bool {
    a.up() == b.up() && a.iter().zip(b.iter()).all(|(a, b)| a.1.distance(b.1) < SAME_PLACE)
}
