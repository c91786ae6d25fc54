//! The best shots for a scene.

use serde_json::{Value, json};

use crate::support::*;

const POSITION: &str = r#"{"balls": [{"id": "cue", "position": [1.9, 0.5]}, {"id": "1", "position": [2.3, 0.2]},
  {"id": "8", "position": [1.0, 0.9]}, {"id": "9", "position": [0.5, 0.4]}], "game": {"group": "solids"}}"#;

fn with_game(key: &str, value: Value) -> String {
    let mut scene: Value = serde_json::from_str(POSITION).unwrap();
    scene["game"][key] = value;
    scene.to_string()
}

#[test]
fn the_suggested_stroke_pots_the_ball_when_simulated() {
    let advice = fed("suggest - --json --budget 0.2", POSITION).json();
    let best = &advice["shots"][0];
    assert_eq!((&best["ball"], &best["pocket"], best.get("place")), (&json!("1"), &json!(2), None));
    assert!(best["chance"].as_f64().unwrap() > 0.9);

    let mut scene: Value = serde_json::from_str(POSITION).unwrap();
    scene["shot"] = best["shot"].clone();
    assert_eq!(fed("simulate - --json", scene.to_string()).json()["balls"][1], json!({"id": "1", "pocket": 2}));
}

#[test]
fn more_noise_lowers_the_chance() {
    let chance = |noise: u32| {
        let advice = fed(&format!("suggest - --json --player casual --noise {noise}"), POSITION).json();
        advice["shots"][0]["chance"].as_f64().unwrap()
    };
    assert!(chance(0) == 1.0 && chance(10) < 0.7);
}

#[test]
fn ball_in_hand_gives_a_place_and_a_choice_an_answer() {
    let advice = fed("suggest - --json --player club", with_game("ball_in_hand", json!(true))).json();
    assert_eq!(advice["shots"][0]["place"].as_array().unwrap().len(), 2);
    let advice = fed("suggest - --json --player club", with_game("stage", json!({"choice": "break-foul"}))).json();
    assert_eq!(advice, json!({"shots": [], "choice": "accept"}));
}

#[test]
fn each_scene_is_answered_in_words_and_a_finished_game_is_refused() {
    let scenes = format!("{POSITION}\n{}", with_game("stage", json!({"won": 0})));
    let printed = fed("suggest - --player club", scenes).refused(&["game.stage", "the game is over"]);
    assert!(printed.starts_with("1. 1 in pocket 2, for position on 8: "), "{printed}");
}

#[test]
fn a_choice_from_another_game_is_refused() {
    fed("suggest -", with_game("stage", json!({"choice": "miss"}))).refused(&["game.stage", "8-ball has no choice"]);
}

#[test]
fn a_stroke_that_needs_a_raised_cue_does_the_same_when_simulated() {
    let text = std::fs::read_to_string(case("suggest-then-simulate.json")).unwrap();
    let mut scene: Value = serde_json::from_str(&text).unwrap();
    for seed in 0..10 {
        let advice = fed(&format!("suggest - --json --budget 0.05 --seed {seed}"), &*text).json();
        for suggestion in advice["shots"].as_array().unwrap().iter().filter(|shot| !shot["ball"].is_null()) {
            scene["shot"] = suggestion["shot"].clone();
            let potted = json!({"id": suggestion["ball"], "pocket": suggestion["pocket"]});
            let ends = fed("simulate - --json", scene.to_string()).json()["balls"].take();
            assert!(ends.as_array().unwrap().contains(&potted), "{suggestion} left {ends}");
        }
    }
}

#[test]
fn a_stroke_names_its_ball_only_when_that_is_not_cue() {
    let struck = |shooter: u32| {
        let scene = json!({"rack": {"game": "3-cushion"}, "game": {"name": "3-cushion", "breaker": shooter}});
        fed("suggest - --json --player club", scene.to_string()).json()["shots"][0]["shot"].get("ball").cloned()
    };
    assert_eq!([0, 1].map(struck), [None, Some(json!("other"))]);
}

#[test]
fn the_plan_has_the_run_the_route_and_the_zone_or_else_the_answer_to_a_safety() {
    let plan = fed("suggest - --json --budget 0.2", POSITION).json()["plan"].take();
    let run = plan["run"].as_array().unwrap().iter().map(|step| (step["ball"].as_str(), step["key_ball"].as_bool()));
    assert_eq!(Vec::from_iter(run), [(Some("1"), Some(true)), (Some("8"), Some(false))]);
    assert_eq!(plan["route"][0], json!([1.9, 0.5]));
    assert!(plan["zone"].as_array().unwrap().len() > 8 && plan["answer"].is_null());

    let careful = fed("suggest - --json --player pro:noise=9:safety=1", POSITION).json();
    assert!(careful["plan"]["run"] == json!([]) && careful["plan"]["answer"]["chance"].is_number(), "{careful}");
}
