//! `ghostball review`: grades each shot of a recorded game.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use ghostball::{
    Problem,
    coaching::{Cause, Fault, Grade, Graded, Levels, Review},
    players::{Level, Player},
    records::Record,
    scenes::{Suggestion, intent, suggestion},
};
use ghostball_rules::{Named, Side};
use serde::Serialize;

use super::{Common, Failure, options::named, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// A saved game
    record: PathBuf,
    /// The level that a human is taken to play at, and that the win chances are for
    #[arg(long, default_value = "club", value_name = "P", value_parser = named::<Level>())]
    level: Level,
}

#[derive(Serialize)]
struct Report {
    shots: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    turn: usize,
    player: Side,
    win_chance: f64,
    win_chance_after: f64,
    loss: f64,
    grade: Grade,
    cause: Option<Cause>,
    fault: Option<Fault>,
    turning_point: bool,
    better: Option<Suggestion>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let (record, review) = of_file(&arguments.record, arguments.level)?;
    let report = Report { shots: review.shots.iter().map(|shot| line(&record, shot)).collect() };
    common.print(&report, |_, output| describe(&record, &review, output))
}

pub fn of_file(file: &Path, level: Level) -> Result<(Record, Review), Failure> {
    let record = Record::read(file)?;
    for (index, (before, turn)) in record.history().enumerate() {
        if let Err(cause) = before.check(&turn.action) {
            let problem = Problem::new(format!("turns[{index}]"), cause.to_string());
            return Err(problem.at(&file.display().to_string(), None).into());
        }
    }
    let bar = terminal::progress(record.shots().count(), "{pos}/{len} shots");
    let progress = |done| bar.set_position(done as u64);
    let review = ghostball::review(&record, Levels::all(level), &progress, &AtomicBool::new(false));
    bar.finish_and_clear();
    let failure = |error| Failure::Other(format!("the game's shots could not be played again: {error}"));
    Ok((record, review.map_err(failure)?))
}

fn line(record: &Record, shot: &Graded) -> Line {
    let Graded { turn, player, win_chance, win_chance_after, loss, grade, cause, fault, is_turning_point, better } =
        *shot;
    let (turning_point, better) =
        (is_turning_point, better.map(|better| suggestion(&better, record.before(turn).cue_ball())));
    Line { turn, player, win_chance, win_chance_after, loss, grade, cause, fault, turning_point, better }
}

fn describe(record: &Record, review: &Review, output: &mut dyn Write) -> io::Result<()> {
    if review.shots.is_empty() {
        return writeln!(output, "No shot has been played.");
    }
    let name = |side: Side| format!("{} ({})", side.index(), name_of(record.player(side)));
    writeln!(output, "Shot  Player        Win chance    Loss  Grade")?;
    for (number, shot) in (1..).zip(&review.shots) {
        let [before, after, loss] = [shot.win_chance, shot.win_chance_after, shot.loss].map(|share| 100.0 * share);
        let (player, remarks) = (name(shot.player), remarks(shot));
        writeln!(output, "{number:4}  {player:12}  {before:3.0}% to {after:3.0}%  {loss:4.0}  {remarks}")?;
    }
    writeln!(output)?;
    for side in Side::BOTH {
        let own: Vec<_> = review.shots.iter().filter(|shot| shot.player == side).collect();
        if !own.is_empty() {
            writeln!(output, "Player {}: {}", name(side), summary(&own))?;
        }
    }
    Ok(())
}

fn remarks(shot: &Graded) -> String {
    let cause = match shot.cause {
        Some(Cause::Choice) => ", a poor choice",
        Some(Cause::Stroke) => ", a poor stroke",
        Some(Cause::Luck) => ", bad luck",
        None => "",
    };
    let turning_point = if shot.is_turning_point { "; a turning point" } else { "" };
    let better = shot.better.map(|better| format!("; better: {}", intent(&better))).unwrap_or_default();
    let fault = shot.fault.map(|fault| format!("; {}", blame(fault))).unwrap_or_default();
    format!("{}{cause}{fault}{turning_point}{better}", shot.grade)
}

fn blame(fault: Fault) -> String {
    match fault {
        Fault::Thick { ball } => format!("hit {} too thick", ball.name()),
        Fault::Thin { ball } => format!("hit {} too thin", ball.name()),
        Fault::Left { ball } => format!("aimed too far left for {}", ball.name()),
        Fault::Right { ball } => format!("aimed too far right for {}", ball.name()),
        Fault::Soft { ball } => format!("too soft to pot {}", ball.name()),
        Fault::KeyBall { ball } => format!("{} was the key ball", ball.name()),
        Fault::WrongSide { ball } => format!("wrong side of {}", ball.name()),
        Fault::Overran { metres } => format!("overran by {metres:.1} m"),
        Fault::Short { metres } => format!("short by {metres:.1} m"),
        Fault::Snookered => "ended snookered".into(),
        Fault::Far { ball, metres } => format!("ended {metres:.1} m from {}", ball.name()),
        Fault::NoPot => "ended without a pot".into(),
        Fault::LeftOn { ball } => format!("left a pot on {}", ball.name()),
    }
}

fn summary(shots: &[&Graded]) -> String {
    let count = |grade: Grade| shots.iter().filter(|shot| shot.grade == grade).count();
    let counts: Vec<_> = Grade::ALL.iter().map(|&grade| format!("{grade} {}", count(grade))).collect();
    let loss = 100.0 * shots.iter().map(|shot| shot.loss).sum::<f64>() / shots.len() as f64;
    format!("{loss:.1} points lost a shot; {}", counts.join(", "))
}

pub fn name_of(player: &Player) -> &str {
    player.name.get().unwrap_or(player.seat.name())
}
