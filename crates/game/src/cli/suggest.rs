//! `ghostball suggest`: the best shots for each scene of a file.

use std::{
    io::{self, Write},
    path::PathBuf,
    str::FromStr,
    sync::atomic::AtomicBool,
};

use ghostball::{
    coaching::Directions,
    players::{Gauge, Level},
    programs,
    scenes::{self, Advice, Outlook, RunStep, Suggestion},
};
use ghostball_rules::{Agent, Named, Request, Stroke};

use super::{
    Common, Failure,
    entrant::{Entrant, SharedSettings},
    options::Listed,
    terminal,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, or many as JSON Lines; - for standard input
    file: PathBuf,
    /// Who thinks, with any settings, as in pro:noise=0.5:budget=2
    #[arg(long, default_value = "champion", value_name = "P", value_parser = Listed(Entrant::from_str, Level::ALL.iter().map(|level| level.name()).collect()))]
    player: Entrant,
    #[command(flatten)]
    settings: SharedSettings,
    /// Seeds the search
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let player = arguments.player.player("--player", &arguments.settings, common)?;
    let (mut scenes, mut gauge, never) = (common.scenes(&arguments.file)?, Gauge::default(), AtomicBool::new(false));
    let mut bot = common.bot(&player);
    while let Some(scene) = scenes.read()? {
        if let Some(computer) = player.computer() {
            let advice = scenes::advise(&scene, &computer, arguments.seed, &mut gauge, &never);
            common.print(&advice.map_err(|problem| scenes.locate(problem))?, describe)?;
        } else if let Some(bot) = &mut bot {
            let state = scenes::position(&scene).map_err(|problem| scenes.locate(problem))?;
            let answer =
                bot.answer(&Request { state: state.clone(), constants: scene.constants(), seed: 0, turn: 0 }, &never);
            let answer = answer.map_err(|cause| Failure::Other(format!("{player} {cause}")))?;
            terminal::print_json(&programs::as_answer(&answer, &state))?;
        }
    }
    Ok(())
}

fn describe(advice: &Advice, output: &mut dyn Write) -> io::Result<()> {
    if let Some(choice) = advice.choice {
        writeln!(output, "Choose {choice}")?;
    }
    for (rank, Suggestion { shot, place, chance, intent, .. }) in (1..).zip(&advice.shots) {
        // Each number is rounded by far less than a champion's stroke error.
        let Stroke { angle, speed, side, top, elevation, .. } = shot.stroke;
        let place = place.map(|spot| format!("from ({:.4}, {:.4}), ", spot.x, spot.y)).unwrap_or_default();
        writeln!(output, "{rank}. {intent}: {:.0}%", 100.0 * chance)?;
        write!(output, "   {place}angle {angle:.2}°, speed {speed:.2} m/s, ")?;
        writeln!(output, "side {side:.3}, top {top:.3}, elevation {elevation:.2}°")?;
    }
    advice.at_the_table.iter().try_for_each(|directions| writeln!(output, "At the table: {}", direct(directions)))?;
    let Some(Outlook { run, answer, .. }) = &advice.plan else { return Ok(()) };
    if let order @ [_, _, ..] = &run.iter().filter_map(describe_step).collect::<Vec<_>>()[..] {
        writeln!(output, "The run: {}", order.join(", "))?;
    }
    answer
        .iter()
        .try_for_each(|answer| writeln!(output, "The best answer: {}: {:.0}%", answer.intent, 100.0 * answer.chance))
}

fn direct(directions: &Directions) -> String {
    let Directions { ball, cushions, eighths, tips, hour, table_lengths, rail, diamond, .. } = *directions;
    let part =
        directions.fraction().map(|part| format!("{part} ball on its {}", if eighths < 0 { "left" } else { "right" }));
    let kick = if cushions > 0 { format!(", off {cushions} cushions") } else { String::new() };
    let hit = ball.map(|ball| format!("hit the {}, {}{kick}; ", ball.name(), part.as_deref().unwrap_or("full")));
    let unit = if tips > 1.0 { "tips" } else { "tip" };
    let tip = if tips > 0.0 { format!("{tips} {unit} at {hour} o'clock") } else { "centre ball".into() };
    let (hit, rail): (_, &str) = (hit.unwrap_or_default(), rail.into());
    format!("{hit}{tip}; {table_lengths} table lengths; toward diamond {diamond} of the {rail} rail")
}

fn describe_step(step: &RunStep) -> Option<String> {
    let opened = Vec::from_iter(step.opens.iter().map(|ball| ball.name()));
    let opens = if opened.is_empty() { String::new() } else { format!(" (opens {})", opened.join(" and ")) };
    Some(format!("{}{}{opens}", step.ball?.name(), if step.key_ball { " (key ball)" } else { "" }))
}
