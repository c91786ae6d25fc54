//! The readers, on good files with a few random edits.

use std::{io::Cursor, sync::atomic::AtomicBool};

use ghostball_physics::Stroke;
use ghostball_rules::{
    Action, GameKind, Named, Scene, Stage, State, TableKind, Tuning, Turn,
    random::{self, Random},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use super::{
    Problem, Source, parse_toml,
    pinball::Boards,
    position,
    scene::{self, Scenes},
    tracks::TrackFile,
    tuning,
};
use crate::{
    ai::{Computer, Level},
    play::{Match, Record, Seat},
};

const SCENES: &str = r#"{"version": 1, "table": "pool-9ft", "physics": {"model": "realistic", "rolling_friction": 0.01},
 "balls": [{"id": "cue", "position": [0.6, 0.5]}, {"id": 1, "position": [1.5, 0.7]}],
 "shot": {"angle": 12.5, "speed": 2.0, "side": 0.1, "top": -0.3, "elevation": 5},
 "game": {"name": "8-ball", "group": "solids", "ball_in_hand": true, "scores": [0, 1]}}
{"table": {"walls": [[[0, 0], [2, 0]]], "posts": [{"center": [1, 1], "radius": 0.1}], "pockets": [{"center": [3, 3], "radius": 0.2}]},
 "balls": [{"id": "a", "position": [0.5, 0.5, 0.1], "velocity": [1, 1], "spin": [0, 0, 9], "radius": 0.03, "mass": 0.2}]}"#;

#[rustfmt::skip]
const PIECES: [&str; 24] = [
    "{", "}", "[", "]", "\"", "\\", ",", ":", "=", "`", "\n", "\r", "\0", "\u{1b}", "\u{feff}", "球", "-", "0", "9",
    "e308", "e-320", "null", "nan", "99999999999999999999",
];

