//! One visitor's view of a room. It has no socket and no clock of its own, so the window, a command and a test can all
//! drive it.

use ghostball_rules::{Move, Session, Shot, Side, State, Turn};

use crate::{
    Act, Ask, Beat, Cause, Entry, Event, HEARTBEAT, Line, Millis, Phrase, Played, Refusal, Room, SECOND, Score, Secret,
    Signal, Tell, Token,
};

/// How long an answer is waited for before asking again.
const PATIENCE: Millis = 2 * SECOND;
const SAYING: Millis = 8 * SECOND;
/// The server adds this to a deadline, for a shot to reach it.
pub(crate) const LEEWAY: Millis = SECOND;

pub struct Client {
    pub id: Token,
    pub secret: Secret,
    pub room: Option<Room>,
    /// All the room's games so far, with each shot played again here.
    pub games: Vec<Game>,
    pub seat: Option<Side>,
    /// The shots that came out otherwise here, where the server's position was taken.
    pub disagreements: usize,
    /// Why its last act was refused, for the owner to take. One that only came too late is not told.
    pub refusal: Option<Refusal>,
    /// What each player last said, and when.
    said: [Option<(Phrase, Millis)>; 2],
    aim: Option<(usize, Shot)>,
    /// When each player was last known to be there.
    seen: [Option<Millis>; 2],
    /// The latest on this connection, and when it came.
    beat: Option<(Beat, Millis)>,
    acts: u64,
    pending: Option<Pending>,
    signals: Vec<Signal>,
    asked_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub session: Session,
    pub score: Score,
    /// One for each turn.
    pub causes: Vec<Cause>,
}

enum Pending {
    Answer(Act),
    /// It has been answered, when the room had this many entries.
    Entries(usize),
}

impl Client {
    pub fn new(id: Token, secret: Secret) -> Self {
        Self {
            id,
            secret,
            room: None,
            games: Vec::new(),
            seat: None,
            disagreements: 0,
            refusal: None,
            said: [None; 2],
            aim: None,
            seen: [None; 2],
            beat: None,
            acts: 0,
            pending: None,
            signals: Vec::new(),
            asked_at: None,
        }
    }

    /// Hears all that has come over `line`, and sends all that is due. Says whether anything came.
    pub fn exchange(&mut self, line: &mut Line, now: Millis) -> bool {
        let heard = std::iter::from_fn(|| line.hear(now)).map(|tell| self.hear(tell, now)).count();
        if line.is_open() {
            self.asks(now).iter().for_each(|ask| line.send(ask));
        }
        heard > 0
    }

    /// Sends `act` until it is answered. It is ignored while another [is on its way](Self::is_busy).
    pub fn act(&mut self, act: Act) {
        if self.pending.is_none() {
            (self.acts, self.pending, self.asked_at) = (self.acts + 1, Some(Pending::Answer(act)), None);
        }
    }

    pub fn play(&mut self, next: Move) {
        if let Some(&Room { game, turn, .. }) = self.room.as_ref() {
            self.act(Act::Play { game, turn, next });
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.extend(self.beat.map(|_| signal));
    }

    pub fn say(&mut self, phrase: Phrase, now: Millis) {
        self.signal(Signal::Say(phrase));
        self.seat.into_iter().for_each(|side| self.said[side.index()] = Some((phrase, now)));
    }

    /// What the player on `side` has just said.
    pub fn saying(&self, side: Side, now: Millis) -> Option<Phrase> {
        self.said[side.index()].filter(|&(_, then)| now < then + SAYING).map(|(phrase, _)| phrase)
    }

    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    pub fn entries(&self) -> usize {
        self.room.as_ref().map_or(0, |room| room.entries)
    }

    /// Whether it is connected, and has all that it knows the server to have.
    pub fn is_up_to_date(&self) -> bool {
        self.beat.is_some_and(|(beat, _)| self.entries() >= beat.entries)
    }

    /// Whether the server has no such room, and none is being opened.
    pub fn is_nowhere(&self) -> bool {
        self.is_up_to_date() && self.room.is_none() && !self.is_busy()
    }

    pub fn is_here(&self, side: Side, now: Millis) -> bool {
        self.beat.is_some() && self.seen[side.index()].is_some_and(|seen| now < seen + 3 * HEARTBEAT)
    }

    /// The shot that the shooter is lining up.
    pub fn aim(&self) -> Option<Shot> {
        self.aim.filter(|&(entries, _)| entries == self.entries()).map(|(_, shot)| shot)
    }

    /// From `now` to the server's `moment`.
    fn until(&self, moment: impl FnOnce(&Room, Millis) -> Option<Millis>, now: Millis) -> Option<Millis> {
        let (beat, came) = self.beat?;
        Some(moment(self.room.as_ref()?, beat.back_since)?.saturating_sub(beat.now + now.saturating_sub(came)))
    }

    /// On the shooter's clock.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.until(|room, since| room.deadline(if self.seat == Some(room.state.shooter) { since } else { 0 }), now)
    }

