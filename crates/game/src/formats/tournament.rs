//! A tournament's plan, which lies beside the records of its games, and its results as CSV.

use std::path::{Path, PathBuf};

use ghostball_rules::{Side, State, Tuning};
use serde::{Deserialize, Serialize};

use super::{Problem, Source, Version, number::Capped, position, sheets, store, tuning};
use crate::play::{Placing, Played, Player, Results, Seat, Tournament};

pub const EXTENSION: &str = "tournament";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tournament")]
struct PlanFile {
    version: Version,
    id: Option<u64>,
    players: Capped<Player, { *Tournament::PLAYERS.end() }>,
    games_a_pair: usize,
    seed: u64,
    #[serde(with = "tuning")]
    physics: Tuning,
    #[serde(with = "position")]
    rack: State,
}

impl Tournament {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let mut source = Source::open(path)?;
        let PlanFile { id, players: Capped(players), games_a_pair: rounds, seed, physics, rack, .. } =
            super::parse_versioned(&source.name.clone(), &source.read()?)?;
        if !Self::PLAYERS.contains(&players.len())
            || !Self::ROUNDS.contains(&rounds)
            || players.iter().any(|player| player.computer().is_none() && player.seat != Seat::Bot)
        {
            return Err(Problem::new(
                "",
                "a tournament has two or more computer players, and 1 to 10,000,000 games a pair",
            )
            .at(&source.name, None));
        }
        Ok(Self { id, players, rounds, seed, constants: physics.constants(rack.table.kind), rack })
    }

    pub fn file_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}-{}.{EXTENSION}", self.rack.game(), self.id.unwrap_or_default()))
    }

    pub fn write_in(&self, folder: &Path) -> Result<(), Problem> {
        let Self { id, players, rounds, rack, constants, seed } = self.clone();
        let plan = PlanFile {
            version: Version,
            id,
            players: Capped(players),
            games_a_pair: rounds,
            seed,
            physics: Tuning::of(&constants),
            rack,
        };
        let file = self.file_in(folder);
        store::write_whole(
            &file,
            &serde_json::to_vec_pretty(&plan).map_err(|error| store::unwritable(&file, &error.into()))?,
        )
    }
}

impl Results {
    /// Each player's name for a spreadsheet, with its number if another has the same.
    fn names(&self) -> Vec<String> {
        let names = Vec::from_iter(self.tournament.players.iter().map(Player::to_string));
        let is_shared = |name: &String| names.iter().filter(|other| *other == name).count() > 1;
        let numbered =
            |(name, number): (&String, u32)| if is_shared(name) { format!("{name} ({number})") } else { name.clone() };
        names.iter().zip(1..).map(|entry| sheets::as_text(&numbered(entry))).collect()
    }

    /// A row for each player, the strongest first.
    pub fn standings_sheet(&self) -> csv::Result<Vec<u8>> {
        let mut ranked = Vec::from_iter(self.names().into_iter().zip(self.placings()));
        ranked.sort_by(|a, b| b.1.elo.total_cmp(&a.1.elo));
        let row = |(name, Placing { wins, games, elo, elo_interval: [low, high] })| {
            let figures =
                [wins.into(), games.into(), elo, low, high].map(|figure: f64| (figure.round() + 0.0).to_string());
            [vec![name], figures.into()].concat()
        };
        sheets::sheet("player wins games elo elo_low elo_high", ranked.into_iter().map(row))
    }

    /// A row for each game that has ended.
    pub fn games_sheet(&self) -> csv::Result<Vec<u8>> {
        let names = self.names();
        let row = |(&index, game): (&usize, &Played)| {
            let name = |side: Side| names[self.tournament.pair(index)[side.index()]].clone();
            let sides = [Some(Side::First), Some(Side::Second), Some(self.tournament.breaker(index)), game.winner];
            let figures =
                game.tallies.iter().flat_map(|tally| [tally.shots, tally.pots_attempted, tally.pots_made, tally.fouls]);
            let start =
                [(index + 1).to_string()].into_iter().chain(sides.map(|side| side.map(name).unwrap_or_default()));
            start.chain(figures.map(|figure| figure.to_string())).collect()
        };
        let figures =
            ["first", "second"].map(|side| format!("{side}_shots {side}_pots_attempted {side}_pots_made {side}_fouls"));
        sheets::sheet(&format!("game first second breaker winner {}", figures.join(" ")), self.games.iter().map(row))
    }
}
