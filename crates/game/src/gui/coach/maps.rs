//! The maps of angle against power for the search that is on show: all round, and close up.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::Shot;

use super::Thoughts;
use crate::{
    coach::{Levels, ShotMap, Survey},
    gui::{
        aim::Aim,
        background::Recomputed,
        game::{Aids, Game},
        intent::{Asking, Wishes},
        notice::Notice,
        states::SidePanel,
    },
};

/// Each map's degrees across and its columns, and the rows of both.
const SPANS: [(f64, usize); 2] = [(360.0, 600), (8.0, 150)];
const ROWS: usize = 18;

#[derive(Resource, Default)]
pub struct Maps {
    maps: [Recomputed<Survey>; 2],
    /// The angle that the player has picked for the close-up, and beside which chosen shot.
    centre: Option<(f64, Shot)>,
}

impl Maps {
    pub fn ready(&self) -> [Option<&Arc<ShotMap>>; 2] {
        self.maps.each_ref().map(Recomputed::answer)
    }
}

/// The rows are even steps of the power gauge.
fn speed_of(row: usize) -> f64 {
    let mut aim = Aim::default();
    aim.set_power((row as f64 + 0.5) / ROWS as f64);
    aim.stroke.speed
}

pub fn survey(
    mut maps: ResMut<Maps>,
    mut intents: Wishes<Asking>,
    (thoughts, side): (Res<Thoughts>, Res<State<SidePanel>>),
    (game, aids): (Res<Game>, Res<Aids>),
    mut notices: MessageWriter<Notice>,
) {
    let picked = intents
        .read()
        .filter_map(|intent| if let Asking::CentreMap(angle) = intent { Some(*angle) } else { None })
        .last();
    let Some(thought) = thoughts.shown.as_ref().filter(|_| *side == SidePanel::Search) else {
        *maps = default();
        return;
    };
    let (planning, shot) = (&thought.planning, thought.chosen().shot);
    maps.centre = picked.map(|angle| (angle, shot)).or(maps.centre).filter(|&(_, beside)| beside == shot);
    let centres = [shot.stroke.angle, maps.centre.map_or(shot.stroke.angle, |(angle, _)| angle)];
    for ((map, (span, most_columns)), centre) in maps.maps.iter_mut().zip(SPANS).zip(centres) {
        let survey = Survey {
            state: planning.request.state.clone(),
            constants: planning.request.constants,
            players: Levels::of(game.record(), aids.coach.level).players,
            shot,
            angles: centre - span / 2.0..centre + span / 2.0,
            speeds: (0..ROWS).map(speed_of).collect(),
            most_columns,
        };
        notices.write_batch(map.ask(survey));
    }
}