    pub fn time_to_claim(&self, now: Millis) -> Option<Millis> {
        self.until(|room, since| room.claim_from(self.seat?, since), now)
    }

    /// `None` says that the connection has been lost.
    pub fn hear(&mut self, tell: Option<Tell>, now: Millis) {
        match tell {
            None => (self.beat, self.asked_at) = (None, None),
            Some(Tell::Entries(from, entries)) => match self.entries().checked_sub(from) {
                Some(known) => {
                    entries.iter().skip(known).for_each(|entry| self.add(entry));
                    // The next part of a long run is asked for at once.
                    self.asked_at = self.asked_at.filter(|_| entries.len() < 2);
                }
                None => self.asked_at = None,
            },
            Some(Tell::Beat(beat)) => {
                (self.beat, self.seat) = (Some((beat, now)), self.seat.or(beat.seat));
                if let (Some((number, outcome)), Some(Pending::Answer(_))) = (beat.answer, &self.pending)
                    && number == self.acts
                {
                    self.refusal = outcome.err().filter(|&refusal| refusal != Refusal::Stale);
                    self.pending = Some(Pending::Entries(beat.entries));
                }
            }
            Some(Tell::Signal(side, signal)) => {
                self.seen[side.index()] = (signal != Signal::Left).then_some(now);
                match signal {
                    Signal::Aim(entries, shot) => self.aim = Some((entries, shot)),
                    Signal::Say(phrase) => self.said[side.index()] = Some((phrase, now)),
                    Signal::Came | Signal::Left | Signal::Here => {}
                }
            }
            Some(Tell::Lobby { .. } | Tell::Refused(_)) => {}
        }
        let entries = self.entries();
        self.pending.take_if(|pending| matches!(pending, Pending::Entries(count) if entries >= *count));
    }

    /// What is due to be sent.
    pub fn asks(&mut self, now: Millis) -> Vec<Ask> {
        let mut asks = Vec::from_iter(self.signals.drain(..).map(Ask::Signal));
        let is_shooter = self.room.as_ref().is_some_and(|room| self.seat == Some(room.state.shooter));
        let is_waiting = !self.is_up_to_date() || self.is_busy();
        let pause = match (is_shooter && self.time_left(now) == Some(0), is_waiting) {
            // The server calls time only on a player who is there to hear it.
            (true, _) => LEEWAY,
            (_, true) => PATIENCE,
            _ => HEARTBEAT,
        };
        if self.asked_at.is_none_or(|asked| now.abs_diff(asked) >= pause) {
            self.asked_at = Some(now);
            if self.beat.is_none() {
                asks.push(Ask::Enter { room: self.id, secret: self.secret, since: self.entries() });
            }
            match &self.pending {
                Some(Pending::Answer(act)) => asks.push(Ask::Act(self.acts, Box::new(act.clone()))),
                _ if self.beat.is_some() => asks.push(Ask::CatchUp(self.entries())),
                _ => {}
            }
        }
        asks
    }

    fn add(&mut self, entry: &Entry) {
        Room::add(&mut self.room, entry);
        let Some(room) = &self.room else { return };
        match (&entry.event, self.games.last_mut()) {
            (Event::Opened { rack, .. } | Event::Racked(rack), _) => {
                let mut session = Session::new(State::clone(rack), 0);
                session.retune(&room.terms.physics);
                self.games.push(Game { session, score: room.score, causes: Vec::new() });
            }
            (Event::Played(played), Some(game)) => self.disagreements += usize::from(!game.follow(played)),
            _ => {}
        }
    }
}

impl Game {
    /// Plays the turn here, for its paths, and takes the server's word for what came of it. Says whether they agree.
    fn follow(&mut self, played: &Played) -> bool {
        let (session, Played { taken, reasons, after, .. }) = (&mut self.session, played.clone());
        let before = session.turns.last_mut().map_or(&mut session.start, |turn| &mut turn.after);
        before.rack_seed = played.rack_seed.unwrap_or_default();
        let side = taken.action.side(before);
        let own = session.submit(side, session.turns.len(), taken).ok().and_then(|_| session.turns.pop());
        let agrees =
            own.as_ref().is_some_and(|own| own.reasons == reasons && own.after.clone().without_seeds() == after);
        let (Move { action, intended, pot, coached }, by) = (taken, side.index());
        let trajectory = own.and_then(|own| own.trajectory);
        session.turns.push(Turn { by, action, intended, pot, coached, reasons, after, trajectory, omitted: None });
        self.causes.push(played.cause);
        agrees
    }
}
