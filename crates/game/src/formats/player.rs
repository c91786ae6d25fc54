//! A player as it is typed, and its settings as records and `settings.toml` hold them.

use std::ops::RangeInclusive;

use ghostball_rules::{
    Name, Named,
    names::{look_up, shorten},
};
use serde::{Deserialize, Serialize};

use super::number::{banks, budget, doubt, noise, safety};
use crate::{
    ai::Settings,
    play::{Player, Seat},
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings", deny_unknown_fields)]
struct SettingsFile {
    #[serde(default, deserialize_with = "noise", skip_serializing_if = "Option::is_none")]
    noise: Option<f64>,
    #[serde(default, deserialize_with = "budget", skip_serializing_if = "Option::is_none")]
    budget: Option<f64>,
    #[serde(default, deserialize_with = "safety", skip_serializing_if = "Option::is_none")]
    safety: Option<f64>,
    #[serde(default, deserialize_with = "banks", skip_serializing_if = "Option::is_none")]
    banks: Option<f64>,
    #[serde(default, deserialize_with = "doubt", skip_serializing_if = "Option::is_none")]
    doubt: Option<f64>,
}

stored_as!(Settings: SettingsFile);

impl Player {
    /// Reads `pro`, `champion:noise=2:name=Rex`, `human:name=Ann`, or one of `bots` with any `noise`.
    pub fn parse(text: &str, bots: &[Name]) -> Result<Self, String> {
        let mut parts = text.split(':');
        let seats = Seat::ALL.iter().filter(|seat| !matches!(seat, Seat::Remote | Seat::Bot));
        let bots = bots.iter().map(|name| (name.get().unwrap_or_default(), Self::from(Seat::Bot).called(name.clone())));
        let known = seats.map(|&seat| (seat.name(), Self::from(seat))).chain(bots);
        let mut player = look_up("player", parts.next().unwrap_or_default(), known)?;
        let keys = match player.seat {
            Seat::Ai(_) => &["name", "noise", "budget", "safety", "banks", "doubt"][..],
            Seat::Bot => &["noise"],
            Seat::Human | Seat::Remote => &["name"],
        };
        for part in parts {
            let no_setting = || format!("expected a setting such as noise=0.5, not `{}`", shorten(part));
            let (key, value) = part.split_once('=').ok_or_else(no_setting)?;
            let number = |limits: RangeInclusive<f64>| {
                let refusal = format!("{}: expected a number from {} to {}", key.trim(), limits.start(), limits.end());
                value.trim().parse().ok().filter(|value| limits.contains(value)).map(Some).ok_or(refusal)
            };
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
}
