//! A computer player as the command line names it: `pro`, or `champion:noise=2:budget=0.1`.

use std::str::FromStr;

use super::options::between;
use crate::{
    ai::{Level, Player},
    names::{look_up, shorten},
};

#[derive(Clone, Debug)]
pub struct Entrant {
    /// As it was typed, if it has settings. Otherwise its level's.
    pub name: String,
    level: Level,
    own: Settings,
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Settings {
    /// Play with this many times the tournament stroke error, in place of the level's own
    #[arg(long, value_name = "X", value_parser = noise)]
    noise: Option<f64>,
    /// Scale the thinking time [default: 1]
    #[arg(long, value_name = "X", value_parser = budget)]
    budget: Option<f64>,
}

#[derive(Clone, Copy)]
enum Setting {
    Noise,
    Budget,
}

fn noise(text: &str) -> Result<f64, String> {
    between(0.0, 100.0)(text)
}

fn budget(text: &str) -> Result<f64, String> {
    between(0.001, 100.0)(text)
}

impl Entrant {
    /// The player, with `shared` for any setting that it does not have itself.
    pub fn player(&self, shared: &Settings) -> Player {
        let Self { level, own, .. } = *self;
        Player { level, noise: own.noise.or(shared.noise), budget: own.budget.or(shared.budget).unwrap_or(1.0) }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(':');
        let level: Level = parts.next().unwrap_or_default().parse()?;
        let mut own = Settings::default();
        for part in parts {
            let (key, value) = part
                .split_once('=')
                .ok_or_else(|| format!("expected a setting such as noise=0.5, not `{}`", shorten(part)))?;
            match look_up("setting", key, [("noise", Setting::Noise), ("budget", Setting::Budget)].into_iter())? {
                Setting::Noise => own.noise = Some(noise(value).map_err(|cause| format!("noise: {cause}"))?),
                Setting::Budget => own.budget = Some(budget(value).map_err(|cause| format!("budget: {cause}"))?),
            }
        }
        let name = if text.contains(':') { text.trim().to_owned() } else { level.to_string() };
        Ok(Self { name, level, own })
    }
}
