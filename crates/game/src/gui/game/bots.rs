//! Asking a bot for its turn.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::{Action, Move, Request, Side};

use super::{Game, opponent::Cueing};
use crate::{
    gui::{
        background::Job,
        notice::{Matter, Notice},
        redraw::Redraw,
    },
    play::{Bots, Player, Seat},
};

/// Those of the command line.
#[derive(Resource, Default)]
pub struct Programs(pub Bots);

impl Programs {
    pub fn lacks(&self, player: &Player) -> bool {
        player.seat == Seat::Bot && self.0.iter().all(|(known, _)| *known != player.name)
    }
}

pub struct Asked {
    turn: (Player, Request),
    job: Option<Job<Option<Result<Move, String>>>>,
    next: Option<Move>,
    /// Seconds since it was asked.
    age: f64,
}

pub fn ask(mut asked: Local<Option<Asked>>, mut game: ResMut<Game>, programs: Res<Programs>, mut cueing: Cueing) {
    let (player, constants) =
        (game.record().player(game.state().shooter), cueing.turns.tunings.constants(game.state().table.kind));
    let is_due = player.seat == Seat::Bot && game.is_waiting();
    let turn = is_due.then(|| Some((player.clone(), game.play.request(&constants)?))).flatten();
    if asked.take_if(|asked| Some(&asked.turn) != turn.as_ref()).is_some() && cueing.withdraw(&mut game) {
        return;
    }
    let Some((player, request)) = turn else { return };
    let (name, notices) = (player.to_string(), &mut cueing.turns.notices);
    let asked = asked.get_or_insert_with(|| {
        let job = programs.0.iter().find(|(known, _)| *known == player.name).map(|(_, bot)| {
            let (bot, request) = (Arc::clone(bot), request.clone().without_seeds());
            Job::start(move |cancel| Some(bot.lock().ok()?.answer(&request, cancel)))
        });
        Asked { turn: (player.clone(), request.clone()), job, next: None, age: 0.0 }
    });
    if let Some(answer) = asked.job.as_mut().and_then(Job::collect) {
        asked.next = Some(match answer.unwrap_or_else(|| Err(t!("work-stopped"))) {
            Ok(meant) => player.deliver(meant, &request),
            Err(cause) => {
                notices.write(Notice::warning(t!("bot-forfeits", bot = name.clone()), format!("{name} {cause}")));
                Action::Concede(request.side()).into()
            }
        });
        cueing.redraw.write(Redraw);
    }
    asked.age += cueing.seconds();
    asked.next.take_if(|&mut next| cueing.take_turn(&mut game, next, asked.age, 0.0));
}

/// As a game opens, and again at each turn that waits for it.
pub fn warn_of_missing(
    (game, programs): (Res<Game>, Res<Programs>),
    mut notices: MessageWriter<Notice>,
    mut warned_at: Local<Option<(Option<u64>, usize)>>,
) {
    let place = (game.record().race.id, game.shown());
    let is_due = game.seat() == Seat::Bot || warned_at.is_none_or(|(id, _)| id != place.0);
    if is_due && game.is_waiting() && warned_at.replace(place) != Some(place) {
        for player in
            Side::BOTH.map(|side| game.record().player(side)).into_iter().filter(|player| programs.lacks(player))
        {
            let how = format!("ghostball --bot '{player}=COMMAND'");
            notices.write(Notice::Warning(Matter::Turn, t!("bot-missing", bot = player.to_string()), how));
        }
    }
}
