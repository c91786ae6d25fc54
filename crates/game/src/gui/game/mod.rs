//! A game in the window: its match, and how much of that the table has shown.

mod aids;
mod announcer;
mod bots;
mod feats;
mod laying;
mod opponent;
mod remote;
mod replays;
mod saving;
mod solving;
mod tips;
mod training;
mod turns;

use std::sync::Arc;

pub use aids::Aids;
pub use announcer::Announcer;
use bevy::prelude::*;
pub use bots::Programs;
pub use feats::Feat;
use ghostball_rules::{Action, BallId, Move, Shot, State, Turn};
use saving::Keeping;
pub use solving::Solving;
pub use tips::Tips;
pub use training::{Training, exam_step};

use super::{
    GameUpdate, Step,
    background::Storage,
    career::Career,
    intent::{Asking, Intent, Playing},
    online::{Online, Visit},
    settings::{NewGame, Settings},
    states::{Mode, Opened},
    table::Tabletop,
};
use crate::{
    ai::Plan,
    formats::Subject,
    platform,
    play::{Match, Race, Record, Seat, Terms},
    work::Planning,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Coached>()
        .add_message::<Ruled>()
        .init_resource::<Announcer>()
        .init_resource::<Aids>()
        .init_resource::<Programs>()
        .init_resource::<Tips>();
    let terms = (aids::allow, aids::apply_terms.run_if(resource_exists::<Game>));
    app.add_systems(GameUpdate, terms.chain().in_set(Step::Terms));
    for mode in [Mode::Backdrop, Mode::Game] {
        app.add_systems(OnEnter(mode), begin);
        app.add_systems(OnExit(mode), |mut commands: Commands| {
            commands.remove_resource::<Game>();
            commands.insert_resource(Announcer::default());
            commands.insert_resource(Tips::default());
        });
    }
    let turns = (
        turns::catch_up,
        remote::follow,
        turns::take,
        saving::save,
        turns::change_game,
        solving::follow,
        solving::solve_again,
        (training::follow, training::demonstrate).chain(),
        turns::follow_table,
        laying::lay,
        (remote::send_aim, remote::show_aim, remote::go_on).chain(),
        replays::choose,
        replays::follow_study,
        replays::hold_at_the_end,
    );
    let announce = announcer::announce.run_if(in_state(Mode::Game));
    let opponent = (
        opponent::think,
        bots::ask,
        bots::warn_of_missing,
        opponent::go_on,
        opponent::hold_backdrop.run_if(in_state(Mode::Backdrop)),
    );
    let systems =
        (turns.chain(), announce, opponent.chain(), saving::save, tips::teach.run_if(in_state(Mode::Game))).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Game).run_if(resource_exists::<Game>));
}

/// The coach is helping with the turn being aimed.
#[derive(Message)]
pub struct Coached;

/// The table has just shown the end of a turn that was played, and not redone or replayed.
#[derive(Message)]
pub struct Ruled;

#[derive(Resource)]
pub struct Game {
    pub play: Match,
    pub solving: Option<Solving>,
    pub training: Option<Training>,
    /// What the AI has in mind for the next shot, or the one in play.
    pub plan: Option<(Planning, Arc<Plan>)>,
    phase: Phase,
    /// Whether the coach has helped since a human's last turn.
    is_coached: bool,
    /// While a shot is tried again, the game that it is from, and its turn there.
    set_aside: Option<(Box<Self>, usize)>,
    /// A puzzle, a shot that is tried again and the menu's backdrop are not saved.
    keeping: Option<Keeping>,
    /// Its number in the room that is being visited, which saves it.
    in_room: Option<usize>,
}

/// What the table is doing with the game.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// It has yet to be told the position.
    Laying,
    /// It shows the position, in which somebody has to act unless the game is over.
    Waiting,
    /// An AI lines this move up, or it waits for a server's stroke error. It is played, and recorded, when the cue has
    /// reached the ball.
    Addressing(Move),
    /// The last turn's balls have yet to stop.
    Rolling,
    /// It shows this turn again.
    Replaying(usize, Return),
    /// The lab steps through this turn, or through the next one as it is aimed.
    Studying(usize, Return),
}

/// How the table comes back from a replay.
#[derive(Clone, Copy, PartialEq)]
enum Return {
    /// With the stroke as it was aimed.
    AsItWas,
    Afresh,
}

impl Game {
    fn new(play: Match) -> Self {
        Self {
            play,
            solving: None,
            training: None,
            plan: None,
            phase: Phase::Laying,
            is_coached: false,
            set_aside: None,
            keeping: None,
            in_room: None,
        }
    }

    fn kept(play: Match, keeping: Keeping) -> Self {
        Self { keeping: Some(keeping), ..Self::new(play) }
    }

    pub fn record(&self) -> &Record {
        self.play.record()
    }

    /// The number of turns whose results are on the table.
    pub fn shown(&self) -> usize {
        match self.phase {
            Phase::Replaying(turn, _) | Phase::Studying(turn, _) => turn,
            Phase::Rolling => self.record().turns.len() - 1,
            Phase::Laying | Phase::Waiting | Phase::Addressing(_) => self.record().turns.len(),
        }
    }

    pub fn replayed(&self) -> Option<usize> {
        if let Phase::Replaying(turn, _) = self.phase { Some(turn) } else { None }
    }

    /// How the table would come back from a replay that began now.
    fn way_back(&self) -> Return {
        match self.phase {
            Phase::Waiting => Return::AsItWas,
            Phase::Replaying(_, back) | Phase::Studying(_, back) => back,
            Phase::Laying | Phase::Addressing(_) | Phase::Rolling => Return::Afresh,
        }
    }

