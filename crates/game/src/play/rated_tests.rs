//! Rated games, challenges, form and the ladder.

use ghostball_physics::{Constants, Stroke};
use ghostball_rules::{Action, BallId, Declaration, GameKind, Move, Named, Shot, Side, State, Tuning};

use super::*;
use crate::{
    ai::{Computer, Level, direct_pots},
    formats::{position, scene, tuning},
};

fn rated(game: GameKind) -> Record {
    let terms = Terms::Rated(Stake { id: 1, rung: Some(Rung::Cog), rating: 900.0 });
    Record { terms, ..Record::new(State::new(game, 1), [Seat::Human.into(), Player::from(Rung::Cog.player())], 1) }
}

#[test]
fn a_rated_game_has_standard_physics_and_no_way_back() {
    let record = rated(GameKind::NineBall);
    let (table, mut play) = (record.start.table.kind, Match::new(record));
    let shot = Shot { stroke: Stroke::new(0.0, 6.0), place: Some(play.state().default_place()), ..Shot::default() };
    let turn = play.act(Action::Shoot(shot), &tuning::preset("ice").unwrap().constants(table));
    assert_eq!(turn.unwrap().trajectory.as_ref().unwrap().constants, Tuning::default().constants(table));
    let before = play.clone();
    play.undo();
    play.reseat(Side::First, Seat::Ai(Level::Champion));
    assert_eq!(play, before);
    assert_eq!([Match::branch(play.record(), 0), play.next_rack()].map(|other| other.record().stake()), [None; 2]);
}

#[test]
fn giving_up_loses_any_game_at_any_point_and_the_record_holds() {
    for (&game, turns) in GameKind::ALL.iter().flat_map(|game| (0..8).map(move |turns| (game, turns))) {
        let mut play = Match::new(rated(game));
        (0..turns).for_each(|_| _ = play.let_play(Rung::Rusty.player()));
        let concession = Action::Concede(Side::First);
        play.act(concession, &Constants::default()).unwrap();
        assert_eq!(play.state().winner(), Some(Side::Second));
        assert!(play.act(concession, &Constants::default()).is_err());
        let text = String::from_utf8(play.record().to_json().unwrap()).unwrap();
        let read = Record::parse_verified("saved", &text).unwrap();
        assert_eq!((read.state(), read.terms), (play.state(), play.record().terms), "{game}");
    }
}

