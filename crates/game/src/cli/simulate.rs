//! `ghostball simulate`: plays each scene out.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use ghostball::scenes::{self, Detail, ImpactEntry, Sample, ShotReport};
use ghostball_rules::{
    Trajectory,
    names::{printable, shorten},
};

use super::{
    Common, Failure,
    options::within,
    output::{Claims, Output},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// One scene, or many as JSON Lines; - for standard input
    file: PathBuf,
    /// Add the state of every ball this many times a second
    #[arg(long, value_name = "HZ", value_parser = within(Detail::RATES))]
    sample: Option<f64>,
    /// Stop here if the balls still move
    #[arg(long, default_value_t = Detail::USUAL.until, value_name = "SECONDS", value_parser = within(Detail::ENDS))]
    until: f64,
    /// Add the velocities, momentum and energy before and after each contact
    #[arg(long)]
    contacts: bool,
    /// Draw the shot in this file; further scenes go to OUT-2.svg and so on; - prints it in place of the result
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { sample, until, contacts, .. } = *arguments;
    let mut scenes = common.scenes(&arguments.file)?;
    let (mut claims, mut count, mut picture) = (Claims::reading(&arguments.file, common), 0, None);
    while let Some(scene) = scenes.read()? {
        count += 1;
        // A file holds one diagram, and a stream any number.
        if let (Some(path), None | Some(Output::File(_))) = (&arguments.svg, &picture) {
            picture = Some(claims.output("--svg", &numbered(path, count), "svg")?);
        }
        let report =
            scenes::simulate(&scene, &Detail { sample, until, contacts }).map_err(|problem| scenes.locate(problem))?;
        let drawn = picture.iter().try_for_each(|output| {
            output.write(&scenes::diagram(&scene, &Trajectory::shoot(&scene, report.duration).map_err(Failure::other)?))
        });
        let printed = if picture == Some(Output::Standard) { Ok(()) } else { common.print(&report, describe) };
        drawn.and(printed)?;
    }
    Ok(())
}

/// `path` for the first scene, and with `-2` and so on before its extension for the others.
fn numbered(path: &Path, count: usize) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if count == 1 { path.to_owned() } else { path.with_file_name(format!("{stem}-{count}.svg")) }
}

fn describe_impact(impact: &ImpactEntry, output: &mut dyn Write) -> io::Result<()> {
    let ImpactEntry { balls, momentum, energy, .. } = impact;
    for ball in balls {
        let (id, velocity) = (shorten(ball.id), &ball.velocity);
        writeln!(output, "{id:>22}  {:.3} to {:.3} m/s", velocity.before, velocity.after)?;
    }
    writeln!(output, "{:>22}  {:.3} to {:.3} kg m/s", "momentum", momentum.before, momentum.after)?;
    writeln!(output, "{:>22}  {:.4} to {:.4} J", "energy", energy.before, energy.after)
}

fn describe(report: &ShotReport, output: &mut dyn Write) -> io::Result<()> {
    if report.miscue {
        writeln!(output, "The stroke is a miscue.")?;
    }
    let mut impacts = report.contacts.iter().flatten().peekable();
    for (place, event) in report.events.iter().enumerate() {
        if let Some(words) = event.describe() {
            writeln!(output, "{:9.3} s  {}", event.time, printable(&words))?;
        }
        if let Some(impact) = impacts.next_if(|impact| impact.events.last() == Some(&place)) {
            describe_impact(impact, output)?;
        }
    }
    writeln!(output, "{} after {:.3} s:", if report.settled { "At rest" } else { "Still moving" }, report.duration)?;
    for ball in &report.balls {
        let id = printable(ball.id);
        match (&ball.position, ball.pocket, ball.velocity) {
            (Some(position), _, Some(velocity)) => {
                writeln!(output, "{id:>9}  at {position:.4?}, at {:.3} m/s", velocity.length())
            }
            (Some(position), _, None) => writeln!(output, "{id:>9}  at {position:.4?}"),
            (None, Some(pocket), _) => writeln!(output, "{id:>9}  in pocket {pocket}"),
            (None, None, _) => writeln!(output, "{id:>9}  off the table"),
        }?;
    }
    let Some(frames) = &report.frames else { return Ok(()) };
    writeln!(output, "Frames (time, ball, position, velocity, spin):")?;
    frames.each(io::Error::other, |frame| {
        let line = |Sample { id, position, velocity, spin }: &Sample| {
            writeln!(output, "{:9.3} s  {}  {position:.4}  {velocity:.3}  {spin:.1}", frame.time, printable(id))
        };
        frame.balls.iter().try_for_each(line)
    })
}
