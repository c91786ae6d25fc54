//! A player as the command line gives one: `pro`, or `champion:noise=2:name=Rex`.

use std::str::FromStr;

use ghostball::players::{Computer, Level, Player, Seat, Settings};
use ghostball_rules::{
    Name, Named,
    names::{look_up, printable, shorten},
};

use super::options::within;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// Its own, or else as it was typed if it has settings. Otherwise its level's.
    pub name: String,
    own_name: Name,
    level: Level,
    own: Settings,
}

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
    pub fn computer(&self, &SharedSettings { noise, budget }: &SharedSettings) -> Computer {
        self.own.or(Settings { noise, budget, ..Settings::default() }).player(self.level)
    }

    pub fn player(&self, shared: &SharedSettings) -> Player {
        Player::from(self.computer(shared)).called(self.own_name.clone())
    }
}

pub fn seats() -> impl Iterator<Item = Seat> + Clone {
    Seat::ALL.iter().copied().filter(|&seat| seat != Seat::Remote)
}

/// A human too, as in `human:name=Ann`.
pub fn anyone(text: &str) -> Result<Player, String> {
    let mut parts = text.split(':');
    let seats = seats().map(|seat| (seat.name(), seat));
    let mut player = Player::from(look_up("player", parts.next().unwrap_or_default(), seats)?);
    let keys = &["name", "noise", "budget", "safety", "banks", "doubt"][..if player.is_human() { 1 } else { 6 }];
    for part in parts {
        let (key, value) = part
            .split_once('=')
            .ok_or_else(|| format!("expected a setting such as noise=0.5, not `{}`", shorten(part)))?;
        let number = |limits| within(limits)(value).map(Some).map_err(|cause| format!("{}: {cause}", key.trim()));
        match look_up("setting", key, keys.iter().map(|&key| (key, key)))? {
            "noise" => player.settings.noise = number(Settings::NOISES)?,
            "budget" => player.settings.budget = number(Settings::BUDGETS)?,
            "safety" => player.settings.safety = number(Settings::SAFETIES)?,
            "banks" => player.settings.banks = number(Settings::BANKS)?,
            "doubt" => player.settings.doubt = number(Settings::DOUBTS)?,
            _ => player.name = value.to_owned().try_into()?,
        }
    }
    Ok(player)
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (level, player) = (text.split(':').next().unwrap_or_default().parse()?, anyone(text)?);
        let name =
            if player.name.is_empty() && text.contains(':') { printable(text.trim()) } else { player.to_string() };
        Ok(Self { name, own_name: player.name, level, own: player.settings })
    }
}
