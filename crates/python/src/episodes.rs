//! What the environments step.

use std::{path::PathBuf, sync::atomic::AtomicBool};

use ghostball::{
    programs::{self, Lesson, Outcome},
    scenes,
};
use ghostball_rules::Side;
use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::{computer, explain, json, read_scene, refusal, waiting};

#[pyclass(module = "ghostball._native")]
pub struct Episodes(programs::Episodes);

type Flags<'py> = Bound<'py, PyArray1<bool>>;

#[pymethods]
impl Episodes {
    /// From what `__getnewargs__` gives.
    #[new]
    fn new(pickled: &[u8]) -> PyResult<Self> {
        serde_json::from_slice(pickled).map(Self).map_err(refusal)
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((json(&self.0)?,))
    }

    #[staticmethod]
    fn start(
        scene: &[u8],
        physics: Option<PathBuf>,
        count: usize,
        opponent: Option<&str>,
        noise: f64,
        scatters: bool,
        most_steps: Option<u32>,
    ) -> PyResult<Self> {
        let (scene, opponent) = (read_scene(scene, physics)?, opponent.map(computer).transpose()?);
        let (start, constants) = (scenes::position(&scene).map_err(explain)?, scene.constants());
        let lesson = Lesson { start, constants, scatters, noise, opponent, most_steps };
        programs::Episodes::new(lesson, count, ghostball::records::fresh_id()).map(Self).map_err(explain)
    }

    /// Each is an index and its seed, if it has one.
    fn reset(&mut self, episodes: Vec<(usize, Option<u64>)>) {
        episodes.into_iter().for_each(|(index, seed)| self.0.reset(index, seed));
    }

    fn observe<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        let mut numbers = Vec::new();
        self.0.observe(&mut numbers);
        PyArray1::from_vec(py, numbers)
    }

    /// The rewards, and whether each is over, is cut short, has scored and has fouled.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray2<f64>,
    ) -> PyResult<(Bound<'py, PyArray1<f64>>, [Flags<'py>; 4])> {
        let (actions, episodes) = (actions.as_slice()?.as_chunks().0, &mut self.0);
        let outcomes = match episodes.lesson().opponent {
            Some(_) => waiting::for_search(py, |cancel| episodes.step(actions, cancel))?,
            None => py.detach(|| episodes.step(actions, &AtomicBool::new(false))),
        };
        let outcomes = outcomes.map_err(explain)?;
        let flags = |one: &Outcome| [one.is_over, one.is_cut_short, one.has_scored, one.is_foul];
        let flags = std::array::from_fn(|flag| PyArray1::from_iter(py, outcomes.iter().map(|one| flags(one)[flag])));
        Ok((PyArray1::from_iter(py, outcomes.iter().map(|one| one.reward)), flags))
    }

    /// Each one's shooter, and its winner if it has one.
    fn sides(&self) -> Vec<(usize, Option<usize>)> {
        self.0.states().map(|state| (state.shooter.index(), state.winner().map(Side::index))).collect()
    }

    fn scene(&self, index: usize) -> PyResult<Vec<u8>> {
        let state = self.0.states().nth(index).ok_or_else(|| refusal("there is no such environment"))?;
        json(&scenes::to_json(&programs::as_scene(state, &self.0.lesson().constants)))
    }
}
