//! Where to put a ball in hand.

use super::*;

#[test]
fn the_heat_is_behind_the_ball() {
    let state = in_hand(on_the_eight(), Area::Anywhere);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let near = |at: DVec2| map.spots.iter().min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).unwrap().1;
    assert!(near(out(0.6)) > 0.85 && near(dvec2(0.1, 0.1)) < 0.6, "{} {}", near(out(0.6)), near(dvec2(0.1, 0.1)));

    assert_eq!(heat_map(&state, Level::Club, &constants(), &AtomicBool::new(true)), Err(NoPlan::Cancelled));
    assert_eq!(heat_map(&on_the_eight(), Level::Club, &constants(), &GO_ON).unwrap().spots, []);
    assert_eq!(heat_map(&State::new(GameKind::EightBall, 1), Level::Club, &constants(), &GO_ON).unwrap().spots, []);
}

#[test]
fn a_heat_map_covers_its_area_with_legal_spots() {
    let areas =
        [(GameKind::NineBall, Area::Anywhere), (GameKind::Heyball, Area::Kitchen), (GameKind::Snooker, Area::D)];
    for (game, area) in areas {
        let state = in_hand(State { stage: Stage::Shot, ..State::new(game, 1) }, area);
        let HeatMap { spots, .. } = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
        assert!((500..=2100).contains(&spots.len()), "{game}: {}", spots.len());
        assert!(spots.iter().all(|&(spot, heat)| state.check_place(spot).is_ok() && (0.0..=1.0).contains(&heat)));
        assert!(spots.iter().any(|&(_, heat)| heat == 1.0));
    }
}

#[test]
fn a_ball_in_the_kitchen_gives_no_heat_from_there() {
    let spots = [("1", dvec2(0.15, 0.15)), ("2", dvec2(0.95, 1.05)), ("8", dvec2(2.0, 0.3))];
    let state = in_hand(position(GameKind::EightBall, &spots).with_group(Group::Solids), Area::Kitchen);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let mut behind_the_barred_ball = map.spots.iter().filter(|(spot, _)| spot.distance(dvec2(0.3, 0.3)) < 0.05);
    assert!(behind_the_barred_ball.clone().count() > 0 && behind_the_barred_ball.all(|&(_, heat)| heat < 0.6));
}

#[test]
fn a_ball_in_the_kitchen_takes_no_heat_from_a_pot_past_the_line() {
    // From beside the 4, it is easier to pot than the 3.
    let spots = [("4", dvec2(0.35, 1.2)), ("3", dvec2(1.9, 1.15)), ("1", dvec2(2.0, 0.6))];
    let state = in_hand(position(GameKind::StraightPool, &spots), Area::Kitchen);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let near = |at: DVec2| map.spots.iter().min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).unwrap().1;
    let (behind_the_3, far_off) = (near(dvec2(0.6, 1.05)), near(dvec2(0.1, 0.1)));
    assert!(behind_the_3 > 0.5 && behind_the_3 > far_off, "{behind_the_3} {far_off}");
}
