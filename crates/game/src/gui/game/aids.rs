//! What help a player has. A rated, a knockout's or an online game, a puzzle or a drill allows only what is listed
//! here, whichever device or panel asks.

use bevy::prelude::*;

use super::Game;
use crate::{
    formats::{PUZZLES, Subject},
    gui::{
        career::Career,
        intent::{Aiming, Going, Intent, Pacing, Playing, Setting},
        notice::Notice,
        online::Online,
        settings::{Coaching, Guide, Settings},
        states::{CareerPage, Screen},
    },
};

/// The settings as they apply to what is on the table.
#[derive(Resource, Default)]
pub struct Aids {
    pub guide: Guide,
    /// The most that it may be without aids.
    most_guide: Guide,
    pub coach: Coaching,
    /// Whether an AI's candidates and intentions are drawn.
    pub shows_thinking: bool,
}

pub fn allow(
    mut aids: ResMut<Aids>,
    game: Option<Res<Game>>,
    settings: Res<Settings>,
    career: Res<Career>,
    online: Res<Online>,
) {
    let room = game.as_ref().and_then(|game| game.visit(&online)?.1.client.room.as_ref());
    let most_guide = room.map_or(Guide::Short, |room| room.terms.guide);
    let (mut guide, mut coach) = (settings.guide, settings.coach);
    if let Some(game) = &game {
        let rated_level = career.level(game.state().game()).filter(|_| coach.follows_rating);
        coach.level = rated_level.unwrap_or(coach.level);
        if game.is_unaided() {
            (guide, coach) = (guide.min(most_guide), Coaching { level: coach.level, ..default() });
        }
        let is_shown = game.training.as_ref().is_some_and(|training| training.is_shown);
        if is_shown || game.solving.as_ref().is_some_and(|solving| solving.is_showing) {
            guide = Guide::Full;
        }
    }
    let has_human = game.is_some_and(|game| game.record().has_human());
    *aids = Aids {
        guide,
        most_guide,
        coach,
        shows_thinking: if has_human { coach.thinking_in_play } else { coach.thinking },
    };
}

/// Changes each intent into what it means in this game, before anything acts on it.
pub fn apply_terms(
    mut intents: MessageMutator<Intent>,
    (game, career): (Res<Game>, Res<Career>),
    (settings, aids): (Res<Settings>, Res<Aids>),
    mut notices: MessageWriter<Notice>,
) {
    let (record, mut is_unaided) = (game.record(), game.is_unaided());
    for intent in intents.read() {
        *intent = match intent {
            // What follows is for the next subject.
            Intent::Going(Going::Open(_)) => {
                is_unaided = false;
                continue;
            }
            Intent::Playing(Playing::Rematch) if record.stake().is_some() && game.has_ended() => {
                let kind = record.start.game();
                Going::Open(Subject::Game(Box::new(career.new_game(kind, career.next_opponent(kind))))).into()
            }
            Intent::Playing(Playing::Rematch) if let Some(id) = record.race.knockout.filter(|_| !record.has_more()) => {
                if game.has_ended() && !game.is_trying_again() {
                    Going::Open(Subject::Bracket(id)).into()
                } else {
                    continue;
                }
            }
            Intent::Playing(Playing::Rematch) if game.training.is_some() => Playing::NextPuzzle.into(),
            Intent::Playing(Playing::Rematch) if game.solving.is_some() && record.verdict() != Some(Ok(())) => {
                Playing::RetryPuzzle.into()
            }
            Intent::Playing(Playing::Rematch | Playing::NextPuzzle) if game.solving.is_some() => {
                let next = career.next_puzzle(&PUZZLES).map(|puzzle| Subject::Puzzle(Box::new(puzzle.clone())));
                next.map_or(Going::TurnTo(Screen::Career(CareerPage::Puzzles)), Going::Open).into()
            }
            // A key asks no question first, so it does not fail a rated try.
            Intent::Playing(Playing::Undo) if game.solving.is_some() && game.replayed().is_none() => {
                if game.is_in_rated_try(&career) { Intent::Nothing } else { Playing::RetryPuzzle.into() }
            }
            _ if !is_unaided => continue,
            Intent::Aiming(Aiming::NextPot) => Aiming::NextTarget.into(),
            Intent::Setting(Setting::NextGuide) if aids.most_guide == Guide::Nothing => Intent::Nothing,
            Intent::Setting(Setting::NextGuide) if aids.guide >= aids.most_guide => {
                settings.change(|settings| settings.guide = Guide::Nothing).unwrap_or(Intent::Nothing)
            }
            _ if !is_allowed_unaided(intent, game.replayed().is_some()) => {
                notices.write(Notice::News(if game.solving.is_some() {
                    t!("not-in-puzzle")
                } else if game.training.is_some() {
                    t!("not-in-drill")
                } else if record.race.knockout.is_some() {
                    t!("not-in-knockout")
                } else if record.is_online() {
                    t!("not-online")
                } else {
                    t!("not-in-rated")
                }));
                Intent::Nothing
            }
            _ => continue,
        };
    }
}

fn is_allowed_unaided(intent: &Intent, is_replay: bool) -> bool {
    use {Aiming::*, Going::*, Pacing::*, Playing::*, Setting::*};
    match intent {
        // In a replay they go from shot to shot.
        Intent::Playing(Undo | Redo) => is_replay,
        Intent::Aiming(Set(_) | Turn(_) | Power(_) | MoveTip(_) | CentreTip | Raise(_) | LetGo)
        | Intent::Aiming(ToggleMoving | NudgeCueBall(_) | CarryBall(..))
        | Intent::Aiming(NextTarget | NextPocket | NextBall | Nominate(_) | ToggleDeclaration)
        | Intent::Pacing(Skip | TogglePause | StepShot | Hurry(_) | Seek(_) | CloseReplay)
        | Intent::Playing(Shoot | Answer(_) | AnswerNumber(_) | Rematch | GiveUp | Again | ReplayTurn(_))
        | Intent::Playing(RetryPuzzle | ShowSolution | NextPuzzle)
        | Intent::Setting(Configure(_) | NextGuide | ToggleMute | ToggleFullScreen)
        | Intent::Going(TurnTo(_) | Help | Back)
        | Intent::Looking(_)
        | Intent::Filing(_)
        | Intent::Organising(_)
        | Intent::Meeting(_)
        | Intent::Nothing => true,
        _ => false,
    }
}
