//! A double hit, played through the physics in every game.

use ghostball_physics::{Model, Stroke};
use glam::DVec2;

use crate::{Declaration, Foul, GameKind, Named, Reason, Ruling, Shot, Simulator, Stage, State};

/// A firm stroke along the table, at a ball that is on and lies `gap` ahead.
fn played(game: GameKind, gap: f64, declaration: Option<Declaration>) -> Ruling {
    let mut state = State { stage: Stage::Shot, ball_in_hand: None, ..State::new(game, 1) };
    let (spot, near) = (state.table.size() * 0.35, state.balls_on().lowest().unwrap());
    state.layout.put(state.cue_ball(), spot);
    state.layout.put(near, spot + DVec2::X * (state.table.reach() + gap));
    let shot = state.shot(Stroke::new(0.0, 2.0));
    let shot = Shot { declaration: declaration.unwrap_or(shot.declaration), ..shot };
    let mut simulator = Simulator::new(&state.table, &state.table.constants(Model::Realistic)).unwrap();
    state.judge(&shot, &simulator.play(&state, &shot))
}

#[test]
fn it_is_a_foul_in_every_game_and_so_is_a_push_across_a_hair() {
    for &game in GameKind::ALL {
        for gap in [0.0005, 0.012] {
            assert_eq!(played(game, gap, None).foul(), Some(Foul::DoubleHit), "{game} {gap}");
        }
        assert_ne!(played(game, 0.1, None).foul(), Some(Foul::DoubleHit), "{game}");
    }
    assert!(played(GameKind::Snooker, 0.012, None).reasons.contains(&Reason::Penalty(4)));
    assert_eq!(played(GameKind::NineBall, 0.012, Some(Declaration::PushOut)).foul(), Some(Foul::DoubleHit));
}

#[test]
fn a_frozen_ball_may_be_played_into_at_pool_and_not_at_snooker_blackball_or_carom() {
    for &game in GameKind::ALL {
        let foul = played(game, 0.0, None).foul();
        let must_play_away =
            matches!(game, GameKind::Snooker | GameKind::SixRed | GameKind::Blackball | GameKind::ThreeCushion);
        assert_eq!(matches!(foul, Some(Foul::PushedTouchingBall(_) | Foul::DoubleHit)), must_play_away, "{game}");
    }
}
