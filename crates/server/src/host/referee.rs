//! Whether an act may be carried out, and what comes of it. No seed exists before it is used, so none can leak.

use ghostball_rules::{Action, Move, Refusal as Illegal, Shot, Side, Simulator, Stage as Point, State, Stroke, Turn};

use crate::{
    Act, Cause, Event, LIFE, Millis, Played, Refusal, Room, SECOND, Stage, Terms, Token, client::LEEWAY,
    token::fresh_bits,
};

/// The engine's steps in one shot. A break takes a few hundred.
const MOST_WORK: u64 = 30_000;
/// Past these a room starts no new game, and takes no more shots.
const ENTRIES_FOR_NEW_GAMES: usize = 10_000;
const MOST_ENTRIES: usize = 20_000;

/// Who is acting, and when.
#[derive(Clone, Copy)]
pub struct Actor {
    pub room: Token,
    /// That of their secret.
    pub key: Token,
    pub back_since: Millis,
    pub now: Millis,
}

/// All that the server knows of a room.
#[derive(Default)]
pub struct Log {
    pub room: Option<Room>,
    /// The key of the second player's secret.
    pub guest: Option<Token>,
}

impl Log {
    pub fn entries(&self) -> usize {
        self.room.as_ref().map_or(0, |room| room.entries)
    }

    pub fn seat(&self, actor: &Actor) -> Option<Side> {
        let keys = [self.room.as_ref().map(|_| actor.room), self.guest];
        Side::BOTH.into_iter().find(|side| keys[side.index()] == Some(actor.key))
    }

    pub fn decide(&self, actor: &Actor, act: &Act) -> Result<Event, Refusal> {
        let room = match (&self.room, act) {
            (None, Act::Open(host, terms)) if actor.key == actor.room => {
                require(terms.are_playable(), Refusal::Terms)?;
                let rack = Box::new(terms.rack(fresh_seed()));
                let physics = Terms::new(&rack, &terms.physics).physics;
                return Ok(Event::Opened { host: host.clone(), terms: Box::new(Terms { physics, ..*terms }), rack });
            }
            (Some(room), _) if actor.now < room.touched + LIFE => room,
            _ => return Err(Refusal::NoRoom),
        };
        let Some(side) = self.seat(actor) else {
            let Act::Sit(name, invite) = act else { return Err(Refusal::NotSeated) };
            require(room.stage == Stage::Inviting, Refusal::Taken)?;
            let is_invited = invite.is_some_and(|invite| invite.room() == actor.room);
            return require(is_invited || room.terms.is_listed, Refusal::NotInvited)
                .map(|()| Event::Seated(name.clone()));
        };
        let is_at = |game, turn| (game, turn) == (room.game, room.turn);
        match (act, room.stage) {
            (Act::Close, Stage::Inviting) => Ok(Event::Closed),
            (&Act::Play { game, turn, next }, Stage::TurnOf(_)) if is_at(game, turn) => {
                require(next.action.side(&room.state) == side, Illegal::WrongSide.into())?;
                take(room, delivered(room, next)?, Cause::Chosen)
            }
            (&Act::Concede { game }, Stage::TurnOf(_)) if game == room.game => {
                take(room, Action::Concede(side).into(), Cause::Chosen)
            }
            (&Act::Claim { game, turn }, _) if is_at(game, turn) => {
                let from = room.claim_from(side, actor.back_since).ok_or(Refusal::Stale)?;
                require(actor.now >= from, Refusal::TooEarly)?;
                take(room, Action::Concede(side.other()).into(), Cause::Absent)
            }
            (&Act::GoOn { game }, Stage::BetweenGames | Stage::Over(_)) if game == room.game => {
                require(room.entries < ENTRIES_FOR_NEW_GAMES, Refusal::Full)?;

                match (room.stage, room.rematch_asked_by) {
                    (Stage::Over(_), None) => Ok(Event::AskedForRematch(side)),
                    (_, Some(asker)) if asker == side => Err(Refusal::Stale),
                    _ => Ok(Event::Racked(Box::new(room.next_rack(fresh_seed())))),
                }
            }
            _ => Err(Refusal::Stale),
        }
    }

    pub fn is_out_of_time(&self, actor: &Actor) -> bool {
        let own_turn = self.room.as_ref().filter(|room| self.seat(actor) == Some(room.state.shooter));
        own_turn.and_then(|room| room.deadline(actor.back_since)).is_some_and(|end| actor.now > end + LEEWAY)
    }

