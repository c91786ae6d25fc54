//! `ghostball referee`: plays each scene's action, and judges it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use ghostball::programs::Verdict;
use ghostball_rules::{Named, Stage};

use super::{Common, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene with a game and a shot or a choice, or many as JSON Lines; - for standard input
    ///
    /// Without a game it is 8-ball with every pot called. A call is "declaration": {"call": {"ball": "1", "pocket": 3}}
    file: PathBuf,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let mut scenes = common.scenes(&arguments.file)?;
    while let Some(verdict) = scenes.referee()? {
        common.print(&verdict, describe)?;
    }
    Ok(())
}

fn describe(Verdict { ruling, state, .. }: &Verdict, output: &mut dyn Write) -> io::Result<()> {
    for reason in ruling {
        writeln!(output, "{}", serde_json::to_string(reason)?.replace(['{', '}', '"'], "").replace(':', ": "))?;
    }
    let player = state.holder().index();
    match state.stage {
        Stage::Won(_) => writeln!(output, "Player {player} has won."),
        Stage::Drawn => writeln!(output, "The game is drawn."),
        Stage::Choice(offer) => {
            let choices = Vec::from_iter(offer.choices().iter().map(|choice| choice.name()));
            writeln!(output, "Player {player} chooses from {}.", choices.join(", "))
        }
        Stage::Lag(_) => writeln!(output, "Player {player} lags."),
        Stage::Break | Stage::Shot => {
            writeln!(output, "Player {player} shoots{}.", state.ball_in_hand.map_or("", |_| ", with ball in hand"))
        }
    }
}
