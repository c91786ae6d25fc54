//! The games of a server's room, as records.

use ghostball_rules::{
    Side,
    random::{self, Stream},
};
use ghostball_server::Client;

use super::{Player, Race, Record, Seat};

impl Record {
    /// A room's `game` so far, for a watcher or for the player who has a side.
    pub fn of_room(client: &Client, game: usize, own: Option<(Side, Player)>) -> Option<Self> {
        let (room, played) = (client.room.as_ref()?, client.games.get(game)?);
        let players = Side::BOTH.map(|side| {
            let own = own.as_ref().filter(|(seat, _)| *seat == side).map(|(_, player)| player.clone());
            own.unwrap_or(Seat::Remote.into()).called(room.names[side.index()].clone())
        });
        let mut record = Self::new(played.session.start.clone(), players, 0);
        let (score, side) = (played.score, own.map_or(0, |(side, _)| side.index() as u64));
        let id = random::derive(client.id.number(), Stream::Game, 2 * u64::from(score.earlier_matches) + side);
        record.race =
            Race { id: Some(id), to: room.terms.race_to, wins: score.wins, drawn: score.drawn, ..Race::default() };
        record.session = played.session.clone();
        for earlier in client.games[..game].iter().filter(|other| other.score.earlier_matches == score.earlier_matches)
        {
            for (id, player) in record.lineup.iter_mut().enumerate() {
                player.earlier = player.earlier + earlier.session.tally(id, earlier.session.turns.len());
            }
        }
        Some(record)
    }

    /// With whoever was far away now taking their turns here.
    #[must_use]
    pub(super) fn at_one_screen(mut self) -> Self {
        let seats = self.lineup.iter_mut().map(|one| &mut one.player.seat);
        seats.filter(|seat| **seat == Seat::Remote).for_each(|seat| *seat = Seat::Human);
        self
    }
}
