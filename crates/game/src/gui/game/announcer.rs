//! Marking each moment of a shot as it passes, and leaving time for a ruling to be read.

use bevy::prelude::*;
use ghostball_rules::{BallId, Moment};

use super::{Aids, Feat, Game, Ruled};
use crate::{
    gui::{
        aim::Aim,
        intent::{Aiming, Intent, Pacing},
        redraw::Redraw,
        sound::{Sound, Voice},
        table::{Pace, Tabletop},
        view::ShotClock,
    },
    play::Seat,
};

/// Seconds for which each holds the stage: a foul, another ruling, a turn that passes from one human
/// to another, and the last picture of a game.
const FOUL: f64 = 4.0;
const RULING: f64 = 2.5;
const HANDOVER: f64 = 1.5;
const LAST_PICTURE: f64 = 1.2;

#[derive(Resource, Default)]
pub struct Announcer {
    /// What has happened of the shot in play or the one just played, and how many seconds ago.
    pub seen: Vec<(Moment, f32)>,
    /// The balls that were down before the shot in play.
    pub potted: Vec<BallId>,
    /// The seconds for which the last turn still holds the stage.
    pub hold: f64,
    moments: Vec<(f64, Moment)>,
    /// The turns that the table has shown, and whether the next is in play.
    place: Option<(usize, bool)>,
}

impl Announcer {
    /// Seconds for which a moment is marked on the table.
    pub const FLASH: f32 = 1.1;

    pub fn is_holding(&self) -> bool {
        self.hold > 0.0
    }

    /// The balls that the shot in play has put down so far.
    pub fn dropping(&self) -> impl Iterator<Item = BallId> {
        let is_in_play = self.place.is_some_and(|(_, is_in_play)| is_in_play);
        self.seen.iter().filter(move |_| is_in_play).filter_map(|(moment, _)| match moment {
            Moment::Drop { ball, .. } => Some(*ball),
            _ => None,
        })
    }

    /// Takes in the moments up to `time`, and gives the voice of the one that matters most.
    fn pass(&mut self, time: f64) -> Option<Voice> {
        let due = self.moments.partition_point(|&(at, _)| at <= time);
        self.seen.truncate(due);
        let new = &self.moments[self.seen.len()..due];
        self.seen.extend(new.iter().map(|&(_, moment)| (moment, 0.0)));
        let voice = |(_, moment): &(f64, Moment)| match moment {
            Moment::Drop { counts: true, .. } | Moment::Point => Some(Voice::Chime),
            Moment::Foul(_) => Some(Voice::Foul),
            Moment::Drop { .. } | Moment::Cushion => None,
        };
        new.iter().filter_map(voice).next_back()
    }

    /// Gives the stage to the turn that has just ended.
    fn rule(&mut self, game: &Game, aids: &Aids) -> Option<Voice> {
        let (record, turn) = (game.record(), game.record().turns.get(game.shown().checked_sub(1)?)?);
        let voice = self.pass(f64::INFINITY);
        let is_handover =
            record.seats() == [Seat::Human; 2] && record.before(game.shown() - 1).shooter != turn.after.shooter;
        let is_feat = Feat::of(record, game.shown() - 1).is_some();
        let holds = [
            (is_feat, RULING),
            (record.is_over(), LAST_PICTURE),
            (turn.is_foul(), FOUL),
            (turn.needs_telling() || (turn.shot().is_none() && !record.author(turn).is_human()), RULING),
            (record.is_ais_miss(turn) && aids.shows_thinking, RULING),
            (is_handover, HANDOVER),
        ];
        self.hold = holds.iter().find(|(applies, _)| *applies).map_or(0.0, |&(_, seconds)| seconds);
        match turn.after.winner() {
            _ if let Some(verdict) = record.verdict() => Some(verdict.map_or(Voice::Defeat, |()| Voice::Victory)),
            Some(side) if record.has_human() && record.seat(side) != Seat::Human => Some(Voice::Defeat),
            Some(_) => Some(Voice::Victory),
            None if is_feat => Some(Voice::Victory),
            None => voice,
        }
    }
}

pub fn announce(
    mut announcer: ResMut<Announcer>,
    (mut intents, mut ruled): (MessageReader<Intent>, MessageReader<Ruled>),
    (game, table, pace, aim): (Res<Game>, Res<Tabletop>, Res<Pace>, Res<Aim>),
    (clock, time, aids): (Res<ShotClock>, Res<Time<Real>>, Res<Aids>),
    (mut sounds, mut redraw): (MessageWriter<Sound>, MessageWriter<Redraw>),
) {
    // The first frame after a sleep is long.
    let seconds = time.delta_secs().min(0.25);
    announcer.seen.iter_mut().for_each(|(_, age)| *age += seconds);
    let is_aiming = table.is_aiming() && !aim.is_untouched;
    let moves_on = intents
        .read()
        .filter(|intent| {
            matches!(intent, Intent::Pacing(Pacing::Skip | Pacing::StepShot) | Intent::Aiming(Aiming::Set(_)))
        })
        .count()
        > 0
        || is_aiming;
    // In a pause it is read as at any other time, and gives way to what comes next.
    let rate = if pace.paused { 1.0 } else { pace.rate() };
    announcer.hold = if moves_on { 0.0 } else { announcer.hold - f64::from(seconds) * rate };

    let (shown, in_play) = (game.shown(), game.turn_in_play());
    let place = (shown, in_play.is_some());
    let (mut voice, is_fresh) = (None, ruled.read().count() > 0);
    if let before = announcer.place.replace(place)
        && before != Some(place)
    {
        announcer.potted = game.record().potted(shown);
        let has_ended = in_play.is_none() && before.is_some_and(|(earlier, _)| earlier + 1 == shown);
        if !has_ended || before.is_some_and(|(_, was_in_play)| !was_in_play) {
            announcer.moments = in_play.map(|turn| turn.moments(game.state())).unwrap_or_default();
            (announcer.seen, announcer.hold) = (Vec::new(), 0.0);
        }
        if has_ended && is_fresh {
            voice = announcer.rule(&game, &aids);
        }
    }
    if in_play.is_some() {
        voice = announcer.pass(if table.trajectory().is_some() { clock.0 } else { -1.0 });
    }
    let middle = (game.state().table.size() / 2.0).extend(0.0);
    sounds.write_batch(voice.map(|voice| Sound { voice, speed: 1.0, position: middle }));
    let is_flashing = announcer.seen.iter().any(|&(_, age)| age < Announcer::FLASH + 0.25);
    redraw.write_batch((is_flashing || (announcer.is_holding() && rate > 0.0)).then_some(Redraw));
}
