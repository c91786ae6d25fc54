//! What `simulate` tells of a shot.

use std::ops::RangeInclusive;

use ghostball_physics::{Ball, Error, Exit};
use ghostball_rules::{Impact, Scene, Tuning};
use glam::DVec3;
use serde::{Serialize, Serializer, ser::SerializeSeq};

use super::{Problem, Version, events::EventEntry, impacts::ImpactEntry, number::within, tuning};

const MOST_FRAMES: f64 = 1e6;

#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// Frames a second.
    pub sample: Option<f64>,
    /// Seconds after which it stops, if the balls still move.
    pub until: f64,
    pub contacts: bool,
}

impl Detail {
    pub const USUAL: Self = Self { sample: None, until: 600.0, contacts: false };
    pub const RATES: RangeInclusive<f64> = 1e-6..=1e9;
    pub const ENDS: RangeInclusive<f64> = 0.0..=1e9;
}

#[derive(Serialize)]
pub struct ShotReport<'a> {
    pub version: Version,
    #[serde(serialize_with = "tuning::serialize")]
    pub physics: Tuning,
    pub settled: bool,
    pub duration: f64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub miscue: bool,
    pub events: Vec<EventEntry<'a>>,
    pub balls: Vec<End<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contacts: Option<Vec<ImpactEntry<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<Frames<'a>>,
}

/// A ball at the end of the shot.
#[derive(Default, Serialize)]
pub struct End<'a> {
    pub id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub velocity: Option<DVec3>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spin: Option<DVec3>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pocket: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub off_table: bool,
}

/// Plays `scene` out.
pub fn simulate<'a>(scene: &'a Scene, detail: &Detail) -> Result<ShotReport<'a>, Problem> {
    let Detail { sample, until, .. } = *detail;
    sample.iter().try_for_each(|&rate| within("--sample", rate, Detail::RATES))?;
    within("--until", until, Detail::ENDS)?;
    let mut simulation = scene.start().map_err(|error| Problem::new("physics", error.to_string()))?;
    if let Err(error) = simulation.run(until) {
        let cause = format!("{error} at {:.3} s; add friction, or give a shorter --until", simulation.time());
        return Err(Problem::new("", cause));
    }
    let rest = simulation.rest_time().filter(|&time| time <= until);
    let duration = rest.unwrap_or(until);
    if let Some(rate) = sample.filter(|rate| rate * duration > MOST_FRAMES) {
        let cause = format!("{rate} Hz over {duration:.3} s is more than the limit of {MOST_FRAMES} frames");
        return Err(Problem::new("--sample", cause));
    }

    let end = |(index, id): (usize, &'a String)| {
        let ball = simulation.ball(index, duration);
        let moves = rest.is_none() && (ball.velocity != DVec3::ZERO || ball.spin != DVec3::ZERO);
        let coordinates = if ball.position.z > ball.radius { 3 } else { 2 };
        match simulation.exit(index) {
            Some(Exit::Pocket(pocket)) => End { id, pocket: Some(pocket), ..End::default() },
            Some(_) => End { id, off_table: true, ..End::default() },
            None => End {
                id,
                position: Some(ball.position.to_array()[..coordinates].to_vec()),
                velocity: moves.then_some(ball.velocity),
                spin: moves.then_some(ball.spin),
                ..End::default()
            },
        }
    };
    let impacts = detail.contacts.then(|| Impact::all_in(scene, simulation.events().len())).transpose();
    let impacts = impacts.map_err(|error| Problem::new("", error.to_string()))?;
    let entry = |event| EventEntry::new(event, |ball| &scene.ids[ball], &scene.table);
    Ok(ShotReport {
        version: Version,
        physics: Tuning::of(&scene.constants()),
        settled: rest.is_some(),
        duration,
        miscue: scene.shot.is_some_and(|stroke| stroke.miscues(&scene.constants())),
        events: simulation.events().iter().map(entry).collect(),
        balls: scene.ids.iter().enumerate().map(end).collect(),
        contacts: impacts.map(|all| all.iter().map(|impact| ImpactEntry::new(impact, &scene.ids)).collect()),
        frames: sample.map(|rate| Frames { scene, rate, duration }),
    })
}

/// The frames of a shot. They are made as they are written, by playing it again, since a
/// million of them would not fit in memory.
pub struct Frames<'a> {
    scene: &'a Scene,
    rate: f64,
    duration: f64,
}

#[derive(Serialize)]
pub struct Frame<'a> {
    pub time: f64,
    pub balls: Vec<Sample<'a>>,
}

#[derive(Serialize)]
pub struct Sample<'a> {
    pub id: &'a str,
    pub position: DVec3,
    pub velocity: DVec3,
    pub spin: DVec3,
}

impl<'a> Frames<'a> {
    pub fn each<E>(&self, fail: impl Fn(Error) -> E, mut visit: impl FnMut(&Frame) -> Result<(), E>) -> Result<(), E> {
        let mut simulation = self.scene.start().map_err(&fail)?;
        let times = (0..).map(|n| f64::from(n) / self.rate).take_while(|&time| time < self.duration);
        for time in times.chain([self.duration]) {
            simulation.run(time).map_err(&fail)?;
            let in_play = self.scene.ids.iter().enumerate().filter(|&(index, _)| simulation.exit(index).is_none());
            let sample = |(index, id): (usize, &'a String)| {
                let Ball { position, velocity, spin, .. } = simulation.ball(index, time);
                Sample { id, position, velocity, spin }
            };
            visit(&Frame { time, balls: in_play.map(sample).collect() })?;
        }
        Ok(())
    }
}

impl Serialize for Frames<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut list = output.serialize_seq(None)?;
        self.each(serde::ser::Error::custom, |frame| list.serialize_element(frame))?;
        list.end()
    }
}
