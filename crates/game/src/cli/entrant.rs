//! A player as the command line gives one: `pro`, `champion:noise=2:name=Rex`, or a bot's name.

use std::str::FromStr;

use ghostball::players::{Level, Player, Seat, Settings};
use ghostball_rules::names::printable;

use super::{Common, Failure, options::within};

/// As it was typed, since `--bot` may come later on the line.
#[derive(Clone, Debug)]
pub struct Entrant(String);

/// For every player that does not have its own.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct SharedSettings {
    /// Play with this many times the tournament stroke error, in place of the level's own
    #[arg(long, value_name = "X", value_parser = within(Settings::NOISES))]
    noise: Option<f64>,
    /// Scale the thinking time [default: 1]
    #[arg(long, value_name = "X", value_parser = within(Settings::BUDGETS))]
    budget: Option<f64>,
}

impl Entrant {
    /// Its own, or else as it was typed if it has settings. Otherwise its level's or its bot's.
    pub fn name(&self, player: &Player) -> String {
        match (player.seat, self.0.contains(':')) {
            (Seat::Ai(level), false) => level.to_string(),
            (seat, true) if seat == Seat::Bot || player.name.is_empty() => printable(self.0.trim()),
            _ => player.to_string(),
        }
    }

    /// A human too, as in `human:name=Ann`.
    pub fn anyone(&self, option: &str, common: &Common) -> Result<Player, Failure> {
        Player::parse(&self.0, &common.bot_names()?).map_err(|cause| Failure::Input(format!("{option}: {cause}")))
    }

    pub fn player(&self, option: &str, shared: &SharedSettings, common: &Common) -> Result<Player, Failure> {
        let (player, &SharedSettings { noise, budget }) = (self.anyone(option, common)?, shared);
        let settings = player.settings.or(Settings { noise, budget, ..Settings::default() });
        match player.seat {
            Seat::Ai(level) => Ok(Player::from(settings.player(level)).called(player.name)),
            Seat::Bot => Ok(Player { settings: Settings { budget: None, ..settings }, ..player }),
            Seat::Human | Seat::Remote => {
                Err(Failure::Input(format!("{option}: expected a computer player, not a human")))
            }
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if Level::from_str(text.split(':').next().unwrap_or_default()).is_ok() {
            Player::parse(text, &[])?;
        }
        Ok(Self(text.into()))
    }
}