/// A game of 9-ball from these balls, after a shot at each of `shots`: the easiest pot or else an angle, and a speed.
fn played(balls: &str, shots: &[(Option<f64>, f64)]) -> Record {
    let text = format!(r#"{{"balls": [{balls}], "game": {{"name": "9-ball"}}}}"#);
    let start = position::of(&scene::parse("test", 1, &text, &Tuning::default()).unwrap()).unwrap();
    let mut play = Match::new(Record::new(start, [Seat::Human; 2], 1));
    for &(angle, speed) in shots {
        let cue = play.state().cue_spot().unwrap();
        let pot = direct_pots(play.state(), cue).first().copied().filter(|_| angle.is_none());
        let stroke = Stroke::new(angle.unwrap_or_else(|| crate::ai::angle_of(pot.unwrap().ghost - cue)), speed);
        let action = Action::Shoot(Shot { stroke, place: None, declaration: Declaration::Nothing });
        let next = Move { pot: pot.map(|pot| (pot.ball, pot.pocket)), ..action.into() };
        play.act(next, &Constants::default()).unwrap();
    }
    play.record().clone()
}

/// The 1 and the 2 hang over the foot corners.
const HANGERS: &str = r#"{"id": "cue", "position": [2.0, 0.6]}, {"id": 1, "position": [2.47, 0.07]},
    {"id": 2, "position": [2.47, 1.2]}, {"id": 9, "position": [0.3, 0.6]}"#;
const POT: (Option<f64>, f64) = (None, 0.62);

#[test]
fn each_challenge_is_judged_by_what_the_referee_rules() {
    let [one, two] = ["1", "2"].map(|name| name.parse::<BallId>().unwrap());
    let (airshot, rattle) = ((Some(90.0), 0.2), (Some(313.6), 0.9));
    let cases: [(Challenge, &[_], _); 9] = [
        (Challenge::Run(1), &[POT], Some(Ok(()))),
        (Challenge::Run(2), &[POT], None),
        (Challenge::Run(2), &[POT, POT], Some(Ok(()))),
        (Challenge::Run(2), &[POT, airshot], Some(Err(Lapse::Foul))),
        (Challenge::GetOn(two), &[POT, POT], Some(Ok(()))),
        (Challenge::GetOn(BallId::NINE), &[POT, POT], Some(Err(Lapse::NotPotted(BallId::NINE)))),
        (Challenge::Escape, &[airshot], Some(Err(Lapse::Foul))),
        (Challenge::Escape, &[rattle], Some(Ok(()))),
        (Challenge::LeaveNothing, &[POT], Some(Err(Lapse::KeptTable))),
    ];
    for (challenge, shots, verdict) in cases {
        assert_eq!(challenge.verdict(played(HANGERS, shots).history()), verdict, "{challenge:?} after {shots:?}");
    }
    let missed = played(MIDDLE, &[NUDGE]);
    assert_eq!(Challenge::Run(1).verdict(missed.history()), Some(Err(Lapse::NoScore)));
    let left = Challenge::LeaveNothing.verdict(missed.history());
    assert!(matches!(left, Some(Err(Lapse::LeftPot(ball, _))) if ball == one), "{left:?}");
}

/// A full hit sends the 1 to the foot cushion and a little way back.
const MIDDLE: &str =
    r#"{"id": "cue", "position": [1.6, 0.3]}, {"id": 1, "position": [2.0, 0.3]}, {"id": 9, "position": [0.3, 0.9]}"#;
const NUDGE: (Option<f64>, f64) = (Some(0.0), 0.75);

#[test]
fn form_sorts_pots_by_length_and_cut_and_counts_position_safeties_and_fouls() {
    let of = |balls, shots: &[_], figures: &[Figure]| {
        let form = Form::of(&played(balls, shots), Side::First).unwrap();
        Vec::from_iter(figures.iter().map(|&figure| form.get(figure)))
    };
    let figures = [Figure::ShortPots, Figure::StraightPots, Figure::LongPots, Figure::Position, Figure::Fouls];
    assert_eq!(of(HANGERS, &[POT], &figures), [Share(1, 1), Share(1, 1), Share(0, 0), Share(1, 1), Share(0, 1)]);
    let far = r#"{"id": "cue", "position": [0.2, 1.1]}, {"id": 9, "position": [2.4, 1.0]}"#;
    let figures = [Figure::LongPots, Figure::ThinPots, Figure::ShortPots, Figure::Fouls];
    assert_eq!(of(far, &[(None, 0.15)], &figures), [Share(0, 1), Share(0, 1), Share(0, 0), Share(1, 1)]);
    assert_eq!(of(HANGERS, &[(Some(90.0), 0.2)], &[Figure::Safeties, Figure::Pots]), [Share(0, 1), Share(0, 0)]);
    assert_eq!(Form::of(&played(HANGERS, &[POT]), Side::Second), Ok(Form::default()));
}

#[test]
fn neighbours_on_the_ladder_are_50_to_250_apart_from_below_beginner_to_champion() {
    for pair in Rung::ALL.windows(2) {
        assert!(
            (50.0..=250.0).contains(&(pair[1].rating(GameKind::EightBall) - pair[0].rating(GameKind::EightBall))),
            "{pair:?}"
        );
    }
    assert_eq!([Rung::ALL[1], Rung::ALL[11]].map(Rung::player), [Level::Beginner, Level::Champion].map(Computer::new));
}

#[test]
fn each_speciality_shows_in_the_figures_beside_the_nearest_all_rounder() {
    for &rung in Rung::ALL {
        let below = Rung::all_rounders().filter(|&other| other < rung).max();
        let Some([own, plain]) = below.map(|below| [rung, below].map(|rung| &rung.showing(GameKind::EightBall).form))
        else {
            continue;
        };
        let lead = |of: fn(&Form) -> Share| of(own).value() - of(plain).value();
        let shows = match rung.speciality() {
            Speciality::AllRounder => continue,
            // Of all its shots, since turning pots down would flatter the share of those tried.
            Speciality::Potter => lead(|form| Share(form.get(Figure::Pots).0, form.get(Figure::Fouls).1)) > 0.05,
            Speciality::SafetyPlayer => lead(Form::caution) > 0.1,
            Speciality::Banker => lead(|form| form.get(Figure::Banks)) > 0.2,
        };
        assert!(shows, "{rung}");
    }
}

#[test]
fn the_mirror_is_each_all_rounder_at_its_rating_and_steadier_above_it() {
    for &game in GameKind::ALL {
        for rung in Rung::all_rounders() {
            let same = mirror(game, rung.rating(game)).0;
            assert_eq!((same.level, same.noise()), (rung.player().level, rung.player().noise()), "{game}");
        }
    }
    let game = GameKind::EightBall;
    for rung in Rung::all_rounders().filter(|&rung| rung != Rung::Mainframe) {
        let [below, same, above] = [-30.0, 0.0, 30.0].map(|more| mirror(game, rung.rating(game) + more).0);
        assert!(below.noise() > same.noise() && same.noise() > above.noise(), "{rung}");
    }
    assert_eq!(mirror(game, 3000.0).1, Rung::Mainframe.rating(game));
}
