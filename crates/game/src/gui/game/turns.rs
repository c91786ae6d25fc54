//! Handing a human's wishes to the match.

use bevy::prelude::*;
use ghostball_physics::Stroke;
use ghostball_rules::{Action, Move, Shot, Side, Stage};

use super::{Coached, Game, Keeping, Phase, Return, Ruled, remote::Room};
use crate::{
    gui::{
        aim::Aim,
        background::Storage,
        intent::{Asking, Intent, Playing, Retune, Setting, Wishes},
        notice::{Matter, Notice},
        settings::{Settings, Tunings},
        table::{Activity, Order, Preview, Tabletop},
    },
    play::{Match, Participant, Player, Seat},
};

/// What it takes to play a turn.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Turns<'w> {
    pub tunings: Res<'w, Tunings>,
    pub orders: MessageWriter<'w, Order>,
    pub notices: MessageWriter<'w, Notice>,
    ruled: MessageWriter<'w, Ruled>,
}

impl Turns<'_> {
    /// Records a turn, and has the table play its shot after `seconds` of cueing.
    pub fn play(&mut self, game: &mut Game, next: Move, seconds: f64) {
        match game.play.act(next, &self.tunings.constants(game.play.state().table.kind)) {
            Ok(_) => self.show_last(game, seconds),
            Err(error) => _ = self.notices.write(Notice::Warning(Matter::Turn, t!("refused"), error.to_string())),
        }
    }

    pub fn show_last(&mut self, game: &mut Game, seconds: f64) {
        let last = game.record().history().next_back();
        let shot = last.and_then(|(before, turn)| turn.scene(before).zip(turn.trajectory.clone()));
        game.phase = if shot.is_some() { Phase::Rolling } else { Phase::Laying };
        self.notices.write(Notice::Mended(Matter::Turn));
        self.ruled.write_batch(shot.is_none().then_some(Ruled));
        self.orders.write_batch(shot.map(|(scene, trajectory)| Order::Play(scene, trajectory, seconds)));
    }
}

impl Game {
    /// Has the position laid again, once whatever is moving has stopped.
    pub(super) fn lay_again(&mut self) {
        match &mut self.phase {
            Phase::Rolling => {}
            Phase::Replaying(_, back) | Phase::Studying(_, back) => *back = Return::Afresh,
            phase => *phase = Phase::Laying,
        }
    }

    pub(super) fn next_rack(&mut self, storage: &Storage) {
        let next = if self.is_on_view() { self.play.rematch() } else { self.play.next_rack() };
        let is_same_match = next.record().race.id == self.record().race.id;
        let keeping =
            self.keeping.take().map(|kept| if is_same_match { kept.for_next_rack() } else { Keeping::new(storage) });
        *self = Self { keeping, ..Self::new(next) };
    }

    /// A real stroke has the hand's own error, a puzzle asks only for the right shot, and a server adds its own.
    fn delivered(&self, aim: &Aim, stroke: Stroke, settings: &Settings) -> Stroke {
        if settings.stroke_error == 0.0 || aim.slip.is_some() || self.solving.is_some() || self.in_room.is_some() {
            return aim.delivered(stroke);
        }
        self.state().with_error(stroke, settings.stroke_error.into(), self.record().seed, self.shown())
    }

    fn stop_trying(&mut self) {
        if let Some((original, _)) = self.set_aside.take() {
            *self = Self { phase: Phase::Laying, ..*original };
        }
    }

    /// Whoever has had `side` before keeps their own name and settings.
    fn seat_human(&mut self, side: Side, settings: &Settings) {
        let is_taken =
            |other: &Participant| other.side != side && other.player.is_human() && other.player.name == settings.name;
        let name = if self.record().lineup.iter().any(is_taken) { default() } else { settings.name.clone() };
        self.play.reseat(side, Player::from(Seat::Human).called(name));
    }
}

/// Takes note of a shot or a replay that has ended.
pub fn catch_up(mut game: ResMut<Game>, table: Res<Tabletop>, mut ruled: MessageWriter<Ruled>) {
    match game.phase {
        Phase::Replaying(_, back) | Phase::Studying(_, back) if table.replay.is_none() => {
            game.phase = if back == Return::Afresh { Phase::Laying } else { Phase::Waiting };
        }
        Phase::Rolling if table.activity == Activity::Rest => {
            game.phase = Phase::Laying;
            ruled.write(Ruled);
        }
        _ => {}
    }
}