    /// The turn of a player whose time is up: the first choice on offer, or a stroke that moves nothing, which each
    /// game's own rules then punish.
    pub fn call_time(&self, actor: &Actor) -> Result<Event, Refusal> {
        let room = self.room.as_ref().filter(|_| self.is_out_of_time(actor)).ok_or(Refusal::Stale)?;
        let action = match room.state.stage {
            Point::Choice(offer) => Action::Answer(offer.choices()[0]),
            _ => Action::Shoot(room.state.shot(Stroke::new(0.0, 0.0))),
        };
        take(room, action.into(), Cause::OutOfTime)
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// It fits in 53 bits, as a record's seeds do.
fn fresh_seed() -> u64 {
    fresh_bits() >> 11
}

/// `next` with the room's stroke error, and with nothing in it that the other player's window could not show.
fn delivered(room: &Room, next: Move) -> Result<Move, Refusal> {
    let (state, error) = (&room.state, room.terms.stroke_error);
    state.check(&next.action)?;
    let Action::Shoot(shot) = next.action else { return Ok(next.action.into()) };
    let with = |stroke| Action::Shoot(Shot { stroke, ..shot });
    let intended = next.intended.filter(|&stroke| state.check(&with(stroke)).is_ok());
    let pockets = state.table.table().pockets.len();
    let pot = next.pot.filter(|&(ball, pocket)| state.object_balls().contains(ball) && pocket < pockets);
    if error == 0.0 {
        return Ok(Move { intended, pot, ..next.action.into() });
    }
    let action = with(state.with_error(shot.stroke, error, fresh_seed(), 0));
    Ok(Move { intended: intended.or(Some(shot.stroke)), pot, ..action.into() })
}

fn take(room: &Room, next: Move, cause: Cause) -> Result<Event, Refusal> {
    let (before, constants) = (State { rack_seed: fresh_seed(), ..room.state.clone() }, room.terms.constants());
    require(room.entries < MOST_ENTRIES || matches!(next.action, Action::Concede(_)), Refusal::Full)?;
    if let Action::Shoot(shot) = &next.action {
        let mut simulator = Simulator::new(&before.table, &constants).map_err(|_| Refusal::Terms)?;
        require(simulator.ends_within(&before, shot, MOST_WORK), Refusal::TooLong)?;
    }
    let turn = Turn::take(&before, 0, next, &constants).map_err(|_| Illegal::Stroke)?;
    let seconds = turn.trajectory.as_ref().map_or(0.0, |trajectory| trajectory.duration);
    Ok(Event::Played(Box::new(Played {
        taken: turn.as_move(),
        cause,
        rack_seed: Some(before.rack_seed).filter(|&seed| seed != turn.after.rack_seed),
        rolled: (seconds * SECOND as f64) as Millis,
        reasons: turn.reasons,
        after: turn.after.without_seeds(),
    })))
}

#[cfg(test)]
mod tests {
    use ghostball_rules::{GameKind, Name, Named, Tuning};

    use super::*;
    use crate::{DAY, Entry, Secret};

    struct Table {
        log: Log,
        keys: [Token; 2],
    }

    impl Table {
        /// Both are seated, and have met, at time 0.
        fn new(game: GameKind, clock: Option<u32>) -> Self {
            let keys = [(); 2].map(|()| Secret::fresh().key());
            let mut table = Self { log: Log { room: None, guest: Some(keys[1]) }, keys };
            let terms = Terms { clock, race_to: 3.into(), ..Terms::new(&State::new(game, 0), &Tuning::default()) };
            let opened = table.log.decide(&table.actor(0, 0), &Act::Open(Name::default(), terms)).unwrap();
            [opened, Event::Seated(Name::default()), Event::Met].into_iter().for_each(|event| table.add(0, event));
            table
        }

        fn actor(&self, side: usize, now: Millis) -> Actor {
            Actor { room: self.keys[0], key: self.keys[side], back_since: 0, now }
        }

        fn add(&mut self, at: Millis, event: Event) {
            Room::add(&mut self.log.room, &Entry { at, event });
        }
    }

    #[test]
    fn the_match_can_be_claimed_only_from_one_who_has_stayed_away_on_their_turn() {
        let claim = Act::Claim { game: 0, turn: 0 };
        for (clock, early, late) in [(Some(30), 150 * SECOND, 155 * SECOND), (None, 3 * DAY, 3 * DAY + 5 * SECOND)] {
            let mut table = Table::new(GameKind::EightBall, clock);
            assert_eq!(table.log.decide(&table.actor(1, early), &claim), Err(Refusal::TooEarly));
            assert_eq!(table.log.decide(&table.actor(0, late), &claim), Err(Refusal::Stale));
            let just_back = Actor { back_since: late, ..table.actor(1, late) };
            assert_eq!(table.log.decide(&just_back, &claim), Err(Refusal::TooEarly));
            assert_eq!(table.log.decide(&table.actor(1, LIFE), &claim), Err(Refusal::NoRoom));
            table.add(late, table.log.decide(&table.actor(1, late), &claim).unwrap());
            assert_eq!(table.log.room.unwrap().stage, Stage::Over(Some(Side::Second)));
        }
    }

    #[test]
    fn every_game_ends_if_both_players_only_let_the_clock_run_and_no_position_holds_a_seed() {
        for &game in GameKind::ALL {
            let mut table = Table::new(game, Some(10));
            for now in (1..).map(|minute| minute * 60 * SECOND) {
                let room = table.log.room.as_ref().unwrap();
                assert!(room.turn < 2000 && room.state == room.state.clone().without_seeds(), "{game}");
                let Stage::TurnOf(side) = room.stage else { break };
                assert!(!table.log.is_out_of_time(&table.actor(side.other().index(), now)));
                table.add(now, table.log.call_time(&table.actor(side.index(), now)).unwrap());
            }
        }
    }

    #[test]
    fn the_work_of_a_shot_is_cut_off_at_the_limit_and_a_break_is_within_it() {
        let state = State::new(GameKind::EightBall, 1);
        let shot = state.shot(Stroke::new(5.0, 8.0));
        let mut simulator = Simulator::new(&state.table, &Tuning::default().constants(state.table.kind)).unwrap();
        assert_eq!([10, MOST_WORK].map(|work| simulator.ends_within(&state, &shot, work)), [false, true]);
    }
}
