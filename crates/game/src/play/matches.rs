//! A match in play: taking turns and taking them back, changing seats, and going on to the next game.

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model};
use ghostball_rules::{
    Action, Agent, Equipment, Lag, Move, Refusal, Request, Session, Side, Stage, State, Tally, Tuning, Turn, TurnError,
    random::{self, Stream},
};

use super::{Participant, Player, Race, Record, Seat, Terms};
use crate::{
    ai::{Computer, Gauge, NoPlan, Plan, Thinker},
    platform,
};

/// Why a computer player has not taken a turn.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unplayed {
    #[error("it is not the turn of one of our own players; a bot plays only with its --bot")]
    OthersTurn,
    #[error(transparent)]
    NoPlan(#[from] NoPlan),
    #[error(transparent)]
    Turn(#[from] TurnError),
}

/// Nothing here changes a game that is over, but taking its last turns back.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// The game in play, which carries the score and the statistics of those before it.
    record: Record,
    /// The turns taken back, the latest first.
    undone: Vec<Turn>,
    /// The record has it too, unless it was set after the game's end.
    endless: bool,
    revision: u64,
}

impl Match {
    /// Goes on from the end of `record`.
    pub fn new(record: Record) -> Self {
        Self { endless: record.race.endless, record, undone: Vec::new(), revision: 0 }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn state(&self) -> &State {
        self.record.state()
    }

    /// It rises with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn changed(&mut self) {
        self.revision += 1;
        if !self.record.is_over() {
            self.record.race.endless = self.endless;
        }
    }

    /// Carries out the next turn, and has it judged. A rated game has standard physics, and a knockout's its own,
    /// whatever `constants` are.
    pub fn act(&mut self, next: impl Into<Move>, constants: &Constants) -> Result<&Turn, TurnError> {
        let (next, table) = (next.into(), self.state().table.clone());
        if self.record.is_over() {
            return Err(Refusal::OutOfTurn.into());
        }
        self.state().check(&next.action)?;
        if let Action::Shoot(_) = next.action {
            let constants = self.record.race.knockout.map_or(*constants, |_| self.record.constants());
            let constants = self.record.stake().map_or(constants, |_| table.constants(Model::Realistic));
            constants.validate()?;
            let next_table = self.record.tuning().map_or(table.clone(), |tuning| tuning.table(table.kind));
            self.record.session.retune(&Tuning::of(&constants).with_table(next_table));
        }
        let (side, turn) = (next.action.side(self.state()), self.record.turns.len());
        self.record.session.submit(side, turn, next)?;
        self.undone.clear();
        self.changed();
        Ok(&self.record.turns[turn])
    }

    /// What an agent is asked for the next turn, were that played with `constants`.
    pub fn request(&self, constants: &Constants) -> Option<Request> {
        Some(Request { constants: *constants, ..self.record.request()? })
    }

    /// `plan` as `player` would deliver it in the next turn.
    pub fn deliver(&self, player: &Computer, plan: &Plan) -> Move {
        player.deliver(self.state(), plan, self.record.seed, self.record.turns.len())
    }

    /// Has the computer player whose turn it is take it.
    pub fn let_think(&mut self, constants: &Constants, gauge: &mut Gauge, cancel: &AtomicBool) -> Result<(), Unplayed> {
        let request = self.request(constants).ok_or(NoPlan::GameOver)?;
        let player = self.record.computer_on(request.side()).ok_or(Unplayed::OthersTurn)?;
        self.act(Thinker(player, gauge).answer(&request, cancel)?, constants)?;
        Ok(())
    }

    /// Takes a server's word for how the game stands.
    #[cfg(feature = "gui")]
    pub fn correct(&mut self, record: Record) {
        self.record = record;
        self.changed();
    }

    /// Notes what a casual game goes on with.
    pub fn retune(&mut self, tuning: &Tuning) {
        if self.can_change() && !self.record.goes_on_with(tuning) {
            self.record.session.retune(tuning);
            self.changed();
        }
    }

    /// Only then can it be undone, reseated or moved to another table.
    pub fn is_casual(&self) -> bool {
        self.record.terms == Terms::Casual && !self.record.is_online() && !self.record.is_for_keeps()
    }

    fn can_change(&self) -> bool {
        self.is_casual() && !self.record.is_over()
    }

