//! The shortest way round a few balls, by Held and Karp's method.

use glam::DVec2;

const MOST_BALLS: usize = 7;
/// The last leg counts this many times, since the key ball has to lead surely to the ball that ends the run.
const KEY_BALL: f32 = 2.0;

/// For each of up to seven `spots`, the metres from it by way of all the others to `end`.
pub fn tours(spots: impl Iterator<Item = DVec2>, end: DVec2) -> [f64; MOST_BALLS] {
    let (mut places, mut count) = ([DVec2::ZERO; MOST_BALLS], 0);
    for spot in spots.take(MOST_BALLS) {
        (places[count], count) = (spot, count + 1);
    }
    // Rows of eight are worked on all at once.
    let from_each = |to: DVec2| std::array::from_fn::<f32, 8, _>(|from| places[from % MOST_BALLS].distance(to) as f32);
    let legs = places.map(from_each);
    // By the set of balls that are still to be passed, and then the ball that it starts from.
    let mut shortest = [[f32::MAX; 8]; 1 << MOST_BALLS];
    shortest[0] = from_each(end).map(|leg| KEY_BALL * leg);
    let all: usize = (1 << count) - 1;
    for left in 1..all {
        for next in (0..count).filter(|next| left >> next & 1 == 1) {
            let rest = shortest[left ^ 1 << next][next];
            for (known, leg) in shortest[left].iter_mut().zip(legs[next]) {
                *known = if leg + rest < *known { leg + rest } else { *known };
            }
        }
    }
    std::array::from_fn(|first| if first < count { shortest[all ^ 1 << first][first].into() } else { 0.0 })
}

#[test]
fn a_tour_finishes_one_end_before_it_goes_to_the_other() {
    let [near, middle, far, ..] = tours([0.0, 1.0, 3.0].into_iter().map(|x| DVec2::X * x), DVec2::X * 3.5);
    assert_eq!([near, middle, far], [3.0 + 1.0, 1.0 + 3.0 + 1.0, 3.0 + 1.0 + 5.0]);
}
