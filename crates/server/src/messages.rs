//! What passes over a socket, as JSON. Any message may be lost, late or repeated without harm.

use ghostball_rules::{EDITION, ENGINE, Move, Name, Shot, Side};
use serde::{Deserialize, Serialize};

use crate::{Card, Entry, Invite, Millis, SECOND, Secret, Terms, Token};

/// It rises with each change to a message.
const PROTOCOL: u32 = 1;

/// A client says something at least this often. After two of these it has been away, and after four it has gone.
pub const HEARTBEAT: Millis = 10 * SECOND;
/// Bytes in a client's message.
pub const LONGEST_ASK: usize = 8192;
/// The rooms that one [`Ask::Look`] may name.
pub const MOST_CARDS: usize = 100;

/// A client and its server have to play a shot alike.
pub fn version() -> String {
    format!("version={PROTOCOL}-{EDITION}-{ENGINE}")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    /// For the lobby, and the cards of these rooms.
    Look(Vec<Token>),
    /// It comes first in a room, which need not have been opened yet. A secret that holds no seat is a watcher's.
    Enter {
        room: Token,
        secret: Secret,
        since: usize,
    },
    /// For the entries from this number on.
    CatchUp(usize),
    /// Its number comes back with the answer.
    Act(u64, Box<Act>),
    Signal(Signal),
}

/// A wish to add to a room's entries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Open(Name, Terms),
    Close,
    /// A listed room needs no invite.
    Sit(Name, Option<Invite>),
    Play {
        game: usize,
        turn: usize,
        next: Move,
    },
    Concede {
        game: usize,
    },
    Claim {
        game: usize,
        turn: usize,
    },
    /// Racks the game after this one, or once the match is over asks for another.
    GoOn {
        game: usize,
    },
}

/// What is passed on and not kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// The shot that is being lined up, when the room has this many entries.
    Aim(usize, Shot),
    Say(Phrase),
    /// Only the server sends these. Whoever is seated answers the first two with the third.
    Came,
    Left,
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    GoodLuck,
    GoodShot,
    Unlucky,
    Thanks,
    BackSoon,
    GoodGame,
}

ghostball_rules::by_name!(Phrase: "phrase");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tell {
    /// The listed rooms, the latest first, and those that were asked for and still exist.
    Lobby {
        listed: Vec<Card>,
        asked: Vec<Card>,
    },
    /// From this number on. A long run comes a part at a time.
    Entries(usize, Vec<Entry>),
    /// It ends the answer to each message in a room but a signal.
    Beat(Beat),
    Signal(Side, Signal),
    /// The connection ends after it. It is spelt the same in every version.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub now: Millis,
    pub back_since: Millis,
    pub entries: usize,
    pub seat: Option<Side>,
    /// The number of the act that this answers, and how that went.
    pub answer: Option<(u64, Result<(), Refusal>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the server runs another version of Ghostball")]
    Outdated,
    #[error("the server could not read a message, or it was longer than {LONGEST_ASK} bytes")]
    Unreadable,
    #[error("the server cannot reach its database")]
    Unavailable,
    #[error("there is no such table, or it has expired")]
    NoRoom,
    #[error("this address has opened too many tables today")]
    TooManyRooms,
    #[error("no game can be played on those terms")]
    Terms,
    #[error("only an invite takes that seat")]
    NotInvited,
    #[error("the seat has been taken, or the table closed")]
    Taken,
    #[error("only a player can do that")]
    NotSeated,
    /// An act that is sent twice gets this the second time.
    #[error("the game is not at that point")]
    Stale,
    #[error("the other player still has time")]
    TooEarly,
    #[error("that shot would take too long to work out; try a softer one")]
    TooLong,
    #[error("this table has seen all the shots that it can keep; open another")]
    Full,
    #[error(transparent)]
    Rules(#[from] ghostball_rules::Refusal),
}
