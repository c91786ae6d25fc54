//! The address of a server, and links to its rooms. A room is named after the `#`, which is sent to no server, so it
//! is in no proxy's log and no link preview sees it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Invite, Token, messages::version};

/// Where a server's page is, ending in a slash.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub server: Address,
    pub to: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Lobby,
    Room(Token),
    Seat(Invite),
}

impl Address {
    pub const USUAL_PORT: u16 = 8000;

    pub fn on_this_machine() -> Self {
        Self(format!("http://127.0.0.1:{}/", Self::USUAL_PORT))
    }

    /// Whether a link to it would lead a friend to their own machine.
    pub fn is_loopback(&self) -> bool {
        let Ok(uri) = self.0.parse::<http::Uri>() else { return false };
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|address: std::net::IpAddr| address.is_loopback())
    }

    pub fn socket(&self) -> String {
        format!("{}socket?{}", self.0.replacen("http", "ws", 1), version())
    }

    pub fn link(&self, to: Place) -> Link {
        Link { server: self.clone(), to }
    }
}

impl Place {
    pub fn room(self) -> Option<Token> {
        match self {
            Self::Lobby => None,
            Self::Room(room) => Some(room),
            Self::Seat(invite) => Some(invite.room()),
        }
    }
}

impl Link {
    /// Whether `text` is meant for a room, even if it is damaged.
    pub fn names_room(text: &str) -> bool {
        text.contains("#invite=") || text.contains("#watch=")
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = || "expected a server's address, such as https://pool.example.org".to_owned();
        let whole = if text.contains("://") { text.trim().to_owned() } else { format!("http://{}", text.trim()) };
        let uri = whole.parse::<http::Uri>().map_err(|_| refusal())?;
        let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme)).ok_or_else(refusal)?;
        let host = uri.authority().filter(|host| !host.host().is_empty() && !host.as_str().contains('@'));
        let path = uri.path().trim_end_matches("index.html").trim_end_matches('/');
        Ok(Self(format!("{scheme}://{}{path}/", host.ok_or_else(refusal)?.as_str().to_lowercase())))
    }
}

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (server, fragment) = text.split_once('#').unwrap_or((text, ""));
        // A link often ends a sentence.
        let token = |text: &str| {
            let digits = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            digits.parse::<Token>().map_err(|cause| format!("the link's end is damaged: {cause}"))
        };
        let to = match fragment.split_once('=') {
            Some(("invite", text)) => Place::Seat(Invite(token(text)?)),
            Some(("watch", text)) => Place::Room(token(text)?),
            _ if fragment.trim().is_empty() => Place::Lobby,
            _ => return Err("that link is not to a table; it should have #invite= or #watch= in it".into()),
        };
        Ok(Self { server: server.parse()?, to })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.to {
            Place::Lobby => write!(formatter, "{}", self.server),
            Place::Room(room) => write!(formatter, "{}#watch={room}", self.server),
            Place::Seat(invite) => write!(formatter, "{}#invite={}", self.server, invite.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Secret;

    #[test]
    fn a_link_reads_back_also_as_it_comes_out_of_a_message() {
        let (server, secret) =
            ("https://Pool.example.org/club/index.html?x=1".parse::<Address>().unwrap(), Secret::fresh());
        assert!(server.socket().starts_with("wss://pool.example.org/club/socket?"));
        for link in [Place::Room(secret.key()), Place::Seat(secret.invite())].map(|place| server.link(place)) {
            for text in [format!("{link}"), format!("  {link}).\n")] {
                assert_eq!(text.parse(), Ok(link.clone()));
            }
            let text = link.to_string();
            assert!(text[..text.len() - 1].parse::<Link>().unwrap_err().contains("cut short"));
        }
        assert_eq!("127.0.0.1:8000".parse(), Ok(Address::on_this_machine().link(Place::Lobby)));
        for text in ["", "file:///etc", "http://", "http://me:word@example.org", "example.org/#shot=1", "two words"] {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }
}
