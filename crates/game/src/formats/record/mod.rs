//! Reading and writing a record.

#[cfg(test)]
mod fuzz;
mod trajectory;
mod turn;
mod verify;
mod writer;

use std::{io, path::Path};

use ghostball_rules::{EDITION, Named, RaceTo, Session, Side, State, Tally};
use serde::{Deserialize, Serialize};

use super::{
    is_default,
    number::{self, Capped},
    tuning::TuningFile,
};
use crate::{
    ai::Settings,
    formats::{Problem, Source, Version, parse_versioned, position},
    play::{Participant, Player, Race, Record, Rung, Seat, Stake, Terms},
};

use turn::TurnFile;
pub use writer::Writer;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile<Turns> {
    version: Version,
    #[serde(default = "first_edition")]
    rules: u64,
    players: [Seat; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    settings: [Settings; 2],
    /// It takes the place of `settings` and the race's `tallies`, which are only those of who is seated.
    #[serde(skip_serializing_if = "Option::is_none")]
    lineup: Option<Capped<Participant, { 2 * Seat::ALL.len() }>>,
    seed: u64,
    race: RaceFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated: Option<Stake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    physics: Option<TuningFile>,
    #[serde(with = "position")]
    start: State,
    turns: Turns,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RaceFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    to: RaceTo,
    wins: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    drawn: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    endless: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    knockout: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    tallies: [Tally; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stake", deny_unknown_fields)]
struct StakeFile {
    id: u64,
    #[serde(rename = "opponent", default, skip_serializing_if = "Option::is_none")]
    rung: Option<Rung>,
    #[serde(deserialize_with = "number::rating")]
    rating: f64,
}

stored_as!(Stake: StakeFile);

impl<Turns> RecordFile<Turns> {
    fn of(record: &Record, turns: Turns) -> Self {
        let (Race { id, to, wins, drawn, endless, fixture, knockout }, lineup) = (record.race, &record.lineup);
        let tallies = record.seated.map(|player| lineup[player].earlier);
        let is_plain = lineup.len() == 2 && lineup.iter().all(|seated| seated.player.name.is_empty());
        Self {
            version: Version,
            rules: record.edition,
            players: record.seats(),
            settings: Side::BOTH.map(|side| record.player(side).settings),
            lineup: (!is_plain).then(|| Capped(lineup.clone())),
            seed: record.seed,
            race: RaceFile { id, to, wins, drawn, endless, fixture, knockout, tallies },
            rated: record.stake(),
            physics: record.physics.clone().map(TuningFile),
            start: record.start.clone(),
            turns,
        }
    }
}

/// Records that name no edition of the rules were played under the first.
fn first_edition() -> u64 {
    1
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let mut source = Source::open(path)?;
        let text = source.read()?;
        Self::parse(&source.name, &text)
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let read: RecordFile<Vec<TurnFile>> = parse_versioned(file, text)?;
        let RecordFile { rules, players, settings, lineup, seed, race, rated, physics, start, turns, .. } = read;
        if !(1..=EDITION).contains(&rules) {
            let cause = format!("this Ghostball has editions 1 to {EDITION} of the rules, and not {rules}");
            return Err(Problem::new("rules", cause).at(file, None));
        }
        let terms = rated.map(Terms::Rated).unwrap_or_default();
        if rated.is_some() && !matches!(players, [Seat::Human, Seat::Ai(_)]) {
            return Err(Problem::new("players", "a rated game has a human, and then a computer player").at(file, None));
        }
        let RaceFile { id, to, wins, drawn, endless, fixture, knockout, tallies } = race;
        let session = Session { edition: rules, physics: physics.map(|file| file.0), ..Session::new(start, seed) };
        let race = Race { id, to, wins, drawn, endless, fixture, knockout };
        let mut record = Self { session, lineup: lineup.unwrap_or_default().0, race, terms };
        let is_listed = !record.lineup.is_empty();
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            let player = record.enrol(side, Player { settings: settings[index], ..players[index].into() });
            record.session.seated[index] = player;
            if !is_listed {
                record.lineup[player].earlier = tallies[index];
            }
        }
        let mut state = record.start.clone();
        let follow = |(index, turn): (usize, TurnFile)| {
            let fault = |cause| Problem::new(format!("turns[{index}]"), cause).at(file, None);
            turn.follow(&mut state, &mut record).map_err(fault)
        };
        // Collected, the turns take the memory of the list that they come from.
        record.session.turns = turns.into_iter().enumerate().map(follow).collect::<Result<_, _>>()?;
        Ok(record)
    }

    pub fn to_json(&self) -> io::Result<Vec<u8>> {
        Writer::default().json(self)
    }
}

#[cfg(test)]
mod tests {
    use ghostball_physics::{Model, Stroke};
    use ghostball_rules::{Action, Dimension, Equipment, GameKind, HouseRules, Turn};

    use super::*;
    use crate::{
        ai::{Computer, Level},
        play::{Match, Tournament},
    };

    #[test]
    fn a_shot_whose_trajectory_is_left_out_keeps_its_constants_and_is_still_verified() {
        let mut play = Match::new(Record::new(State::new(GameKind::ThreeCushion, 1), [Seat::Human; 2], 1));
        let mut constants = play.state().table.constants(Model::Realistic);
        constants.rolling_friction = 0.001;
        let shot = play.state().shot(Stroke::new(30.0, 4.0));
        play.act(Action::Shoot(shot), &constants).unwrap();
        let whole = play.record().to_json().unwrap().len();
        let text = String::from_utf8(Writer::default().json_within(play.record(), whole - 1).unwrap()).unwrap();

        let turn = Record::parse_verified("long", &text).unwrap().session.turns.remove(0);
        assert_eq!((&turn.trajectory, turn.constants()), (&None, Some(&constants)));
        assert!(Record::parse_verified("long", &text.replace("30.0", "31.0")).is_err());
    }

    #[test]
    fn a_game_of_any_kind_on_another_table_reads_back_the_same_and_is_verified() {
        for (seed, &game) in (0..24).zip(GameKind::ALL.iter().cycle()) {
            let usual = Equipment::from(game.rules().tables()[0]);
            let table = usual.with(Dimension::Length, Some(usual.size().x * (1.0 - 0.004 * seed as f64))).unwrap();
            let start = HouseRules { points_to_win: 3, ..HouseRules::default() }.rack(game, table, seed);
            let players = [Computer { budget: 0.02, ..Computer::new(Level::Pro) }, Computer::new(Level::Beginner)];
            let record =
                Tournament::new(players, 1, start, seed).play(0, &mut Default::default(), &Default::default()).unwrap();
            let read = Record::parse_verified("test", &String::from_utf8(record.to_json().unwrap()).unwrap()).unwrap();
            assert!(
                read.history().map(|(_, turn)| &turn.after).eq(record.turns.iter().map(|turn| &turn.after)),
                "{game}"
            );
            assert_eq!(read.summary(), record.summary());
        }
    }

    #[test]
    fn a_writer_that_has_seen_other_turns_writes_what_a_new_one_would() {
        let whole = Record::parse("8-ball", include_str!("../../../../../tests/version-1/8-ball.json")).unwrap();
        let (mut writer, mut changed) = (Writer::default(), whole.clone());
        changed.session.turns[1].coached = true;
        for (record, length) in [(&whole, 2), (&whole, 4), (&changed, 3), (&whole, 0), (&whole, 3)] {
            let mut record = record.clone();
            record.session.turns.truncate(length);
            let text = String::from_utf8(writer.json(&record).unwrap()).unwrap();
            assert_eq!(text.as_bytes(), record.to_json().unwrap());
            assert_eq!(Record::parse("again", &text).unwrap(), record);
        }
    }

    #[test]
    fn a_pot_still_counts_when_its_trajectory_is_left_out() {
        let mut record = Record::parse("8-ball", include_str!("../../../../../tests/version-1/8-ball.json")).unwrap();
        record.session.turns.retain(Turn::made_pot);
        record.session.turns.iter_mut().for_each(Turn::leave_trajectory_out);
        assert!(!record.turns.is_empty() && record.turns.iter().all(Turn::made_pot));
    }
}
