//! Games as a learning agent plays them, with numbers for positions and actions. They keep no record.

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Stroke};
use ghostball_rules::{
    Action, Agent, BallId, Layout, Request, Ruling, Shot, Side, Simulator, Stage, State, TOP_SPEED,
    random::{self, Stream},
};
use glam::{DVec2, dvec2};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    ai::{Computer, Gauge, NoPlan, Settings, Thinker},
    formats::{Problem, number},
};

/// Ball radii. A tip that is further out miscues.
const MOST_OFFSET: f64 = 0.5;
/// Degrees.
const MOST_ELEVATION: f64 = 60.0;

/// What each episode is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    /// One at the break is racked afresh.
    pub start: State,
    pub constants: Constants,
    /// Whether its balls go to random places.
    pub scatters: bool,
    /// The agent's stroke error.
    pub noise: f64,
    /// Without one, the agent plays both sides.
    pub opponent: Option<Computer>,
    pub most_steps: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Episode {
    state: State,
    seed: u64,
    turn: usize,
    steps: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// Against an opponent, 1 for a win and -1 for a loss. Otherwise 1 for a stroke that scores.
    pub reward: f64,
    pub is_over: bool,
    pub is_cut_short: bool,
    pub has_scored: bool,
    pub is_foul: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Episodes {
    lesson: Lesson,
    episodes: Vec<Episode>,
    #[serde(skip)]
    simulator: Option<Simulator>,
    #[serde(skip)]
    gauge: Gauge,
}

impl Episodes {
    /// The angle, speed, side, top, elevation, the two of a place, and a choice; each from -1 to 1.
    pub const ACTION: usize = 8;
    pub const MOST: usize = 1_000_000;

    pub fn new(lesson: Lesson, count: usize, seed: u64) -> Result<Self, Problem> {
        number::within("noise", lesson.noise, Settings::NOISES)?;
        number::within("num_envs", count as f64, 1.0..=Self::MOST as f64)?;
        if lesson.start.is_over() {
            return Err(Problem::new("game.stage", "the game is over"));
        }
        let episodes = (0..count).map(|index| lesson.begin(seed.wrapping_add(index as u64))).collect();
        Ok(Self { lesson, episodes, simulator: None, gauge: Gauge::default() })
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> {
        self.episodes.iter().map(|episode| &episode.state)
    }

    /// Begins episode `index` from `seed`, or else the one that follows its last.
    pub fn reset(&mut self, index: usize, seed: Option<u64>) {
        let episode = &mut self.episodes[index];
        *episode = self.lesson.begin(seed.unwrap_or_else(|| episode.next_seed()));
    }

    /// Adds each episode's position, as its shooter sees it.
    pub fn observe(&self, numbers: &mut Vec<f32>) {
        self.states().for_each(|state| observe(state, numbers));
    }

    /// Takes an action in each episode, and the opponent's turns after it. One that had ended begins again instead.
    /// If it fails, nothing has changed.
    pub fn step(&mut self, actions: &[[f64; Self::ACTION]], cancel: &AtomicBool) -> Result<Vec<Outcome>, Problem> {
        if actions.len() != self.episodes.len() || !actions.as_flattened().iter().all(|number| number.is_finite()) {
            return Err(Problem::new(
                "action",
                format!("expected {} finite numbers for each environment", Self::ACTION),
            ));
        }
        let Self { lesson, episodes, simulator, gauge } = self;
        let fault = |error: NoPlan| Problem::new("", error.to_string());
        let simulator = match simulator {
            Some(simulator) => simulator,
            None => simulator
                .insert(Simulator::new(&lesson.start.table, &lesson.constants).map_err(|error| fault(error.into()))?),
        };
        let before = lesson.opponent.map(|_| episodes.clone());
        let step = |(episode, action): (&mut Episode, _)| episode.step(lesson, action, simulator, gauge, cancel);
        let outcomes: Result<_, _> = episodes.iter_mut().zip(actions).map(step).collect();
        if let (Err(_), Some(before)) = (&outcomes, before) {
            *episodes = before;
        }
        outcomes.map_err(fault)
    }
}

impl Lesson {
    fn begin(&self, seed: u64) -> Episode {
        let mut state = State { rack_seed: seed, ..self.start.clone() };
        if state.stage == Stage::Break || state.is_in_lag() {
            state = state.new_game(seed, state.shooter);
        }
        if self.scatters {
            scatter(&mut state, seed);
        }
        Episode { state, seed, turn: 0, steps: 0 }
    }
}

fn scatter(state: &mut State, seed: u64) {
    if state.is_in_lag() {
        *state = state.racked(state.shooter);
    }
    let (table, mut random) = (&state.table, random::generator(seed));
    let mut layout = Layout::default();
    for ball in state.layout.up().iter() {
        let spots = std::iter::repeat_with(|| dvec2(random.random(), random.random()) * table.size());
        let is_free =
            |&spot: &DVec2| table.has_room_for(ball, spot) && layout.within(1.1 * table.reach(), spot).is_empty();
        spots.take(10_000).find(is_free).into_iter().for_each(|spot| layout.put(ball, spot));
    }
    (state.layout, state.stage) = (layout, Stage::Shot);
}

impl Episode {
    fn next_seed(&self) -> u64 {
        random::derive(self.seed, Stream::Game, 0)
    }

    fn is_cut_short(&self, lesson: &Lesson) -> bool {
        !self.state.is_over() && lesson.most_steps.is_some_and(|most| self.steps >= most)
    }

    fn step(
        &mut self,
        lesson: &Lesson,
        numbers: &[f64; Episodes::ACTION],
        simulator: &mut Simulator,
        gauge: &mut Gauge,
        cancel: &AtomicBool,
    ) -> Result<Outcome, NoPlan> {
        if self.state.is_over() || self.is_cut_short(lesson) {
            *self = lesson.begin(self.next_seed());
            return Ok(Outcome::default());
        }
        let own = self.state.shooter;
        let ruling = match action(&self.state, numbers) {
            Action::Shoot(shot) => self.shoot(shot, lesson.noise, simulator),
            other => judge(&self.state, other, simulator),
        };
        let (has_scored, is_foul) = (ruling.has_scored(), ruling.foul().is_some());
        (self.state, self.turn, self.steps) = (ruling.next, self.turn + 1, self.steps + 1);
        while let Some(opponent) = lesson.opponent.filter(|_| self.state.shooter != own && !self.state.is_over()) {
            let request =
                Request { state: self.state.clone(), constants: lesson.constants, seed: self.seed, turn: self.turn };
            let next = Thinker(opponent, gauge).answer(&request, cancel)?;
            (self.state, self.turn) = (judge(&self.state, next.action, simulator).next, self.turn + 1);
        }
        let stake = |winner: Side| if winner == own { 1.0 } else { -1.0 };
        let reward = if lesson.opponent.is_some() { self.state.winner().map_or(0.0, stake) } else { has_scored.into() };
        Ok(Outcome {
            reward,
            is_over: self.state.is_over(),
            is_cut_short: self.is_cut_short(lesson),
            has_scored,
            is_foul,
        })
    }

    /// With stroke error, and declared as a bot's is: by what it would do without.
    fn shoot(&self, meant: Shot, noise: f64, simulator: &mut Simulator) -> Ruling {
        let state = &self.state;
        let mut shot = Shot { stroke: state.with_error(meant.stroke, noise, self.seed, self.turn), ..meant };
        shot.stroke = simulator.set_up(state, &shot);
        let (facts, prompt) = (simulator.play(state, &shot), state.rules().prompt(state));
        // A call matters only if a ball drops.
        if !prompt.must_nominate.is_empty() || facts.pocketed.meets(prompt.must_call) {
            shot.declaration = state.declaration_suiting(&simulator.play(state, &meant));
        }
        state.judge(&shot, &facts)
    }
}

fn judge(state: &State, action: Action, simulator: &mut Simulator) -> Ruling {
    match action {
        Action::Shoot(shot) => {
            let shot = Shot { stroke: simulator.set_up(state, &shot), ..shot };
            state.judge(&shot, &simulator.play(state, &shot))
        }
        Action::Answer(choice) => state.answer(choice),
        Action::Concede(side) => state.concede(side),
    }
}

/// Any numbers make an action that the rules allow.
fn action(state: &State, numbers: &[f64; Episodes::ACTION]) -> Action {
    let [_, speed, side, top, elevation, x, y, choice] = numbers.map(|number| number.clamp(-1.0, 1.0));
    if let Stage::Choice(offer) = state.stage {
        let choices = offer.choices();
        return Action::Answer(
            choices[(((choice + 1.0) / 2.0 * choices.len() as f64) as usize).min(choices.len() - 1)],
        );
    }
    let tip = dvec2(side, top).clamp_length_max(1.0) * MOST_OFFSET;
    let stroke = Stroke::new(180.0 * (numbers[0] % 2.0), (speed + 1.0) / 2.0 * TOP_SPEED);
    let plain = state.shot(stroke.with_tip(tip.x, tip.y).with_elevation(elevation.max(0.0) * MOST_ELEVATION));
    let moved = plain.place.map(|usual| state.toward_area(usual + dvec2(x, y) * state.table.size()));
    Action::Shoot(Shot { place: moved.filter(|&spot| state.check_place(spot).is_ok()).or(plain.place), ..plain })
}

fn observe(state: &State, numbers: &mut Vec<f32>) {
    let (cue, on) = (state.cue_ball(), state.balls_on());
    let in_hand = state.ball_in_hand.map(|_| state.default_place());
    let mut add = |ball: BallId, spot: Option<DVec2>| {
        numbers.extend(spot.map_or([0.0; 4], |spot| [spot.x as f32, spot.y as f32, 1.0, on.contains(ball).into()]));
    };
    add(cue, state.cue_spot().or(in_hand));
    (state.rules().balls() - cue).iter().for_each(|ball| add(ball, state.layout.spot(ball)));

    let [own, other] = [state.shooter, state.shooter.other()].map(|side| state.standing(side));
    let lead = own.score.zip(other.score).map_or(0, |(own, other)| own - other).clamp(-100, 100);
    let choices = if let Stage::Choice(offer) = state.stage { offer.choices().len() } else { 0 };
    numbers.extend([in_hand.is_some(), state.stage == Stage::Break].map(f32::from));
    numbers.extend([choices as f32, lead as f32 / 100.0, own.fouls.min(3) as f32, other.fouls.min(3) as f32]);
}
