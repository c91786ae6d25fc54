//! How the champion's runs from the break end, and how plainly it plays.

use std::sync::atomic::AtomicBool;

use clap::Parser;
use cpu_time::ProcessTime;
use ghostball_physics::Constants;
use ghostball_rules::{
    GameKind, Named, Request, Simulator, Stage, State,
    random::{self, Stream},
};

use super::Outcome;
use crate::{
    ai::{
        Candidate, Computer, Gauge, Idea, Level, Route,
        estimator::Estimator,
        trial::{route, travel},
    },
    play::{Match, Record, Seat},
};

/// A pot with this stated chance is one that the champion was in position for.
const IN_POSITION: f64 = 0.9;
/// A ball with less ease than this has to be moved first.
const TIED_UP: f64 = 0.5;
/// Ball radii of side that still count as the centre line.
const CENTRE_LINE: f64 = 0.1;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t)]
    game: GameKind,
    #[arg(long, default_value_t = 200)]
    racks: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 1.0)]
    budget: f64,
}

/// Why a shot that gives up the table does so.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
enum Cause {
    #[strum(serialize = "A dry or foul break")]
    Break,
    #[strum(serialize = "No good shot after the break")]
    FirstShot,
    #[strum(serialize = "A cluster")]
    Cluster,
    Position,
    #[strum(serialize = "A miss")]
    Miss,
}

impl Cause {
    /// What is to blame if `choice`, the shot that follows `earlier` others, ends the run.
    fn of(state: &State, choice: &Candidate, earlier: usize) -> Self {
        let estimator = Estimator::new(state, &Constants::default(), 1.0, &mut Default::default()).unwrap();
        let glance = estimator.glance(state);
        if state.stage == Stage::Break {
            Self::Break
        } else if choice.pot.is_some() && choice.chance >= IN_POSITION {
            Self::Miss
        } else if state.balls_on().iter().all(|ball| glance.ease(ball, glance.balls) < TIED_UP) {
            Self::Cluster
        } else if earlier == 1 {
            Self::FirstShot
        } else {
            Self::Position
        }
    }
}

struct Played {
    choice: Candidate,
    cause: Cause,
    ends_the_run: bool,
    /// The cue ball's, in metres, if it made a pot.
    travel: Option<f64>,
    cpu_seconds: f64,
}

impl Played {
    /// The chance that it had of ending the run. Added up, these are steadier than a count.
    fn risk(&self) -> f64 {
        if matches!(self.choice.idea, Idea::Break | Idea::Pot { .. }) { 1.0 - self.choice.chance } else { 1.0 }
    }
}

/// The shots of the breaker's first visit to the rack of `seed`.
fn first_visit(player: &Computer, game: GameKind, seed: u64) -> Vec<Played> {
    let (start, constants) = (State::new(game, seed), Constants::default());
    let breaker = start.breaker;
    let mut play = Match::new(Record::new(start, [Seat::Ai(player.level); 2], seed));
    let (mut shots, mut gauge) = (Vec::new(), Gauge::default());
    while !play.state().is_over() && play.state().shooter == breaker {
        let request = Request { state: play.state().clone(), constants, seed, turn: play.record().turns.len() };
        let (state, started) = (&request.state, ProcessTime::now());
        let plan = player.plan(&request, &mut gauge, &AtomicBool::new(false)).unwrap();
        let cpu_seconds = started.elapsed().as_secs_f64();
        let turn = play.act(play.deliver(player, &plan), &constants).unwrap();
        if let Some(&choice) = plan.candidates.first() {
            let (cause, ends_the_run) = (Cause::of(state, &choice, shots.len()), turn.after.holder() != breaker);
            let (shot, mut simulator) = (turn.shot().unwrap(), Simulator::new(&state.table, &constants).unwrap());
            simulator.play(state, shot);
            let travel = turn.made_pot().then(|| travel(route(&simulator, state, shot)));
            shots.push(Played { choice, cause, ends_the_run, travel, cpu_seconds });
        }
    }
    shots
}

fn print_share(what: &str, hits: usize, tries: usize) {
    println!("{what}: {hits} of {tries} = {:.1}%", 100.0 * hits as f64 / tries as f64);
}

pub fn count_lost_racks() -> Outcome {
    let Arguments { game, racks, seed, budget } = Arguments::parse();
    if ![GameKind::EightBall, GameKind::NineBall].contains(&game) {
        return Err("it counts racks of 8-ball or 9-ball".into());
    }
    let champion = Computer { noise: Some(1.0), budget, ..Computer::new(Level::Champion) };
    let seeds = (0..racks).map(|rack| random::derive(seed, Stream::Game, rack));
    let shots: Vec<_> = seeds.flat_map(|seed| first_visit(&champion, game, seed)).collect();
    let count = |is_counted: &dyn Fn(&Played) -> bool| shots.iter().filter(|shot| is_counted(shot)).count();

    print_share("Run", racks as usize - count(&|shot| shot.ends_the_run), racks as usize);
    for &cause in Cause::ALL {
        let lost = count(&|shot| shot.cause == cause && shot.ends_the_run);
        let expected = shots.iter().filter(|shot| shot.cause == cause).fold(0.0, |sum, shot| sum + shot.risk());
        println!("{}: {lost} lost, and {expected:.1} expected from the stated chances", cause.name());
    }
    print_share("Off the centre line", count(&|shot| shot.choice.shot.stroke.side.abs() > CENTRE_LINE), shots.len());
    let direct = count(&|shot| matches!(shot.choice.idea, Idea::Pot { route: Route::Direct, .. }));
    print_share("Direct pots", direct, count(&|shot| shot.choice.pot.is_some()));
    let travels: Vec<_> = shots.iter().filter_map(|shot| shot.travel).collect();
    println!("The cue ball travels {:.2} m for each pot", travels.iter().sum::<f64>() / travels.len() as f64);
    let seconds = || shots.iter().map(|shot| shot.cpu_seconds);
    let (mean, most) = (seconds().sum::<f64>() / shots.len() as f64, seconds().fold(0.0, f64::max));
    println!("CPU-seconds a shot: {mean:.2} on average, and {most:.2} at most");
    Ok(())
}

#[test]
fn a_visit_begins_with_the_break_and_only_its_last_shot_can_end_the_run() {
    let club = Computer::new(Level::Club);
    let visits: Vec<_> = (0..8).map(|seed| first_visit(&club, GameKind::EightBall, seed)).collect();
    for visit in &visits {
        assert_eq!(visit[0].cause, Cause::Break);
        assert!(visit.iter().rev().skip(1).all(|shot| !shot.ends_the_run));
    }
    assert!(visits.iter().any(|visit| visit.len() > 1 && visit[visit.len() - 1].ends_the_run));
}
