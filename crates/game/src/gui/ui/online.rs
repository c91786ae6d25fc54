//! The words for rooms and for what happens in them.

use bevy_egui::egui::Color32;
use ghostball_rules::{Name, Named, RaceTo, Side};
use ghostball_server::{Card, Cause, Millis, SECOND, Stage};

use super::{phrases, theme};
use crate::{
    gui::{game::Game, online::Online, words::named},
    platform,
};

pub fn name(name: &Name) -> String {
    name.get().map_or_else(|| named("seat", "remote"), str::to_owned)
}

/// The game, and who plays it.
pub fn title(card: &Card, own: Option<Side>) -> String {
    let game = named("game", card.game.name());
    let [first, second] =
        Side::BOTH.map(|side| if Some(side) == own { t!("you") } else { name(&card.names[side.index()]) });
    match card.stage {
        Stage::Inviting | Stage::Closed => format!("{game}: {first}"),
        _ if card.race_to != RaceTo::ONE || card.finished_games > 1 => {
            t!(
                "match-title",
                game = game,
                first = first,
                score = format!("{} : {}", card.wins[0], card.wins[1]),
                second = second
            )
        }
        _ => t!("game-title", game = game, first = first, second = second),
    }
}

/// How a room stands for the player on `own`, and whether it waits for them.
pub fn standing(card: Option<&Card>, own: Side) -> (String, bool) {
    match card.map(|card| (card.stage, name(&card.names[own.other().index()]))) {
        None | Some((Stage::Closed, _)) => (t!("table-gone"), false),
        Some((Stage::Inviting, _)) => (t!("waiting-for-friend"), false),
        Some((Stage::TurnOf(side), _)) if side == own && card.is_some_and(|card| card.clock.is_some()) => {
            (t!("your-turn-timed"), true)
        }
        Some((Stage::TurnOf(side), _)) if side == own => (t!("your-turn"), true),
        Some((Stage::TurnOf(_), other)) => (t!("waiting-for", player = other), false),
        Some((Stage::BetweenGames, _)) => (t!("next-rack"), true),
        Some((Stage::Over(winner), _)) => {
            let result =
                winner.map_or_else(|| t!("drawn"), |side| if side == own { t!("you-won") } else { t!("you-lost") });
            (t!("over-and-saved", result = result), false)
        }
    }
}

pub fn clock(seconds: Option<u32>) -> String {
    seconds.map_or_else(|| t!("no-clock"), |seconds| t!("clock-of", seconds = seconds))
}

pub fn unreachable((_, is_outdated): &(String, bool)) -> String {
    match (is_outdated, platform::OWNS_WINDOW) {
        (true, true) => t!("server-version"),
        (true, false) => t!("server-version-page"),
        (false, true) => t!("no-server"),
        (false, false) => t!("no-server-page"),
    }
}

fn span(left: Millis) -> String {
    match left.div_ceil(SECOND) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => t!("hours", count = ((seconds + 1800) / 3600)),
    }
}

/// For a player's card: that they are away, or else their clock. And whether that is pressing.
pub fn on_card(game: &Game, online: &Online, side: Side) -> Option<(String, bool)> {
    let (client, now) = (&game.visit(online)?.1.client, platform::milliseconds());
    if client.is_up_to_date() && client.seat != Some(side) && !client.is_here(side, now) {
        return Some((t!("away"), true));
    }
    let room = client
        .room
        .as_ref()
        .filter(|room| game.is_waiting() && (room.turn, room.state.shooter) == (game.shown(), side))?;
    let left = client.time_left(now)?.min(Millis::from(room.terms.clock?) * SECOND);
    Some((span(left), left <= 10 * SECOND))
}

/// Why the last turn was not the player's own doing, if it was not.
pub fn cause(game: &Game, online: &Online) -> Option<String> {
    let ((number, visit), turn) = (game.visit(online)?, game.shown().checked_sub(1)?);
    let player = phrases::name(game.record(), game.record().turns[turn].by);
    match visit.client.games.get(number)?.causes.get(turn)? {
        Cause::Chosen => None,
        Cause::OutOfTime => Some(t!("out-of-time", player = player)),
        Cause::Absent => Some(t!("stayed-away", player = player)),
    }
}

/// What holds the game up, if anything does.
pub fn delay(game: &Game, online: &Online) -> Option<(String, Color32)> {
    let (visit, now) = (game.visit(online)?.1, platform::milliseconds());
    let (client, shooter) = (&visit.client, game.state().shooter);
    let player = phrases::player(game.record(), shooter);
    match (&visit.fault, client.time_to_claim(now)) {
        (Some(fault @ (_, true)), _) => Some((unreachable(fault), theme::BAD)),
        (Some(_), _) => Some((t!("reconnecting"), theme::BAD)),
        (_, Some(0)) => Some((t!("may-claim", player = player), theme::BRASS)),
        (_, Some(left)) if game.is_waiting() && !client.is_here(shooter, now) => {
            Some((t!("claim-in", player = player, time = span(left)), theme::MUTED))
        }
        _ => None,
    }
}

pub fn saying(game: &Game, online: &Online, side: Side) -> Option<String> {
    game.visit(online)?.1.client.saying(side, platform::milliseconds()).map(|phrase| named("phrase", phrase.name()))
}
