//! Rulings on scenes.

use serde_json::{Value, json};

use crate::support::*;

fn position() -> Value {
    json!({"balls": [{"id": "cue", "position": [1.9, 0.5]}, {"id": "1", "position": [2.3, 0.2]},
        {"id": "8", "position": [1.0, 0.9]}, {"id": "9", "position": [0.5, 0.4]}], "game": {"group": "solids"}})
}

fn merged(mut scene: Value, keys: &Value) -> Value {
    scene.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    scene
}

fn ask(command: &str, scene: &Value) -> Value {
    fed(&format!("{command} - --json"), scene.to_string()).json()
}

#[test]
fn a_suggestion_is_merged_as_it_is_and_simulate_plays_the_same() {
    let mut in_hand = position();
    in_hand["game"]["ball_in_hand"] = json!(true);
    let second_player = json!({"rack": {}, "game": {"name": "3-cushion"}});
    let second_player =
        ask("referee", &merged(second_player, &json!({"shot": {"angle": 90, "speed": 0.1}})))["after"].take();
    for scene in [position(), in_hand, second_player] {
        let advice = ask("suggest --player pro", &scene);
        let whole = ask("referee", &merged(scene.clone(), &advice));
        let scene = merged(scene, &advice["shots"][0]);
        let verdict = ask("referee", &scene);
        assert_eq!(verdict, whole);
        assert!(advice["shots"][0]["ball"].is_null() || verdict["ruling"] == json!([{"made": "1"}]), "{verdict}");
        let ends = ask("simulate", &scene);
        assert!(
            verdict["after"]["balls"]
                .as_array()
                .unwrap()
                .iter()
                .all(|ball| ends["balls"].as_array().unwrap().contains(ball))
        );
    }
}

#[test]
fn a_miss_can_be_put_back() {
    let scene = json!({"balls": [{"id": "cue", "position": [1.0, 0.9]}, {"id": "red1", "position": [2.0, 0.9]},
        {"id": "black", "position": [3.0, 0.5]}], "game": {"name": "snooker"}});
    let miss = ask("referee", &merged(scene.clone(), &json!({"shot": {"angle": 180, "speed": 0.3}})))["after"].take();
    assert_eq!(miss["game"]["stage"], json!({"choice": "miss"}));
    fed("referee -", miss.to_string()).refused(&["choice", "accept, pass-back, put-back"]);
    let again = ask("referee", &merged(miss, &json!({"choice": "put-back"})))["after"].take();
    assert_eq!([&again["balls"], &again["game"]["scores"]], [&scene["balls"], &json!([0, 4])]);
}

#[test]
fn an_action_that_cannot_be_taken_is_refused_after_the_answers_before_it() {
    let shot = json!({"angle": 0, "speed": 1});
    let good = merged(position(), &json!({"shot": shot}));
    for (keys, cause) in [
        (json!({}), "missing key `shot`"),
        (json!({"choice": "accept"}), "choice: the game is waiting for a shot"),
        (json!({"shot": shot, "place": [1, 0.3]}), "place: the cue ball is not in hand"),
        (json!({"shot": shot, "declaration": "push-out"}), "declaration: "),
        (json!({"shot": {"angle": 0, "speed": 12}}), "top speed is 9"),
        (json!({"shot": {"angle": 0, "speed": 1, "ball": 9}}), "shot.ball"),
    ] {
        let printed =
            fed("referee - --json", format!("{good}\n{}", merged(position(), &keys))).refused(&["line 2", cause]);
        assert_eq!(printed.lines().count(), 1);
    }
}
