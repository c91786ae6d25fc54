//! The commands that open the window.

use std::{path::PathBuf, str::FromStr};

use clap::builder::StringValueParser;
use ghostball::{
    Subject,
    players::{Level, Player, Seat},
    records::Record,
    scenes::{self, Drill, Progression},
};
use ghostball_rules::{Name, Named, Scene, Tuning};

use super::{
    Common, Failure,
    entrant::Entrant,
    options::{GameOptions, Listed, RaceOptions, pair},
};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    race: RaceOptions,
    /// Human, or a computer player with any settings, as in pro:noise=0.5 or human:name=Ann
    #[arg(long, default_value = "casual", value_name = "P", value_parser = Listed(Entrant::from_str, Level::ALL.iter().map(|level| level.name()).chain(["human"]).collect()))]
    opponent: Entrant,
    /// Your name [default: the one in the settings]
    #[arg(long, value_parser = |text: &str| Name::try_from(text.to_owned()))]
    name: Option<Name>,
}

#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    race: RaceOptions,
    /// The two computer players, with any settings, as in pro:noise=0.5:budget=2:safety=1
    #[arg(long, default_value = "champion,pro", value_name = "P,P", value_parser = pair::<Entrant>)]
    players: [Entrant; 2],
}

#[derive(clap::Args)]
pub struct Practice {
    /// A drill or a scene; of many scenes, the first
    file: Option<PathBuf>,
    /// A drill, or a step of a lesson
    #[arg(long, conflicts_with = "file", value_name = "NAME", value_parser = Listed(StringValueParser::new(), Drill::course().chain(Progression::course().iter().map(|drill| &*drill.key)).collect()))]
    drill: Option<String>,
    /// A shared shot: its whole link, or the part from #shot=
    #[arg(long, conflicts_with_all = ["file", "drill"])]
    link: Option<String>,
}

pub fn play(arguments: &Play, common: &Common) -> Result<(), Failure> {
    let own = Player::from(Seat::Human).called(arguments.name.clone().unwrap_or_default());
    open(new_game(&arguments.game, &arguments.race, [own, arguments.opponent.anyone("--opponent", common)?])?, common)
}

pub fn watch(arguments: &Watch, common: &Common) -> Result<(), Failure> {
    let [first, second] =
        arguments.players.each_ref().map(|entrant| entrant.player("--players", &Default::default(), common));
    open(new_game(&arguments.game, &arguments.race, [first?, second?])?, common)
}

pub fn practice(arguments: &Practice, common: &Common) -> Result<(), Failure> {
    let subject = match (&arguments.file, &arguments.drill) {
        _ if let Some(text) = &arguments.link => {
            let mut link = scenes::from_link(text)?;
            link.scene.tuning = link.scene.tuning.overridden_by(&common.tuning()?.unwrap_or_default());
            Some(Subject::Shared(Box::new(link)))
        }
        (Some(file), _) => Some(Subject::read_with(file, &common.tuning()?.unwrap_or_default())?),
        (_, Some(name)) if let Some(drill) = Progression::built_in(name) => {
            Some(Subject::Training(Box::new(drill.clone()), None))
        }
        (_, Some(name)) => {
            let mut drill = Drill::load(name)?;
            let tuning = drill.scene.tuning.overridden_by(&common.tuning()?.unwrap_or_default());
            drill.scene = Scene { tuning: tuning.clone(), ..drill.scene.moved_to(&tuning.table(drill.scene.kind())) };
            Some(Subject::Drill(Box::new(drill)))
        }
        _ => None,
    };
    open(subject.unwrap_or(Subject::FreeTable), common)
}

fn new_game(game: &GameOptions, race: &RaceOptions, players: [Player; 2]) -> Result<Subject, Failure> {
    let seed = game.seed();
    // The window racks again on the table that its physics has.
    let mut record = Record::new(game.rack(seed, &Tuning::default())?, players, seed);
    (record.race.to, record.session.start.house.breaks) = (race.to, race.breaks);
    Ok(Subject::Game(Box::new(record)))
}

#[cfg(feature = "gui")]
pub fn open(subject: Subject, common: &Common) -> Result<(), Failure> {
    let mut bots = ghostball::players::Bots::new();
    for name in common.bot_names()? {
        if let Some(bot) = common.bot(&Player::from(Seat::Bot).called(name.clone())) {
            bots.push((name, std::sync::Arc::new(std::sync::Mutex::new(bot))));
        }
    }
    ghostball::open_window(subject, common.tuning()?, bots).map_err(Failure::Other)
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Subject, _: &Common) -> Result<(), Failure> {
    Err(Failure::Input("this build has no window; see --help for the commands that need none".into()))
}
