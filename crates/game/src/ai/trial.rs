//! Playing one shot under stroke error, and telling whether it did what it was for.

use ghostball_rules::{BallId, Facts, Ruling, Shot, Simulator, Stage, State, StrokeError, random};
use glam::DVec2;

/// What counts as a shot's success. None of them allows a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// This ball in this pocket.
    Pot(BallId, usize),
    /// Any ball or point that counts. A free shot keeps the turn without one, and a last inning may win without one.
    Score,
    /// What a break is for.
    KeepTable,
    Legal,
}

/// One way that a shot went.
pub struct Trial {
    pub facts: Facts,
    pub ruling: Ruling,
}

impl Trial {
    /// Plays `shot` with `error` at `noise` times the tournament's size.
    pub fn of(simulator: &mut Simulator, state: &State, shot: &Shot, error: &StrokeError, noise: f64) -> Self {
        Self::exact(simulator, state, &Shot { stroke: error.apply(shot.stroke, noise, &state.table), ..*shot })
    }

    pub fn exact(simulator: &mut Simulator, state: &State, shot: &Shot) -> Self {
        let facts = simulator.play(state, shot);
        Self { ruling: state.judge(shot, &facts), facts }
    }

    /// Whether the shot, played in `state`, met `objective`.
    pub fn meets(&self, state: &State, objective: Objective) -> bool {
        let next = &self.ruling.next;
        self.ruling.foul().is_none()
            && match objective {
                Objective::Pot(ball, pocket) => self.facts.pocket_of(ball) == Some(pocket),
                Objective::Score => self.ruling.has_scored(),
                Objective::KeepTable => next.holder() == state.shooter && next.stage != Stage::Break,
                Objective::Legal => true,
            }
    }
}

/// Plays `shot` again and again, each time with an independent error of size `noise`.
pub fn repeated(
    simulator: &mut Simulator,
    state: &State,
    shot: &Shot,
    noise: f64,
    seed: u64,
) -> impl Iterator<Item = Trial> {
    let mut random = random::generator(seed);
    std::iter::repeat_with(move || Trial::of(simulator, state, shot, &StrokeError::draw(&mut random), noise))
}

/// Where the cue ball began and where its motion changed, in the `shot` from `state` that `simulator` has just played.
pub fn route(simulator: &Simulator, state: &State, shot: &Shot) -> impl Iterator<Item = DVec2> + Clone {
    let own = simulator.simulation().events().iter().filter(|event| event.ball == 0);
    shot.place.or(state.cue_spot()).into_iter().chain(own.map(|event| event.position.truncate()))
}

/// The length of a `route`, in metres.
pub fn travel(route: impl Iterator<Item = DVec2> + Clone) -> f64 {
    route.clone().zip(route.skip(1)).map(|(from, to)| from.distance(to)).sum()
}
