//! A game in a server's room. The player's own turn is shown at once, and whatever the server says then stands.

use bevy::{ecs::system::SystemParam, prelude::*};
use ghostball_rules::{Action, Move, Scene, Shot, Turn};
use ghostball_server::{Act, Signal};

use super::{Announcer, Game, Phase, turns::Turns};
use crate::{
    formats::Subject,
    gui::{
        intent::{Going, Intent, Playing},
        notice::Notice,
        online::{Online, Sent},
        redraw::Redraw,
        states::{Screen, SidePanel},
        table::{Order, Preview, Tabletop},
    },
    platform,
    play::Seat,
};

/// Seconds in which the other player's cue swings, for which a result stays up, and between two reports of the aim.
const CUEING: f64 = 0.7;
const RESULT: f64 = 7.0;
const AIM_REPORTS: f64 = 0.1;
/// With more turns than this to catch up on, only the last is shown.
const MOST_BEHIND: usize = 3;
/// The share of the way to the other player's aim that the cue turns in a second.
const EASING: f64 = 12.0;

#[derive(SystemParam)]
pub struct Room<'w> {
    online: Res<'w, Online>,
    sent: MessageWriter<'w, Sent>,
}

impl Room<'_> {
    /// Nothing is shown that could not be sent, or a reload would take the shot back.
    fn send(&mut self, game: &Game, act: impl FnOnce(usize) -> Act, turns: &mut Turns) -> bool {
        let ready =
            game.visit(&self.online).filter(|(_, visit)| visit.client.is_up_to_date() && !visit.client.is_busy());
        match ready {
            Some((number, _)) => _ = self.sent.write(Sent::Act(Box::new(act(number)))),
            None => _ = turns.notices.write(Notice::Objection(t!("not-connected"))),
        }
        ready.is_some()
    }

    pub fn concede(&mut self, game: &Game, turns: &mut Turns) {
        self.send(game, |game| Act::Concede { game }, turns);
    }

    /// With stroke error the cue swings at once, but only the server knows how it meets the ball.
    pub fn play(&mut self, game: &mut Game, next: Move, seconds: f64, turns: &mut Turns) {
        let turn = game.shown();
        if !self.send(game, |game| Act::Play { game, turn, next }, turns) {
            return;
        }
        let room = game.visit(&self.online).and_then(|(_, visit)| visit.client.room.as_ref());
        match next.action {
            Action::Shoot(shot) if room.is_some_and(|room| room.terms.stroke_error > 0.0) => {
                turns.orders.write(Order::Address(Scene::of_game(game.state(), Some(&shot)), seconds));
                game.phase = Phase::Addressing(next);
            }
            _ => turns.play(game, next, seconds),
        }
    }
}

pub fn follow(
    mut game: ResMut<Game>,
    (online, table, announcer): (Res<Online>, Res<Tabletop>, Res<Announcer>),
    mut turns: Turns,
) {
    let Some((number, visit)) = game.visit(&online) else { return };
    let Some(truth) = visit.client.games.get(number).map(|game| &game.session.turns) else { return };
    let (own, is_answered) = (&game.record().turns, !visit.client.is_busy());
    let last = own.last().map(|last| (last, truth.get(own.len() - 1)));
    let is_same = |own: &Turn, true_one: &Turn| {
        (own.action, &own.reasons, &own.after.layout) == (true_one.action, &true_one.reasons, &true_one.after.layout)
    };
    let correct = |game: &mut Game, turns| visit.record(number, turns).map(|record| game.play.correct(record));
    let (shown, is_addressing) = (own.len(), matches!(game.phase, Phase::Addressing(_)));
    match last {
        Some((_, None)) if !is_answered => {}
        Some((own, true_one)) if true_one.is_none_or(|true_one| !is_same(own, true_one)) => {
            // Only a new rack differs after the same stroke, and then the balls can roll on.
            let is_same_stroke = true_one.is_some_and(|true_one| true_one.action == own.action);
            correct(&mut game, if is_same_stroke { shown } else { shown - 1 });
            if is_same_stroke { game.lay_again() } else { game.phase = Phase::Laying }
        }
        _ if truth.len() == shown && is_addressing && is_answered => game.phase = Phase::Laying,
        _ if truth.len() > shown
            && (table.awaits_shot() || (game.phase == Phase::Waiting && !announcer.is_holding())) =>
        {
            correct(&mut game, if truth.len() > shown + MOST_BEHIND { truth.len() } else { shown + 1 });
            turns.show_last(&mut game, if is_addressing { 0.0 } else { CUEING });
        }
        _ => {}
    }
}

