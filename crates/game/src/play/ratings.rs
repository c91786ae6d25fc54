//! The Elo ratings that best explain a table of results: the Bradley-Terry model, fitted by
//! Newton's method.

use std::f64::consts::LN_10;

use nalgebra::{DMatrix, DVector};

/// Elo points to one unit of log odds.
const ELO: f64 = 400.0 / LN_10;
/// The draws that each pair is given besides its games, so that winning them all has a rating.
const PRIOR_DRAWS: f64 = 0.5;
/// The same for a pair that has not met. More would pull the ends of a ladder toward each other.
const UNMET_DRAWS: f64 = 0.01;
const ROUNDS: usize = 50;

pub struct Rating {
    /// Against the mean of all the players.
    pub elo: f64,
    /// Its standard error.
    pub deviation: f64,
}

/// `scores[a][b]` is what `a` scored against `b`: 1 for a win and a half for a draw.
pub fn ratings(scores: &[Vec<f64>]) -> Vec<Rating> {
    let count = scores.len();
    let (mut strengths, mut covariance) = (DVector::<f64>::zeros(count), DMatrix::<f64>::zeros(count, count));
    // Results fix only the differences. This much in every cell of the information holds the mean
    // at 0, and comes off the variances again.
    let anchor = 1.0 / count as f64;
    for _ in 0..ROUNDS {
        let (mut surplus, mut information) = (DVector::zeros(count), DMatrix::from_element(count, count, anchor));
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let draws = if scores[a][b] + scores[b][a] > 0.0 { PRIOR_DRAWS } else { UNMET_DRAWS };
            let games = scores[a][b] + scores[b][a] + draws;
            let chance = 1.0 / (1.0 + libm::exp(strengths[b] - strengths[a]));
            surplus[a] += scores[a][b] + draws / 2.0 - games * chance;
            information[(a, a)] += games * chance * (1.0 - chance);
            information[(a, b)] -= games * chance * (1.0 - chance);
        }
        // The prior draws keep it positive definite.
        let Some(factors) = information.cholesky() else { break };
        strengths += factors.solve(&surplus);
        covariance = factors.inverse();
    }
    let deviation = |a| ELO * (covariance[(a, a)] - anchor).sqrt();
    (0..count).map(|a| Rating { elo: ELO * strengths[a], deviation: deviation(a) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_wins_to_one_is_400_elo_at_each_step() {
        let scores = [vec![0.0, 1e5, 1e6], vec![1e4, 0.0, 1e5], vec![1e4, 1e4, 0.0]];
        for (rating, expected) in ratings(&scores).iter().zip([400.0, 0.0, -400.0]) {
            assert!((rating.elo - expected).abs() < 0.1, "{}", rating.elo);
        }
    }

    #[test]
    fn the_error_of_two_equal_players_is_that_of_a_coin() {
        // The difference in log odds has a variance of 4 / games, and each rating is half of it.
        let rating = &ratings(&[vec![0.0, 5000.0], vec![5000.0, 0.0]])[0];
        assert!(rating.elo.abs() < 1e-9 && (rating.deviation - ELO / 100.0).abs() < 1e-3);
    }

    #[test]
    fn winning_every_game_has_a_finite_rating() {
        let found = ratings(&[vec![0.0, 1e7, 1e7], vec![0.0, 0.0, 1e7], vec![0.0; 3]]);
        assert!(found.iter().all(|rating| rating.elo.is_finite() && rating.deviation.is_finite()));
        assert!(found[0].elo > found[1].elo && found[1].elo > found[2].elo);
    }
}
