//! Ratings, and what comes next.

use ghostball_rules::{GameKind, Side};

use super::*;
use crate::{ai::Level, formats::PUZZLES, play::Rung};

const GAME: GameKind = GameKind::EightBall;

impl Profile {
    /// Counts a game of 8-ball.
    pub fn play(&mut self, rung: Option<Rung>, ending: Ending) {
        let stake = self.new_game(GAME, rung).stake().unwrap();
        self.games.push(RatedGame { game: GAME, stake, ending, form: Default::default() });
    }

    fn attempt(&mut self, puzzle: &Puzzle, is_solved: bool) {
        self.tries.push(self.new_try(puzzle, is_solved));
    }
}

#[test]
fn a_first_win_over_an_equal_gains_what_glickos_formula_gives() {
    let mut profile = Profile::default();
    profile.play(Some(Rung::Sprocket), Ending::Won);
    // With q = ln 10 / 400 and g = 0.9876 for a deviation of 50: q g / 2 / (1 / 300.18² + q² g² / 4).
    assert_eq!(profile.ratings(GAME).iter().map(|rating| rating.value()).collect::<Vec<_>>(), [1000.0, 1148.0]);
    assert_eq!(profile.ratings(GameKind::Snooker), [Rating::default()]);
}

#[test]
fn the_rating_settles_where_the_player_wins_half_and_sets_the_coachs_level() {
    let mut profile = Profile::default();
    assert_eq!(profile.level(GAME), None);
    for ending in [Ending::Won, Ending::Lost].repeat(20) {
        profile.play(Some(Rung::Quartz), ending);
    }
    let rating = profile.rating(GAME);
    assert!((rating.value() - Rung::Quartz.rating(GAME)).abs() < 60.0 && !rating.is_provisional(), "{rating:?}");
    assert_eq!((profile.level(GAME), profile.opponent(GAME, None).1), (Some(Level::Pro), rating.value()));
}

#[test]
fn the_next_opponent_is_a_rung_up_after_a_win_and_the_mirror_after_two_losses() {
    let mut profile = Profile::default();
    let steps = [
        (Rung::Rusty, Ending::Won, Some(Rung::TinCan)),
        (Rung::TinCan, Ending::Lost, Some(Rung::TinCan)),
        (Rung::TinCan, Ending::Lost, None),
        (Rung::Cog, Ending::Won, Some(Rung::Sprocket)),
        (Rung::Rusty, Ending::Won, Some(Rung::Sprocket)),
        (Rung::Laser, Ending::Lost, None),
        (Rung::Mainframe, Ending::Won, None),
    ];
    assert_eq!(profile.next_opponent(GAME), Some(Rung::Rusty));
    for (count, (rung, ending, next)) in steps.into_iter().enumerate() {
        assert_eq!(profile.new_game(GAME, None).start.breaker, Side::BOTH[count % 2]);
        profile.play(Some(rung), ending);
        assert_eq!(profile.next_opponent(GAME), next);
    }
}

#[test]
fn only_a_first_try_is_rated_and_the_next_puzzle_follows_the_rating() {
    let (mut strong, mut weak) = (Profile::default(), Profile::default());
    for _ in 0..4 {
        strong.attempt(strong.next_rated(&PUZZLES).unwrap(), true);
        weak.attempt(weak.next_rated(&PUZZLES).unwrap(), false);
    }
    assert!(strong.next_rated(&PUZZLES).unwrap().rating > 400.0 + weak.next_rated(&PUZZLES).unwrap().rating);
    let kind = |tried: &Try| PUZZLES.iter().find(|puzzle| puzzle.name == tried.puzzle).unwrap().challenge;
    assert!(weak.tries.windows(2).all(|pair| kind(&pair[0]) != kind(&pair[1])));
    let (rating, failed) = (weak.puzzle_rating(), PUZZLES.iter().find(|puzzle| puzzle.name == weak.tries[0].puzzle));
    weak.attempt(failed.unwrap(), true);
    assert_eq!((weak.puzzle_rating(), weak.unsolved(&PUZZLES).len()), (rating, PUZZLES.len() - 1));
}

#[test]
fn a_mistake_comes_back_until_it_is_solved() {
    let (mistake, rated) = PUZZLES.split_first().unwrap();
    let mut profile = Profile { mistakes: vec![mistake.clone()], ..Profile::default() };
    let mut offered = Vec::new();
    for count in 0..14 {
        let next = profile.next_puzzle(rated).unwrap().clone();
        offered.extend((next == *mistake).then_some(count));
        profile.attempt(&next, count >= 8);
    }
    assert_eq!(offered, [0, 4, 8]);
    assert_eq!(profile.puzzle_ratings().len(), 1 + 14 - 3);
}

#[test]
fn each_day_has_another_puzzle_until_all_have_had_one() {
    let days = (20_000..).take(PUZZLES.len()).map(|day| &daily(&PUZZLES, day).unwrap().name);
    assert_eq!(days.collect::<HashSet<_>>().len(), PUZZLES.len());
}
