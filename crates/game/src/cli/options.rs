//! Options that several commands share.

use std::{
    collections::HashSet,
    ffi::OsStr,
    io::{self, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use clap::builder::{PossibleValue, TypedValueParser};
use ghostball::{
    Source,
    players::{Player, Seat},
    presets, records,
    scenes::Scenes,
};
use ghostball_rules::{
    Breaks, Calls, GameKind, HouseRules, LOOSEST_RACK, Name, Named, RaceTo, RuleSet, State, TIGHT_RACK, TableKind,
    Tuning,
};
use serde::Serialize;

use super::{
    Failure,
    bot::{Bot, Definition},
    terminal,
};

#[derive(clap::Args)]
pub struct Common {
    /// The physics constants: a TOML file, a preset of your own, or one of realistic, tournament, diamond, bar, dirty,
    /// ideal, ice
    #[arg(long, global = true, value_name = "FILE|PRESET")]
    physics: Option<PathBuf>,
    /// Print one line of JSON for each result
    #[arg(long, global = true)]
    pub json: bool,
    /// Make a program a player: it answers as `suggest - --json` does. A shell runs the command
    ///
    /// The program keeps running. For each scene that it reads, one to a line, it prints and flushes one line such as
    /// {"shots": [{"shot": {"angle": 90, "speed": 2}}]}, in degrees and m/s. Stroke error and the call are added for it.
    /// It can print anything else to standard error
    #[arg(long = "bot", global = true, value_name = "NAME=COMMAND")]
    bots: Vec<Definition>,
    /// The seconds after which a bot that has not answered forfeits
    #[arg(long, global = true, default_value_t = 30.0, value_name = "S", value_parser = within(0.001..=1e6))]
    move_time: f64,
}

impl Common {
    pub fn bot_names(&self) -> Result<Vec<Name>, Failure> {
        let names = Vec::from_iter(self.bots.iter().map(|bot| bot.name.clone()));
        let unique = HashSet::<_>::from_iter(names.iter().map(|name| name.get().map(str::to_ascii_lowercase)));
        if unique.len() < names.len() {
            Err(Failure::Input("--bot: two bots have the same name".into()))
        } else {
            Ok(names)
        }
    }

    /// The program for a player that is a bot.
    pub fn bot(&self, player: &Player) -> Option<Bot> {
        let definition = self.bots.iter().find(|bot| player.seat == Seat::Bot && bot.name == player.name)?;
        Some(Bot::new(definition.clone(), Duration::from_secs_f64(self.move_time)))
    }

    pub fn tuning(&self) -> Result<Option<Tuning>, Failure> {
        Ok(self.physics.as_deref().map(presets::find).transpose()?)
    }

    /// The file that `--physics` reads, if it names one.
    pub fn physics_file(&self) -> Option<PathBuf> {
        self.physics.as_deref().map(presets::locate).filter(|file| file.is_file())
    }

    pub fn scenes(&self, file: &Path) -> Result<Scenes, Failure> {
        Ok(Scenes::new(Source::open(file)?, self.tuning()?.unwrap_or_default()))
    }

    /// Prints one result, as JSON or by `for_people`, and flushes it.
    pub fn print<T: Serialize>(
        &self,
        result: &T,
        for_people: impl FnOnce(&T, &mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        Ok(if self.json { terminal::print_json(result) } else { terminal::print(|output| for_people(result, output)) }?)
    }
}

/// Which game to rack.
#[derive(clap::Args)]
pub struct GameOptions {
    /// The game
    #[arg(long, default_value_t, value_name = "G", value_parser = named::<GameKind>())]
    game: GameKind,
    /// The table; 8-ball, 9-ball, 10-ball, 14.1 and one-pocket have a choice of the three pool tables
    #[arg(long, value_name = "T", value_parser = named::<TableKind>())]
    table: Option<TableKind>,
    /// Whose rules 8-ball is played by
    #[arg(long, default_value_t, value_parser = named::<RuleSet>())]
    rules: RuleSet,
    /// Which 8-ball shots are called [default: eight under apa, and otherwise every]
    #[arg(long, value_parser = named::<Calls>())]
    calls: Option<Calls>,
    /// Lag for the first break
    #[arg(long)]
    lag: bool,
    /// The points that win [default: 15 at three-cushion, and 100 at 14.1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    points: Option<u32>,
    /// The innings after which the leader wins at three-cushion
    #[arg(long, default_value_t = HouseRules::default().most_innings, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    innings: u32,
    /// The mean gap between racked balls, in metres
    #[arg(long, default_value_t = TIGHT_RACK, value_name = "M", value_parser = within(0.0..=LOOSEST_RACK))]
    rack_gap: f64,
    /// Makes the racks and the AI's play repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl GameOptions {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(records::fresh_seed)
    }

    /// The game racked from `seed`, with the first player to break.
    pub fn rack(&self, seed: u64, tuning: &Tuning) -> Result<State, Failure> {
        let tables = self.game.rules().tables();
        let table = self.table.unwrap_or(tables[0]);
        if !tables.contains(&table) {
            return Err(Failure::Input(format!("--table: {} is not played on {table}; try {}", self.game, tables[0])));
        }
        let Self { game, rules, calls, lag, points, innings: most_innings, rack_gap, .. } = *self;
        let usual = HouseRules::of(game);
        let (points_to_win, calls) = (points.unwrap_or(usual.points_to_win), calls.unwrap_or(rules.book().calls));
        Ok(HouseRules { rules, calls, points_to_win, most_innings, rack_gap, lag, ..usual }.rack(
            game,
            tuning.table(table),
            seed,
        ))
    }
}

/// How a match is played.
#[derive(clap::Args)]
pub struct RaceOptions {
    /// The games that win the match, or for a handicap each player's, as in 5-3
    #[arg(long = "race", default_value_t, value_name = "N")]
    pub to: RaceTo,
    /// Who breaks after the first game
    #[arg(long, default_value_t, value_parser = named::<Breaks>())]
    pub breaks: Breaks,
}

/// A parser, with the names that help lists and shells complete. With clap's own, the
/// command line would differ from files in the spellings that it takes and in its errors.
#[derive(Clone)]
pub struct Listed<P>(pub P, pub Vec<&'static str>);

impl<P: TypedValueParser> TypedValueParser for Listed<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, option, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1.iter().map(PossibleValue::new)))
    }
}

pub fn named<T: Named + FromStr<Err = String> + Send + Sync>() -> impl TypedValueParser<Value = T> {
    Listed(T::from_str, T::ALL.iter().map(|&item| item.name()).collect())
}

/// Parses `P,P`.
pub fn pair<T: FromStr<Err = String>>(text: &str) -> Result<[T; 2], String> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [first, second] => Ok([first.parse()?, second.parse()?]),
        _ => Err("expected two players with a comma between, such as champion,greedy".into()),
    }
}

/// A parser for a number within `limits`.
pub fn within(limits: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    let refusal = format!("expected a number from {} to {}", limits.start(), limits.end());
    move |text| text.trim().parse().ok().filter(|value| limits.contains(value)).ok_or_else(|| refusal.clone())
}

/// A parser for a count from 1 to `most`.
pub fn count(most: u64) -> clap::builder::RangedU64ValueParser<usize> {
    clap::builder::RangedU64ValueParser::new().range(1..=most)
}
