//! Adding up a match, and saying how sure its result is.

use std::io::{self, Write};

use ghostball::records::{Tournament, interval};
use ghostball_rules::Tally;
use serde::Serialize;

use super::game::{Forfeit, Played};

/// The first of them.
#[derive(Clone, Default, Serialize)]
pub struct Forfeits(Vec<Forfeit>);

impl Forfeits {
    const MOST: usize = 1_000;

    pub fn add(&mut self, game: &Played) {
        if let Some(forfeit) = &game.forfeit {
            self.0.insert(self.0.partition_point(|known| known.game < forfeit.game), forfeit.clone());
            self.0.truncate(Self::MOST);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Default)]
pub struct Totals {
    games: u32,
    tallies: [Tally; 2],
    cpu_seconds: [f64; 2],
    forfeits: Forfeits,
}

#[derive(Serialize)]
pub struct Report {
    games: u32,
    /// Games that ended without a winner.
    unfinished: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
    seed: u64,
    /// The first player's lead in Elo points, and its 95% interval. Null stands for infinite.
    elo_difference: f64,
    elo_interval: [f64; 2],
    players: [PlayerReport; 2],
    #[serde(skip_serializing_if = "Forfeits::is_empty")]
    forfeits: Forfeits,
}

#[derive(Serialize)]
struct PlayerReport {
    name: String,
    #[serde(flatten)]
    tally: Tally,
    /// The 95% interval of its share of the games that had a winner.
    win_interval: [f64; 2],
    cpu_seconds_per_shot: f64,
}

impl Totals {
    pub fn add(&mut self, game: &Played) {
        self.games += 1;
        self.forfeits.add(game);
        for (side, tally) in game.summary.tallies.iter().copied().enumerate() {
            self.tallies[side] = self.tallies[side] + tally;
            self.cpu_seconds[side] += game.cpu_seconds[side];
        }
    }

    pub fn score(&self, [first, second]: [&str; 2]) -> String {
        format!("{first} {}-{} {second}", self.tallies[0].wins, self.tallies[1].wins)
    }

    pub fn report(&self, names: [&str; 2], plan: &Tournament, has_failed: bool) -> Report {
        let decided = self.tallies[0].wins + self.tallies[1].wins;
        let players = [0, 1].map(|side| PlayerReport {
            name: names[side].to_owned(),
            tally: self.tallies[side],
            win_interval: interval(self.tallies[side].wins, decided),
            cpu_seconds_per_shot: self.cpu_seconds[side] / f64::from(self.tallies[side].shots.max(1)),
        });
        Report {
            games: self.games,
            unfinished: self.games - decided,
            interrupted: (self.games as usize) < plan.games() && !has_failed,
            seed: plan.seed,
            elo_difference: elo(f64::from(self.tallies[0].wins) / f64::from(decided)),
            elo_interval: players[0].win_interval.map(elo),
            players,
            forfeits: self.forfeits.clone(),
        }
    }
}

fn elo(share: f64) -> f64 {
    400.0 * libm::log10(share / (1.0 - share))
}

pub fn share(hits: u32, tries: u32) -> String {
    if tries == 0 {
        return "-".into();
    }
    let [low, high] = interval(hits, tries).map(|bound| 100.0 * bound);
    format!("{hits}/{tries} = {:.1}% ({low:.1}-{high:.1})", 100.0 * f64::from(hits) / f64::from(tries))
}

pub fn describe(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let Report { games, unfinished, seed, elo_difference, elo_interval: [low, high], .. } = *report;
    let interrupted = if report.interrupted { ", then interrupted" } else { "" };
    let forfeited = match report.forfeits.0.len() {
        0 => String::new(),
        Forfeits::MOST => format!(", {} or more forfeited", Forfeits::MOST),
        count => format!(", {count} forfeited"),
    };
    write!(output, "{games} games from seed {seed}{interrupted}; {unfinished} unfinished{forfeited}. ")?;
    writeln!(output, "95% intervals are in brackets.\n")?;
    let mut row = |label: &str, cell: &dyn Fn(&PlayerReport) -> String| {
        writeln!(output, "{label:<20}{:<35} {}", cell(&report.players[0]), cell(&report.players[1]))
    };
    row("", &|player| player.name.clone())?;
    row("Wins", &|player| share(player.tally.wins, games - unfinished))?;
    row("Break and run", &|player| share(player.tally.break_and_runs, player.tally.breaks))?;
    row("Pots made", &|player| share(player.tally.pots_made, player.tally.pots_attempted))?;
    row("Fouls", &|player| share(player.tally.fouls, player.tally.shots))?;
    row("Points an inning", &|player| {
        format!("{:.2}", f64::from(player.tally.points) / f64::from(player.tally.innings.max(1)))
    })?;
    row("Highest break", &|player| player.tally.highest_break.to_string())?;
    if report.players.iter().any(|player| player.tally.games_with_fifty > 0) {
        row("Games with a 50", &|player| share(player.tally.games_with_fifty, games))?;
    }
    row("CPU-seconds a shot", &|player| format!("{:.3}", player.cpu_seconds_per_shot))?;
    if games > unfinished {
        writeln!(output, "\nElo difference: {elo_difference:+.0} ({low:+.0} to {high:+.0})")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_wins_to_one_is_400_elo() {
        assert!((elo(10.0 / 11.0) - 400.0).abs() < 1e-9);
    }
}
