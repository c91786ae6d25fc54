//! Asking a bot for its turn.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::{Action, Move, Request};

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
        let missing = || {
            Notice::Warning(
                Matter::Turn,
                t!("bot-missing", bot = name.clone()),
                format!("ghostball --bot '{name}=COMMAND'"),
            )
        };
        notices.write_batch(job.is_none().then(missing));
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