pub fn send_aim(
    (game, online, table, preview): (Res<Game>, Res<Online>, Res<Tabletop>, Res<Preview>),
    (mut sent, mut redraw, time): (MessageWriter<Sent>, MessageWriter<Redraw>, Res<Time<Real>>),
    (mut last, mut sent_at): (Local<Option<(Signal, bool)>>, Local<f64>),
) {
    let Some((_, visit)) = game.visit(&online).filter(|_| table.is_aiming()) else { return };
    // Whoever comes back is told it again.
    let is_watched = visit.client.is_here(game.state().shooter.other(), platform::milliseconds());
    let aim = Signal::Aim(visit.client.entries(), preview.shot);
    if *last != Some((aim, is_watched)) {
        redraw.write(Redraw);
        if time.elapsed_secs_f64() >= *sent_at + AIM_REPORTS {
            (*last, *sent_at) = (Some((aim, is_watched)), time.elapsed_secs_f64());
            sent.write(Sent::Signal(aim));
        }
    }
}

pub fn show_aim(
    (game, online, time): (Res<Game>, Res<Online>, Res<Time<Real>>),
    mut orders: MessageWriter<Order>,
    mut shown: Local<Option<Shot>>,
) {
    let is_theirs = game.phase == Phase::Waiting && game.seat() == Seat::Remote;
    let current = game.visit(&online).filter(|(number, visit)| {
        is_theirs && visit.client.room.as_ref().is_some_and(|room| (room.game, room.turn) == (*number, game.shown()))
    });
    let next = current.and_then(|(_, visit)| visit.client.aim()).map(|aim| {
        let from = shown.map_or(aim.stroke.angle, |shot| shot.stroke.angle);
        let (left, mut shot) = ((aim.stroke.angle - from + 180.0).rem_euclid(360.0) - 180.0, aim);
        if left.abs() > 0.02 {
            shot.stroke.angle = from + left * (EASING * time.delta_secs_f64()).min(0.6);
        }
        shot
    });
    if std::mem::replace(&mut *shown, next) != next {
        orders.write_batch(next.map(|shot| Order::Point(Scene::of_game(game.state(), Some(&shot)))));
    }
}

/// Asks for the next game, and goes on to it once there is one. Only a clock takes a player from their review.
pub fn go_on(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    (game, table, time): (Res<Game>, Res<Tabletop>, Res<Time<Real>>),
    (screen, side): (Res<State<Screen>>, Res<State<SidePanel>>),
    (mut room, mut turns, mut redraw): (Room, Turns, MessageWriter<Redraw>),
    mut wait: Local<Option<f64>>,
) {
    let is_asked = intents.p0().read().filter(|intent| matches!(intent, Intent::Playing(Playing::Rematch))).count() > 0;
    let played = game.set_aside.as_ref().map_or(&*game, |(original, _)| original);
    let Some((number, visit)) =
        played.visit(&room.online).filter(|_| played.record().is_over() && played.phase != Phase::Rolling)
    else {
        *wait = None;
        return;
    };
    let Some(stands) = &visit.client.room else { return };
    if stands.game == number {
        let is_wanted = is_asked && visit.client.seat.is_some() && !game.is_trying_again();
        *wait = if is_wanted && room.send(&game, |game| Act::GoOn { game }, &mut turns) { Some(0.0) } else { *wait };
        return;
    }
    let left = if is_asked { 0.0 } else { wait.unwrap_or(RESULT) - time.delta_secs_f64().min(0.25) };
    let is_studying = *side != SidePanel::Closed || table.replay.is_some();
    *wait = Some(left);
    redraw.write_batch((left > 0.0).then_some(Redraw));
    if left <= 0.0 && *screen == Screen::Table && (is_asked || !is_studying || stands.terms.clock.is_some()) {
        let next = visit.record(stands.game, 0).map(|record| Subject::Remote(Box::new(record), stands.game));
        intents.p1().write_batch(next.map(|subject| Going::Open(subject).into()));
        *wait = None;
    }
}
