//! `ghostball match`: AI against AI without a window.

mod game;
pub mod series;
mod summary;

use super::{Common, Failure, entrant::Entrant, options::pair};
use series::Series;
use summary::Totals;
pub use summary::{Forfeits, share};

#[derive(clap::Args)]
pub struct Arguments {
    /// The two players: beginner, casual, club, pro, champion or greedy, with any settings, as in
    /// pro:noise=0.5:budget=2:safety=1
    #[arg(long, value_name = "P,P", value_parser = pair::<Entrant>)]
    players: [Entrant; 2],
    #[command(flatten)]
    options: series::Options,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let series = Series::new(&arguments.players, &arguments.options, common)?;
    let (names, mut summary) = ([0, 1].map(|side| &*series.names[side]), Totals::default());
    let outcome = series.play(0..series.tournament.games(), |game| {
        summary.add(game);
        summary.score(names)
    });
    common.print(&summary.report(names, &series.tournament, outcome.is_err()), summary::describe)?;
    outcome
}
