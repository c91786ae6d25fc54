//! What the window is showing.

use bevy::prelude::*;

use crate::formats::Subject;

/// What the table is being used for. Each subject that is opened enters its mode afresh.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Mode {
    /// Two AIs play beside the start menu.
    Backdrop,
    Game,
    Practice,
}

/// The subject that the mode was entered for.
#[derive(Resource)]
pub struct Opened(pub Subject);

/// The table alone, or a page of the menu beside it.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Table,
    Start,
    NewGame(Contest),
    Lobby,
    /// A room in which no game is on the table yet.
    Joining,
    Tournament,
    NewKnockout,
    Bracket(u64),
    Career(CareerPage),
    Practice,
    Drills,
    Layouts,
    Photo,
    Games,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    AgainstAi,
    Friend,
    TwoHumans,
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CareerPage {
    Ladder,
    Puzzles,
    Form,
}

/// What is open at the right of the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SidePanel {
    #[default]
    Closed,
    Lab,
    /// Only the practice table has it.
    SetUp,
    Coach,
    Search,
    Statistics,
}

impl SidePanel {
    /// These are tabs of one panel, which only a game has.
    pub const OF_THE_COACH: [Self; 3] = [Self::Coach, Self::Search, Self::Statistics];
}
