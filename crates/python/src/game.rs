//! A game with its record, and a computer player.

use std::path::PathBuf;

use ghostball::{
    players::{self, Computer, Gauge, Player, Seat, Settings},
    programs,
    records::{Match, Record},
    scenes,
};
use ghostball_physics::Constants;
use ghostball_rules::{Agent, Named, Request, Side, Stage, Tuning};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::{computer, explain, json, read_scene, refusal, text, waiting};

#[pyclass(module = "ghostball._native")]
#[derive(Clone)]
pub struct Game {
    play: Match,
    constants: Constants,
}

#[pymethods]
impl Game {
    /// From what `__getnewargs__` gives.
    #[new]
    fn new(pickled: &[u8]) -> PyResult<Self> {
        let (record, constants) = serde_json::from_slice(pickled).map_err(refusal)?;
        Ok(Self { play: Match::new(record), constants })
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((json(&(self.play.record(), self.constants))?,))
    }

    #[staticmethod]
    fn start(scene: &[u8], physics: Option<PathBuf>, seed: u64, players: [String; 2], race: &str) -> PyResult<Self> {
        let scene = read_scene(scene, physics)?;
        let [first, second] = players.map(|player| match player.split(':').next().unwrap_or_default().parse() {
            Ok(Seat::Ai(_) | Seat::Human) => Player::parse(&player, &[]).map_err(refusal),
            _ => Ok(Player::from(Seat::Bot).called(player.try_into().map_err(refusal)?)),
        });
        let mut record = Record::new(scenes::position(&scene).map_err(explain)?, [first?, second?], seed);
        record.race.to = race.parse().map_err(|cause| refusal(format!("race: {cause}")))?;
        let (mut play, constants) = (Match::new(record), scene.constants());
        play.retune(&Tuning::of(&constants).with_table(play.state().table.clone()));
        Ok(Self { play, constants })
    }

    #[staticmethod]
    fn load(file: PathBuf) -> PyResult<Self> {
        let record = Record::read(&file).map_err(explain)?;
        Ok(Self { constants: record.constants(), play: Match::branch(&record, record.turns.len()) })
    }

    fn save(&self, file: PathBuf) -> PyResult<()> {
        self.play.record().write(&file).map_err(|problem| PyOSError::new_err(problem.to_string()))
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    #[getter]
    fn over(&self) -> bool {
        self.play.state().is_over()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.play.state().winner().map(Side::index)
    }

    #[getter]
    fn wins(&self) -> [u32; 2] {
        self.play.record().race.wins_after(self.play.state())
    }

    #[getter]
    fn match_over(&self) -> bool {
        !self.play.record().has_more()
    }

    fn next_game(&self) -> PyResult<Self> {
        if !self.over() {
            return Err(refusal("this game is not over"));
        }
        let mut play = self.play.next_rack();
        play.retune(&Tuning::of(&self.constants).with_table(play.state().table.clone()));
        Ok(Self { play, constants: self.constants })
    }

    #[getter]
    fn shooter(&self) -> usize {
        self.play.state().shooter.index()
    }

    #[getter]
    fn turns(&self) -> usize {
        self.play.record().turns.len()
    }

    #[getter]
    fn choices(&self) -> Vec<&'static str> {
        let Stage::Choice(offer) = self.play.state().stage else { return Vec::new() };
        offer.choices().iter().map(|choice| choice.name()).collect()
    }

    #[getter]
    fn balls_on(&self) -> Vec<&'static str> {
        self.play.state().balls_on().iter().map(|ball| ball.name()).collect()
    }

    fn scene(&self) -> PyResult<Vec<u8>> {
        json(&scenes::to_json(&programs::as_scene(self.play.state(), &self.constants)))
    }

    fn play(&mut self, py: Python, action: &[u8]) -> PyResult<Vec<u8>> {
        py.detach(|| {
            let next = programs::read_action(text(action)?, self.play.state(), &self.constants).map_err(explain)?;
            json(&self.play.act(next, &self.constants).map_err(refusal)?.reasons)
        })
    }

    fn deliver(&self, answer: &[u8], noise: f64) -> PyResult<Vec<u8>> {
        programs::within("noise", noise, Settings::NOISES).map_err(explain)?;
        let (request, settings) = (self.request()?, Settings { noise: Some(noise), ..Settings::default() });
        let meant = programs::read_answer(text(answer)?, &request.state, &self.constants).map_err(explain)?;
        json(&programs::as_action(&Player { settings, ..Seat::Bot.into() }.deliver(meant, &request), &request.state))
    }
}

impl Game {
    fn request(&self) -> PyResult<Request> {
        self.play.request(&self.constants).ok_or_else(|| refusal(players::NoPlan::GameOver))
    }
}

#[pyclass(module = "ghostball._native", frozen)]
pub struct Thinker(Computer);

thread_local! {
    /// Players come and go more often than tables do.
    static GAUGE: std::cell::Cell<Gauge> = Default::default();
}

#[pymethods]
impl Thinker {
    #[new]
    fn new(player: &str) -> PyResult<Self> {
        computer(player).map(Self)
    }

    fn choose(&self, py: Python, game: &Game) -> PyResult<Vec<u8>> {
        let (request, mut gauge) = (game.request()?, GAUGE.take());
        let next = waiting::for_search(py, |cancel| players::Thinker(self.0, &mut gauge).answer(&request, cancel));
        GAUGE.set(gauge);
        json(&programs::as_action(&next?.map_err(refusal)?, &request.state))
    }
}
