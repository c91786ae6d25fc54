//! `ghostball._native`. Scenes and results cross as JSON, so that they are those of the commands.

mod episodes;
mod game;
mod waiting;

use std::path::PathBuf;

use ghostball::{
    Problem,
    players::{Computer, Gauge, Level, Player},
    presets,
    programs::{self, Ends, Many},
    scenes::{self, Detail},
};
use ghostball_rules::{Scene, Trajectory, Tuning};
use numpy::{PyReadonlyArray2, PyReadwriteArrayDyn};
use pyo3::{exceptions::PyValueError, prelude::*};

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        draw,
        episodes::Episodes,
        game::{Game, Thinker},
        ids, referee, simulate, simulate_many, suggest,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn refusal(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A dict has no lines to point to.
fn explain(problem: Problem) -> PyErr {
    refusal(if problem.file.is_empty() { Problem { line: None, ..problem } } else { problem })
}

fn json(value: &impl serde::Serialize) -> PyResult<Vec<u8>> {
    serde_json::to_vec(value).map_err(refusal)
}

fn text(json: &[u8]) -> PyResult<&str> {
    str::from_utf8(json).map_err(refusal)
}

fn tuning(physics: Option<PathBuf>) -> PyResult<Tuning> {
    physics.map_or(Ok(Tuning::default()), |name| presets::find(&name).map_err(explain))
}

fn read_scene(json: &[u8], physics: Option<PathBuf>) -> PyResult<Scene> {
    scenes::parse("", 1, text(json)?, &tuning(physics)?).map_err(explain)
}

fn computer(player: &str) -> PyResult<Computer> {
    let level: Level = player.split(':').next().unwrap_or_default().parse().map_err(refusal)?;
    Ok(Player::parse(player, &[]).map_err(refusal)?.settings.player(level))
}

#[pyfunction]
fn simulate(
    py: Python,
    scene: &[u8],
    physics: Option<PathBuf>,
    sample: Option<f64>,
    until: f64,
    contacts: bool,
) -> PyResult<Vec<u8>> {
    let detail = Detail { sample, until, contacts };
    py.detach(|| json(&scenes::simulate(&read_scene(scene, physics)?, &detail).map_err(explain)?))
}

#[pyfunction]
fn suggest(py: Python, scene: &[u8], physics: Option<PathBuf>, player: &str, seed: u64) -> PyResult<Vec<u8>> {
    let (scene, player) = (read_scene(scene, physics)?, computer(player)?);
    let advice =
        waiting::for_search(py, |cancel| scenes::advise(&scene, &player, seed, &mut Gauge::default(), cancel))?;
    json(&advice.map_err(explain)?)
}

#[pyfunction]
fn referee(py: Python, scene: &[u8], physics: Option<PathBuf>) -> PyResult<Vec<u8>> {
    py.detach(|| json(&programs::referee(text(scene)?, &tuning(physics)?).map_err(explain)?))
}

#[pyfunction]
fn draw(py: Python, scene: &[u8], physics: Option<PathBuf>) -> PyResult<String> {
    py.detach(|| {
        let scene = read_scene(scene, physics)?;
        Ok(scenes::diagram(&scene, &Trajectory::shoot(&scene, Detail::USUAL.until).map_err(refusal)?))
    })
}

#[pyfunction]
fn ids(scene: &[u8], physics: Option<PathBuf>) -> PyResult<Vec<String>> {
    Ok(read_scene(scene, physics)?.ids)
}

/// Either is read where it lies.
#[derive(FromPyObject)]
enum Strokes<'py> {
    Double(PyReadonlyArray2<'py, f64>),
    Single(PyReadonlyArray2<'py, f32>),
}

type Arrays<'py> = (PyReadwriteArrayDyn<'py, f64>, PyReadwriteArrayDyn<'py, i16>, PyReadwriteArrayDyn<'py, i16>);

#[pyfunction]
fn simulate_many(
    py: Python,
    scene: &[u8],
    physics: Option<PathBuf>,
    strokes: Strokes,
    mut out: Arrays,
    threads: usize,
    raises_cue: bool,
) -> PyResult<()> {
    let scene = &read_scene(scene, physics)?;
    let ends =
        Ends { positions: out.0.as_slice_mut()?, pockets: out.1.as_slice_mut()?, first_hits: out.2.as_slice_mut()? };
    let stroke: &(dyn Fn(usize) -> [f64; 5] + Sync) = match &strokes {
        Strokes::Double(array) => &rows(array),
        Strokes::Single(array) => &rows(array),
    };
    waiting::for_shares(py, |goes_on| Many { scene, stroke, raises_cue }.play(ends, threads, goes_on))?.map_err(explain)
}

fn rows<T: numpy::Element + Copy + Into<f64>>(array: &PyReadonlyArray2<T>) -> impl Fn(usize) -> [f64; 5] + Sync {
    let view = array.as_array();
    move |row| std::array::from_fn(|column| view[[row, column]].into())
}
