//! The ways that 8-ball is played, as data for its one referee. `docs/rules.md` names the sources.

use crate::{Area, Breaks, Calls, Offer};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    #[default]
    Wpa,
    Apa,
    /// The BCA Pool League's, which are CueSports International's.
    Bca,
    Bar,
}

/// Where the rule books differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Book {
    /// Unless the house says otherwise.
    pub calls: Calls,
    /// Who breaks the later games of a match, unless that is left to the players.
    pub breaks: Option<Breaks>,
    /// Otherwise the winner of the lag chooses who does.
    pub lag_winner_breaks: bool,
    pub short_break: ShortBreak,
    /// What the opponent is offered after a foul on a legal break, and where a ball in hand then goes.
    pub foul_break: Option<Offer>,
    pub after_foul_break: Area,
    /// The same when the 8 has dropped too. Without one, the 8 on the break wins, or on a foul loses.
    pub eight_on_foul_break: Option<Offer>,
    pub eight_off_break_loses: bool,
    /// Whether the break can set the groups, and a ball of each leaves the table open.
    pub takes_what_drops: bool,
    pub needs_rail: bool,
    /// Where a ball in hand goes after the break, and whether a foul gives it with the cue ball still up.
    pub after_foul: Area,
    pub any_foul_gives_hand: bool,
    pub scratch_on_eight_loses: bool,
    /// For an object ball off the table.
    pub jumped_ball_fouls: bool,
    pub spots_jumped_balls: bool,
}

/// What follows a break that pockets nothing, and sends fewer than four balls to the rails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShortBreak {
    Offers(Offer),
    /// By the same player, or after a scratch by the other.
    IsReplayed,
    Stands,
}

const WPA: Book = Book {
    calls: Calls::Every,
    breaks: None,
    lag_winner_breaks: false,
    short_break: ShortBreak::Offers(Offer::IllegalBreak),
    foul_break: Some(Offer::BreakFoul),
    after_foul_break: Area::Kitchen,
    eight_on_foul_break: Some(Offer::EightOnFoulBreak),
    eight_off_break_loses: false,
    takes_what_drops: false,
    needs_rail: true,
    after_foul: Area::Anywhere,
    any_foul_gives_hand: true,
    scratch_on_eight_loses: false,
    jumped_ball_fouls: true,
    spots_jumped_balls: false,
};

const APA: Book = Book {
    calls: Calls::EightOnly,
    breaks: Some(Breaks::Winner),
    lag_winner_breaks: true,
    short_break: ShortBreak::IsReplayed,
    foul_break: None,
    eight_on_foul_break: None,
    eight_off_break_loses: true,
    takes_what_drops: true,
    scratch_on_eight_loses: true,
    jumped_ball_fouls: false,
    spots_jumped_balls: true,
    ..WPA
};

const BCA: Book =
    Book { short_break: ShortBreak::Offers(Offer::Rerack), foul_break: None, after_foul_break: Area::Anywhere, ..WPA };

const BAR: Book = Book {
    calls: Calls::Every,
    breaks: None,
    short_break: ShortBreak::Stands,
    needs_rail: false,
    after_foul: Area::Kitchen,
    any_foul_gives_hand: false,
    jumped_ball_fouls: true,
    ..APA
};

pub const HEYBALL: Book = Book {
    calls: Calls::Never,
    foul_break: Some(Offer::FoulBreak),
    eight_on_foul_break: Some(Offer::EightOnHeyballFoul),
    eight_off_break_loses: true,
    ..WPA
};

impl RuleSet {
    pub fn book(self) -> &'static Book {
        match self {
            Self::Wpa => &WPA,
            Self::Apa => &APA,
            Self::Bca => &BCA,
            Self::Bar => &BAR,
        }
    }
}