    /// Whether it was opened to be looked at, and has not been changed since.
    fn is_on_view(&self) -> bool {
        self.keeping.as_ref().is_some_and(Keeping::is_on_view) && self.play.revision() == 0
    }

    /// Whether its match goes on after it. That of a game on view has gone on elsewhere.
    pub fn has_next_rack(&self) -> bool {
        self.play.has_next_rack() && !self.is_on_view() && !self.is_trying_again()
    }

    /// The position on the table.
    pub fn state(&self) -> &State {
        self.record().before(self.shown())
    }

    /// Who is to act in it.
    pub fn seat(&self) -> Seat {
        self.record().seat(self.state().shooter)
    }

    /// The turn whose balls are moving, or being replayed.
    pub fn turn_in_play(&self) -> Option<&Turn> {
        self.record().turns.get(self.shown())
    }

    /// That turn's shot, or the one that an AI is lining up, and the pot that it is meant for.
    pub fn shot_in_play(&self) -> Option<(Shot, Option<(BallId, usize)>)> {
        let played = self.turn_in_play().map(|turn| (turn.action, turn.pot));
        let addressed = if let Phase::Addressing(next) = self.phase { Some((next.action, next.pot)) } else { None };
        let (Action::Shoot(shot), pot) = played.or(addressed)? else {
            return None;
        };
        Some((shot, pot))
    }

    /// Whether the table is up to date, and somebody has to act.
    pub fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Addressing(_)) && !self.record().is_over()
    }

    /// Whether the table shows the end of the game, or of the puzzle.
    pub fn has_ended(&self) -> bool {
        self.record().is_over() && self.turn_in_play().is_none()
    }

    /// Whether a replay has come to the end of the game's last shot.
    pub fn has_replayed_the_end(&self, table: &Tabletop) -> bool {
        let is_last = self.replayed().is_some() && self.replayed() == self.record().shots().next_back();
        is_last && self.record().state().is_over() && table.replay.as_ref().is_some_and(|replay| replay.has_ended())
    }

    /// Its number in `online`'s room, and the visit to that.
    pub fn visit<'a>(&self, online: &'a Online) -> Option<(usize, &'a Visit)> {
        self.in_room.zip(online.visit.as_ref())
    }

    /// Whether it is a puzzle or a drill, in which the other side never plays.
    pub fn is_solo(&self) -> bool {
        self.solving.is_some() || self.training.is_some()
    }

    /// Whether it is one of those, or a rated, a knockout's or an online game whose last balls have yet to stop.
    pub fn is_unaided(&self) -> bool {
        let has_stopped =
            self.record().is_over() && (self.phase == Phase::Laying || self.way_back() == Return::AsItWas);
        self.is_solo() || ((self.record().is_for_keeps() || self.in_room.is_some()) && !has_stopped)
    }

    pub fn is_trying_again(&self) -> bool {
        self.set_aside.is_some()
    }

    pub fn tried_turn(&self) -> Option<usize> {
        self.set_aside.as_ref().map(|&(_, turn)| turn)
    }

    /// The game itself, even while one of its shots is tried again.
    pub fn original(&self) -> &Record {
        self.set_aside.as_ref().map_or(self, |(original, _)| original).record()
    }
}

fn begin(
    mut commands: Commands,
    (opened, settings, storage): (Res<Opened>, Res<Settings>, Res<Storage>),
    (career, mut intents): (Res<Career>, MessageWriter<Intent>),
) {
    let with_id = |record: &Record, id: Option<u64>| Record {
        race: Race {
            id: id.or_else(|| Some(platform::fresh_id())),
            fixture: None,
            knockout: id.and(record.race.knockout),
            ..record.race
        },
        ..record.clone()
    };
    commands.insert_resource(match &opened.0 {
        Subject::Game(record) if record.race.knockout.is_some() => {
            Game::kept(Match::new(Record::clone(record)), Keeping::new(&storage))
        }
        Subject::Game(record) | Subject::Advised(record) => {
            intents.write_batch(matches!(opened.0, Subject::Advised(_)).then_some(Asking::ForRealTable.into()));
            let mut record = with_id(record, None);
            let own = &mut record.lineup[0].player;
            if own.is_human() && own.name.is_empty() {
                own.name = settings.name.clone();
            }
            Game::kept(Match::new(record), Keeping::new(&storage))
        }
        Subject::Saved(record, file) => {
            let id = record.race.id.filter(|_| record.race.fixture.is_none());
            Game::kept(Match::new(with_id(record, id)), Keeping::continuing(&storage, record, file))
        }
        Subject::Replay(record) | Subject::Reviewed(record) => {
            intents.write(Playing::ReplayTurn(0).into());
            intents.write_batch(matches!(opened.0, Subject::Reviewed(_)).then_some(Asking::Review.into()));
            // Only Continue goes on with a rated game, or with the match that a game is from.
            let terms = if record.is_over() { record.terms } else { Terms::Casual };
            Game::kept(Match::new(Record { terms, ..with_id(record, None) }), Keeping::on_view(&storage, record))
        }
        Subject::Remote(record, game) => Game { in_room: Some(*game), ..Game::new(Match::new(Record::clone(record))) },
        Subject::Training(drill, exam) => Game::of_drill(Arc::new(*drill.clone()), *exam, &career),
        Subject::Puzzle(puzzle) => Game::of_puzzle(puzzle),
        _ => {
            let (setup, seed) = (NewGame { lag: false, ..settings.new_game }, platform::fresh_seed());
            let mut play = Match::new(Record::new(setup.rack(seed), setup.watched(), seed));
            play.set_endless(true);
            Game::new(play)
        }
    });
}