    /// Whether undo and redo stop in `state`: where a human acts, or anywhere if none plays.
    fn stops_in(&self, state: &State) -> bool {
        !self.record.has_human() || self.record.seat(state.shooter) == Seat::Human
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.record.turns.len()).rfind(|&turn| self.stops_in(self.record.before(turn))).filter(|_| self.is_casual())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(turn) = self.undo_target() {
            self.undone.extend(self.record.session.turns.drain(turn..).rev());
            self.changed();
        }
    }

    /// The turn that was taken back from this position, if one was.
    pub fn taken_back(&self) -> Option<&Turn> {
        self.undone.last()
    }

    pub fn redo(&mut self) {
        while let Some(turn) = self.undone.pop() {
            self.record.session.turns.push(turn);
            self.changed();
            if self.stops_in(self.state()) {
                break;
            }
        }
    }

    /// Another match, and a casual one, which follows `record` as far as `turn`. The players keep their sides, the
    /// match its score and that turn its physics.
    pub fn branch(record: &Record, turn: usize) -> Self {
        let tuning = record.turns[turn..].iter().find_map(|turn| record.tuning_of(turn)).or(record.tuning());
        let race =
            Race { id: Some(platform::fresh_id()), fixture: None, knockout: None, endless: false, ..record.race };
        let mut branch = Self::new(Record { terms: Terms::Casual, race, ..record.clone() }.at_one_screen());
        branch.undone = branch.record.session.turns.split_off(turn).into_iter().rev().collect();
        tuning.iter().for_each(|tuning| branch.record.session.retune(tuning));
        branch.changed();
        branch
    }

    /// Gives `side` to `player`, or back to whoever had it with the same seat. Earlier turns stay with who took them.
    pub fn reseat(&mut self, side: Side, player: impl Into<Player>) {
        if self.can_change() {
            self.record.session.seated[side.index()] = self.record.enrol(side, player.into());
            self.changed();
        }
    }

    pub fn is_endless(&self) -> bool {
        self.endless
    }

    pub fn set_endless(&mut self, endless: bool) {
        self.endless = endless && self.is_casual();
        self.changed();
    }

    /// Whether it is a casual game whose rack has yet to be broken, even by a shot that was taken back.
    pub fn is_unbroken(&self) -> bool {
        let is_fresh = matches!(self.state().stage, Stage::Break | Stage::Lag(Lag::First));
        self.is_casual() && self.record.turns.is_empty() && self.undone.is_empty() && is_fresh
    }

    /// Moves a rack that [is unbroken](Self::is_unbroken) to `table`.
    pub fn move_to(&mut self, table: Equipment) {
        if self.is_unbroken() {
            let Session { start, seed, .. } = &mut self.record.session;
            let moved = State { table, rack_seed: *seed, ..start.clone() };
            *start = if start.is_in_lag() { moved.opening(start.breaker) } else { moved.racked(start.breaker) };
            self.changed();
        }
    }

    /// Whether the match needs another game after this one. A game that ended in an endless race has not decided it.
    pub fn has_next_rack(&self) -> bool {
        self.endless || (self.record.race.is_match() && self.record.race.goes_on_after(self.state()))
    }

    /// The next game of the match, or once a race is won the first of another. Single games keep count too.
    #[must_use]
    pub fn next_rack(&self) -> Self {
        let (record, is_same_match) = (&self.record, self.has_next_rack() || !self.record.race.is_match());
        let mut next = self.game_after(is_same_match);
        if is_same_match {
            let drawn = record.race.drawn.saturating_add((self.state().stage == Stage::Drawn).into());
            next.race = Race {
                id: record.race.id.or(next.race.id),
                wins: record.race.wins_after(self.state()),
                drawn,
                knockout: record.race.knockout,
                ..next.race
            };
            record.race.knockout.and(record.tuning()).iter().for_each(|tuning| next.session.retune(tuning));
            next.lineup
                .iter_mut()
                .zip(record.match_tallies(record.turns.len()))
                .for_each(|(player, tally)| player.earlier = tally);
        }
        next.race.endless = self.endless;
        Self { revision: 1, ..Self::new(next) }
    }

    /// The first game of another match between the same players.
    #[must_use]
    pub fn rematch(&self) -> Self {
        Self::new(self.game_after(false))
    }

    /// Whether it is a single game that was set up. Whoever has played that out wants another try at it.
    pub fn is_from_a_position(&self) -> bool {
        self.record.start.stage == Stage::Shot && !self.endless && !self.record.race.is_match()
    }

    /// With no score yet.
    fn game_after(&self, is_same_match: bool) -> Record {
        let Record { session, lineup, race, .. } = &self.record;
        let seed = random::derive(session.seed, Stream::Game, 0);
        let start = if self.is_from_a_position() {
            session.start.clone()
        } else {
            self.state().game_after(seed, session.opener(), is_same_match)
        };
        Record {
            session: Session { seated: session.seated, ..Session::new(start, seed) },
            lineup: lineup.iter().map(|player| Participant { earlier: Tally::default(), ..player.clone() }).collect(),
            race: Race { id: Some(platform::fresh_id()), to: race.to, ..Race::default() },
            terms: Terms::Casual,
        }
        .at_one_screen()
    }

    /// Has two computer players finish the match, and gives each game as it ends.
    pub fn play_out(mut self, mut ended: impl FnMut(&Record), cancel: &AtomicBool) -> Result<(), Unplayed> {
        let (constants, mut gauge) = (self.record.constants(), Gauge::default());
        while self.record.has_more() {
            if self.record.is_over() {
                self = self.next_rack();
            }
            self.let_think(&constants, &mut gauge, cancel)?;
            if self.record.is_over() {
                ended(&self.record);
            }
        }
        Ok(())
    }
}
