//! A worker gets the question that was asked, and the page gets the answer that was found.

use std::sync::atomic::AtomicBool;

use ghostball_rules::{GameKind, Named, Offer, Request, Stage, State};

use super::*;
use crate::{
    ai::{Computer, Level, Plan},
    formats::tuning,
    play::{Match, Record, Tournament},
};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn every_position_and_plan_of_every_game_arrives_unchanged() {
    let mut has_met_a_miss = false;
    for &game in GameKind::ALL {
        for (level, preset) in [(Level::Club, "dirty"), (Level::Beginner, "bar")] {
            let (start, player) = (State::new(game, 3), Computer::new(level));
            let constants = tuning::preset(preset).unwrap().constants(start.table.kind);
            let mut play = Match::new(Record::new(start, [player; 2], 3));
            for turn in 0..90 {
                let planning = Planning {
                    player,
                    request: Request { state: play.state().clone(), constants, seed: u64::MAX, turn },
                };
                assert!(sent(&planning) == planning, "{game}, turn {turn}");
                has_met_a_miss |= planning.request.state.stage == Stage::Choice(Offer::Miss);
                let Ok(plan) = planning.clone().run(&|_| (), &GO_ON) else { break };
                let answer = sent(&Task::from(planning)).answer(&|_| (), &GO_ON).unwrap();
                assert_eq!(
                    serde_json::from_str::<Result<Plan, String>>(&answer).unwrap(),
                    Ok(plan),
                    "{game}, turn {turn}"
                );
                play.let_think(&constants, &mut Default::default(), &GO_ON).unwrap();
            }
        }
    }
    assert!(has_met_a_miss);
}

#[test]
fn a_games_record_and_a_failure_arrive_as_themselves() {
    let tournament = Tournament::new([Computer::new(Level::Beginner); 2], 1, State::new(GameKind::NineBall, 1), 1);
    let (record, heard) =
        (tournament.play(0, &mut Default::default(), &GO_ON).unwrap(), std::sync::Mutex::new(Vec::new()));
    sent(&Task::from(Rounds(tournament, vec![0])))
        .answer(&|news| heard.lock().unwrap().push(sent(&news)), &GO_ON)
        .unwrap();
    assert!(matches!(&heard.lock().unwrap()[..], [News::Played(game)] if **game == record));

    let request = Request { state: record.state().clone(), constants: record.constants(), seed: 1, turn: 0 };
    let answer = Task::from(Planning { player: Computer::new(Level::Club), request }).answer(&|_| (), &GO_ON);
    assert_eq!(answer.unwrap(), r#"{"Err":"the game is over"}"#);
}