pub fn take(
    (mut intents, mut help): (Wishes<Playing>, MessageReader<Coached>),
    mut game: ResMut<Game>,
    (table, aim, preview, settings): (Res<Tabletop>, Res<Aim>, Res<Preview>, Res<Settings>),
    (mut turns, mut room): (Turns, Room),
) {
    game.is_coached |= help.read().count() > 0;
    for intent in intents.read() {
        let (action, pot) = match (intent, game.state().stage) {
            (Playing::GiveUp, _) if game.in_room.is_some() => {
                room.concede(&game, &mut turns);
                continue;
            }
            (Playing::GiveUp, _) if game.record().is_for_keeps() && !game.record().is_over() => {
                let shooter = game.state().shooter;
                if let Some(side) =
                    [shooter, shooter.other()].into_iter().find(|&side| game.record().seat(side) == Seat::Human)
                {
                    turns.play(&mut game, Action::Concede(side).into(), 0.0);
                }
                continue;
            }
            _ if table.activity == Activity::Replay => continue,
            (Playing::Shoot, _) if table.is_aiming() && aim.grip.is_none() => (
                Action::Shoot(Shot { stroke: game.delivered(&aim, preview.shot.stroke, &settings), ..preview.shot }),
                preview.pot,
            ),
            (&Playing::Answer(choice), _) => (Action::Answer(choice), None),
            (&Playing::AnswerNumber(place), Stage::Choice(offer)) if place < offer.choices().len() => {
                (Action::Answer(offer.choices()[place]), None)
            }
            (Playing::Undo | Playing::Redo, _) => {
                let count = game.record().turns.len();
                if matches!(intent, Playing::Undo) {
                    game.play.undo()
                } else {
                    game.play.redo()
                }
                if game.record().turns.len() != count {
                    game.phase = Phase::Laying;
                    turns.orders.write(Order::Pause(!game.record().has_human()));
                }
                continue;
            }
            _ => continue,
        };
        if game.is_waiting() && game.seat() == Seat::Human {
            let is_off =
                matches!(action, Action::Shoot(shot) if aim.slip.is_some() || shot.stroke != preview.shot.stroke);
            let intended = is_off.then_some(preview.shot.stroke);
            let next = Move { pot, intended, coached: std::mem::take(&mut game.is_coached), ..action.into() };
            match game.in_room {
                Some(_) => room.play(&mut game, next, aim.swing_seconds(), &mut turns),
                None => turns.play(&mut game, next, aim.swing_seconds()),
            }
        }
    }
}

/// Goes on to another game, or changes who plays this one.
pub fn change_game(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    (mut game, table): (ResMut<Game>, Res<Tabletop>),
    (storage, settings): (Res<Storage>, Res<Settings>),
    mut notices: MessageWriter<Notice>,
) {
    let (tried, mut has_branched) = (game.tried_turn(), false);
    for intent in intents.p0().read() {
        match *intent {
            Intent::Asking(Asking::StopTrying | Asking::CloseReview | Asking::ShowTurn(_)) => game.stop_trying(),
            Intent::Playing(Playing::Rematch) if game.state().is_over() && game.is_trying_again() => game.stop_trying(),
            Intent::Playing(Playing::Rematch) if game.state().is_over() && game.in_room.is_none() => {
                game.next_rack(&storage)
            }
            Intent::Playing(Playing::PlayFromHere) if let Some(turn) = game.replayed() => {
                let has_stopped = table.replay.as_ref().is_some_and(|replay| replay.time >= replay.trajectory.duration);
                let from = turn + usize::from(has_stopped && !game.record().turns[turn].after.is_over());
                *game = Game::kept(Match::branch(game.record(), from), Keeping::new(&storage));
                if let side = game.state().shooter
                    && !game.record().has_human()
                {
                    game.seat_human(side, &settings);
                }
                has_branched = true;
            }
            Intent::Asking(Asking::TryAgain(turn, _)) if turn < game.original().turns.len() => {
                game.stop_trying();
                let mut attempt = Game::new(Match::branch(game.record(), turn));
                attempt.seat_human(attempt.state().shooter, &settings);
                let original = std::mem::replace(&mut *game, attempt);
                game.set_aside = Some((Box::new(original), turn));
            }
            Intent::Playing(Playing::Reseat(side, seat)) if game.play.is_casual() => {
                if game.record().is_over() {
                    let is_last = game.record().race.is_match() && !game.has_next_rack();
                    notices.write(Notice::News(if is_last { t!("seated-for-rematch") } else { t!("seated-for-next") }));
                    game.next_rack(&storage);
                }
                if seat == Seat::Human {
                    game.seat_human(side, &settings)
                } else {
                    game.play.reseat(side, seat)
                }
                game.lay_again();
            }
            Intent::Playing(Playing::ToggleEndless) => {
                let endless = !game.play.is_endless();
                game.play.set_endless(endless);
            }
            _ => {}
        }
    }
    // Each of those games has its own physics.
    let tuning = game.record().tuning().filter(|_| has_branched || tried != game.tried_turn());
    intents
        .p1()
        .write_batch(tuning.map(|tuning| Setting::Retune(game.state().table.kind, Retune::Borrow(tuning)).into()));
}

/// A game keeps its table from the break on, and until then takes the lab's.
pub fn follow_table(mut game: ResMut<Game>, tunings: Res<Tunings>) {
    let wanted = tunings.table(game.state().table.kind);
    if game.play.is_unbroken() && !game.is_on_view() && wanted != game.state().table {
        game.play.move_to(wanted);
        game.phase = Phase::Laying;
    }
}
