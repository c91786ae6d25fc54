//! What a first game teaches. Each tip stays until it is followed or the shot is taken, and never comes again.

use bevy::prelude::*;
use ghostball_rules::{Named, Stage};

use super::{Game, Phase};
use crate::{
    career::{Profile, Tip},
    gui::{
        aim::{Aim, Grip},
        career::{Career, Earned},
        table::Tabletop,
    },
};

#[derive(Resource, Default)]
pub struct Tips {
    pub shown: Option<Tip>,
}

pub fn teach(
    mut tips: ResMut<Tips>,
    (game, table, aim, career): (Res<Game>, Res<Tabletop>, Res<Aim>, Res<Career>),
    mut earned: MessageWriter<Earned>,
) {
    let is_aiming = table.is_aiming() && game.is_waiting() && career.is_read;
    let is_followed = |tip| match tip {
        Tip::BallInHand => aim.moving || matches!(aim.grip, Some(Grip::Ball(..))),
        Tip::Aim => !aim.is_untouched,
        Tip::Power => matches!(aim.grip, Some(Grip::Cue(_) | Grip::Swing(_))),
        Tip::Spin => aim.is_setting_spin || aim.stroke.side != 0.0 || aim.stroke.top != 0.0,
    };
    if let Some(tip) = tips.shown.filter(|&tip| game.phase == Phase::Rolling || (is_aiming && is_followed(tip))) {
        earned.write(Earned(Profile { taught: [tip].into(), ..default() }));
    }
    // A break is set up already, so it needs only the aim and the power.
    let is_due = |tip: &Tip| match tip {
        Tip::BallInHand => game.state().stage == Stage::Shot && game.state().ball_in_hand.is_some(),
        Tip::Aim | Tip::Power => true,
        Tip::Spin => game.state().stage == Stage::Shot && aim.grip.is_none(),
    };
    tips.shown = Tip::ALL.iter().copied().filter(|tip| is_aiming && !career.taught.contains(tip)).find(is_due);
}
