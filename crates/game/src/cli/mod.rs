//! The command line. Each command has a file with its arguments and its `run`.

mod bench;
mod bot;
mod completions;
mod entrant;
mod failure;
mod fit;
mod join;
mod matches;
mod options;
mod output;
mod pinball;
mod puzzles;
mod referee;
mod render;
mod replay;
mod review;
mod serve;
mod simulate;
mod suggest;
mod terminal;
mod threads;
mod tournament;
mod window;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use ghostball::Subject;
use ghostball_rules::names::printable;

use failure::Failure;
use options::Common;

const EXAMPLES: &str = "Examples:
  ghostball                                    Open the window
  ghostball play --opponent club               Go straight into a game
  ghostball watch --game snooker               Watch AI against AI
  ghostball practice --drill draw              Try a drill
  ghostball match --players champion,pro --games 20 --record games
  ghostball tournament --players casual,club,club:noise=1 --games 20
  ghostball match --bot 'mine=python3 bot.py' --players mine,club --games 100
  ghostball simulate scene.json --svg shot.svg
  ghostball suggest scene.json --json";

/// Billiards with true physics, a strong opponent and a physics lab.
#[derive(Parser)]
#[command(name = "ghostball", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(window::Play),
    /// Go straight into AI against AI
    Watch(window::Watch),
    /// Open the practice table, with a layout or a drill
    Practice(window::Practice),
    /// Serve rooms for playing over a network, and the page
    Serve(serve::Arguments),
    /// Join a server or one of its rooms, in the window or as a computer player
    Join(join::Arguments),
    /// Watch a recorded game, or verify it
    Replay(replay::Arguments),
    /// Grade each shot of a recorded game
    ///
    /// A shot's loss is how far it left the chance of winning, between equals, below what the best shot leaves on average
    Review(review::Arguments),
    /// List the puzzles, or make some from the mistakes in recorded games
    Puzzles(puzzles::Arguments),
    /// Play AI against AI without a window
    Match(matches::Arguments),
    /// Play each pair of several AIs against each other, and rate them
    Tournament(tournament::Arguments),
    /// Play each scene of a file out
    Simulate(simulate::Arguments),
    /// Find the best shots for each scene of a file
    Suggest(suggest::Arguments),
    /// Play the shot or choice of each scene of a file, and give the ruling
    Referee(referee::Arguments),
    /// Draw a scene or a recorded turn, as a diagram or a clip
    Render(render::Arguments),
    /// Fit strokes and a table's constants to paths tracked in a video
    Fit(fit::Arguments),
    /// Time the scenes of a file
    Bench(bench::Arguments),
    /// List the posts that a frictionless ball hits on each board
    Pinball(pinball::Arguments),
    /// Print a script that completes these commands in a shell
    Completions(completions::Arguments),
}

pub fn run() -> ExitCode {
    // Clap quotes a bad argument as it is, so its message is made from a printable copy.
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        let copy = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(copy).err().unwrap_or(error).exit()
    });
    carry_out(arguments).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn carry_out(Arguments { command, common }: Arguments) -> Result<(), Failure> {
    use Command::{Fit, Match, Puzzles, Review, Suggest, Tournament};
    if let Some(Fit(_) | Match(_) | Puzzles(_) | Review(_) | Suggest(_) | Tournament(_)) = command {
        threads::start_shared()?;
    }
    match command {
        None => window::open(Subject::Menu, &common),
        Some(Command::Play(arguments)) => window::play(&arguments, &common),
        Some(Command::Watch(arguments)) => window::watch(&arguments, &common),
        Some(Command::Practice(arguments)) => window::practice(&arguments, &common),
        Some(Command::Serve(arguments)) => serve::run(arguments, &common),
        Some(Command::Join(arguments)) => join::run(&arguments, &common),
        Some(Command::Replay(arguments)) => replay::run(&arguments, &common),
        Some(Command::Review(arguments)) => review::run(&arguments, &common),
        Some(Command::Puzzles(arguments)) => puzzles::run(&arguments, &common),
        Some(Command::Match(arguments)) => matches::run(&arguments, &common),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments, &common),
        Some(Command::Simulate(arguments)) => simulate::run(&arguments, &common),
        Some(Command::Suggest(arguments)) => suggest::run(&arguments, &common),
        Some(Command::Referee(arguments)) => referee::run(&arguments, &common),
        Some(Command::Render(arguments)) => render::run(&arguments, &common),
        Some(Command::Fit(arguments)) => fit::run(&arguments, &common),
        Some(Command::Bench(arguments)) => bench::run(&arguments, &common),
        Some(Command::Completions(arguments)) => completions::run(&arguments),
        Some(Command::Pinball(arguments)) => pinball::run(&arguments, &common),
    }
}