fn mutate(text: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(0..4));
        let piece = match random.random_range(0..8) {
            0 => vec![random.random()],
            1 => Vec::new(),
            2 => bytes[start..end].repeat(2),
            _ => PIECES.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// Drops or replaces something in `value`. Unlike an edit of the text, this gets past the parser.
pub fn mutate_value(value: &mut Value, random: &mut Random) {
    let values = json!([
        0, 1, 2, 5, 6, 999_999, u32::MAX, -1, 0.03, 0.9, 1e-300, 1e300, null, true, [], "cue", "1", "8", "red1",
        "other", "break", "shot", "drawn", "solids", "stripes", "colour", "kitchen", "d", "opening-spots", "gone",
        "flying", "wall", "pocket", "safety", "put-back", {"won": 1}, {"choice": "miss"}, {"choice": "push-out"},
        {"choice": "eight-on-break"}, {"choice": "illegal-break"}, {"scored": u32::MAX}, [{"scored": u32::MAX}],
        {"answer": "accept"}, {"nominate": "pink"}, {"call": {"ball": "1", "pocket": 9}}
    ]);
    let inner = match value {
        _ if random.random_ratio(1, 8) => None,
        Value::Array(items) if !items.is_empty() && random.random_ratio(1, 4) => {
            items.remove(random.random_range(0..items.len()));
            return;
        }
        Value::Array(items) => items.iter_mut().choose(random),
        Value::Object(entries) => entries.values_mut().choose(random),
        _ => None,
    };
    match inner {
        Some(inner) => mutate_value(inner, random),
        None => *value = values.as_array().unwrap().choose(random).unwrap().clone(),
    }
}

/// Each mutant is either read, or refused in one printable line that names the file and a line of it.
fn fuzz(text: &str, read: impl Fn(Source) -> Result<(), Problem>) {
    const MUTANTS: usize = 20_000;
    let (mut random, mut refused) = (random::generator(1), 0);
    for _ in 0..MUTANTS {
        let bytes = mutate(text, &mut random);
        let Err(problem) = read(Source::new("mutant", Cursor::new(bytes.clone()))) else { continue };
        let (message, mutant) = (problem.to_string(), String::from_utf8_lossy(&bytes));
        assert!(message.starts_with("mutant") && !problem.cause.is_empty(), "{message}\n{mutant}");
        assert!(!message.contains(char::is_control), "{message:?}\n{mutant}");
        assert!(problem.line.is_none_or(|line| line <= mutant.split('\n').count()), "{message}\n{mutant}");
        refused += 1;
    }
    assert!((1..MUTANTS).contains(&refused), "{refused} mutants were refused");
}

#[test]
fn scenes_are_played_or_refused() {
    fuzz(SCENES, |source| {
        let mut scenes = Scenes::new(source, Tuning::default());
        while let Some(scene) = scenes.read()? {
            let written = scene::to_json(&scene).to_string();
            let again = scene::parse("written", 1, &written, &Tuning::default())?;
            assert_eq!((&again.ids, &again.table, again.shot), (&scene.ids, &scene.table, scene.shot));
            let mut simulation = scene.start().unwrap();
            if simulation.run(0.5).is_ok() {
                assert!(
                    (0..scene.balls.len()).all(|ball| simulation.ball(ball, 0.5).position.is_finite()),
                    "{written}"
                );
            }
            if scene.game.is_some() {
                position::of(&scene).map_err(|problem| scenes.locate(problem))?;
            }
        }
        Ok(())
    });
}

#[test]
fn presets_are_valid_or_refused() {
    fuzz(tuning::PRESETS[1].1, |mut source| {
        let tuning::TuningFile(tuning) = parse_toml("mutant", &source.read()?)?;
        assert_eq!(tuning.constants(Default::default()).validate(), Ok(()));
        Ok(())
    });
}

#[test]
fn pinball_boards_are_read_or_refused() {
    fuzz("2\n5 5 1 1 2\n10 10 2\n20 4 3\n0 0 -1 0.5 1\n-9 4 1\n", |mut source| {
        let text = source.read()?;
        let mut boards = Boards::new("mutant", &text)?;
        while let Some(board) = boards.read()? {
            assert!(board.ball.velocity.is_normalized(), "{text}");
        }
        Ok(())
    });
}

#[test]
fn tracks_are_in_order_of_time_or_refused() {
    let rows = (0..12).map(|n| format!("1,cue,0.{n:02},1.{n:02},0.5\n1,\"red\",0.{n:02},2,0.7\n"));
    fuzz(&format!("mass A\nshot,ball,t (s),x,y\n{}", rows.collect::<String>()), |mut source| {
        let file = TrackFile::parse("mutant", source.read()?.replace('\r', ""))?;
        file.check(TableKind::Carom.table())?;
        for track in file.shots.iter().flat_map(|shot| &shot.tracks) {
            assert!(track.samples.is_sorted_by(|a, b| a.0 < b.0) && track.samples.iter().all(|at| at.1.is_finite()));
        }
        Ok(())
    });
}

#[test]
fn tracks_with_endless_columns_are_refused_at_the_header() {
    let text = format!("t,x,y{}\n0,1,1\n", ",a".repeat(250_000));
    assert!(TrackFile::parse("wide", &text).is_err_and(|problem| problem.to_string().contains("8 KiB")));
}

/// A few of a rack's balls, in mid-game, with up to two edits.
fn mutant_position(game: GameKind, random: &mut Random) -> Value {
    let mut state = State::new(game, 1);
    state.layout.put(state.cue_ball(), state.default_place());
    state.layout =
        state.layout.iter().filter(|&(ball, _)| ball == state.cue_ball() || random.random_ratio(1, 6)).collect();
    let mut scene = scene::to_json(&Scene::of_game(&State { ball_in_hand: None, stage: Stage::Shot, ..state }, None));
    let part = if random.random_ratio(1, 4) { "balls" } else { "game" };
    (0..random.random_range(0..3)).for_each(|_| mutate_value(&mut scene[part], random));
    scene
}

fn any_action(state: &State, random: &mut Random) -> Action {
    if let Stage::Choice(offer) = state.stage {
        return Action::Answer(*offer.choices().choose(random).unwrap());
    }
    Action::Shoot(state.shot(Stroke::new(random.random_range(0.0..360.0), random.random_range(0.0..6.0))))
}

#[test]
fn a_game_goes_on_from_any_position_that_is_read() {
    let (mut random, mut played) = (random::generator(1), 0);
    for (number, &game) in GameKind::ALL.iter().cycle().take(3000).enumerate() {
        let mutant = mutant_position(game, &mut random);
        let Ok(scene) = scene::parse("mutant", 1, &mutant.to_string(), &Default::default()) else { continue };
        let (Ok(state), constants) = (position::of(&scene), scene.constants()) else { continue };
        if number % 31 == 0 {
            let player = Computer { budget: 0.001, ..Computer::new(*Level::ALL.choose(&mut random).unwrap()) };
            let plan = player.think(&state, &constants, 1, 0, &AtomicBool::new(false));
            assert_eq!(plan.is_err(), state.is_over(), "{mutant}");
        }
        let mut play = Match::new(Record::new(state, [Seat::Human; 2], 0));
        for _ in 0..12 {
            let action = any_action(play.state(), &mut random);
            let Ok(Turn { after: state, .. }) = play.act(action, &constants) else { break };
            played += 1;
            assert!(
                !state.awaits_shot() || state.is_in_lag() || !state.balls_on().is_empty(),
                "no ball is on after {mutant}"
            );
        }
    }
    assert!(played > 3000, "{played}");
}
