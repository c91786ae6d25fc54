//! Which constants the tracks decide, and how well.

use nalgebra::DMatrix;

use super::{
    constants::{Linear, weights},
    trial::{LEANINGS, SOFTNESS},
};

/// Metres. No video is better than this, however well the engine happens to follow it.
const LEAST_NOISE: f64 = 0.0005;

/// Each free constant's standard error in tolerances, or `None` if it is undecided. The least
/// certain is held and the others are judged again, until all that remain are within tolerance.
pub fn errors(shots: &[Linear]) -> Vec<Option<f64>> {
    let (weights, count) = (weights(shots), shots[0].slopes.ncols());
    let mut information = DMatrix::zeros(count, count);
    for (shot, weight) in shots.iter().zip(&weights) {
        information += shot.slopes.tr_mul(&shot.slopes) * (weight * weight);
    }
    // The diagonal gives a constant that has no effect a huge error, in place of none at all.
    let variance = variance(shots, &weights);
    let information = information / variance + DMatrix::identity(count, count) * 1e-4;
    // Each shot pulls the constants its own way, by more than its noise would where the engine strays from it.
    let mut pulls = DMatrix::zeros(count, count);
    for (shot, weight) in shots.iter().zip(&weights) {
        let pull = shot.slopes.tr_mul(&shot.residuals) * (weight * weight / variance);
        pulls += &pull * pull.transpose();
    }

    let (mut errors, mut open) = (vec![None; count], (0..count).collect::<Vec<_>>());
    while !open.is_empty() {
        let Some(factors) = information.select_rows(&open).select_columns(&open).cholesky() else { break };
        let by_noise = factors.inverse();
        let by_disagreement = &by_noise * pulls.select_rows(&open).select_columns(&open) * &by_noise;
        let variances = by_noise.diagonal().sup(&by_disagreement.diagonal());
        if variances.iter().all(|&variance| variance < 1.0) {
            open.iter().zip(&variances).for_each(|(&index, variance)| errors[index] = Some(variance.sqrt()));
            break;
        }
        open.remove(variances.imax());
    }
    errors
}

/// The variance of a residual. Where the engine strays from a track, neighbouring points repeat one
/// error and are worth less than their number, so it is raised by their correlation.
fn variance(shots: &[Linear], weights: &[f64]) -> f64 {
    let (mut squares, mut products, mut spare_rows) = (0.0, 0.0, 0);
    for (shot, weight) in shots.iter().zip(weights) {
        let rows = &shot.residuals.as_slice()[..shot.residuals.len() - LEANINGS];
        squares += weight * weight * rows.iter().map(|row| row * row).sum::<f64>();
        // A ball's next x or y is mostly two rows on.
        products += weight * weight * rows.windows(3).map(|rows| rows[0] * rows[2]).sum::<f64>();
        spare_rows += rows.len().saturating_sub(6);
    }
    let correlation = (products / squares.max(f64::MIN_POSITIVE)).clamp(0.0, 0.98);
    let measured = squares / spare_rows.max(1) as f64 * (1.0 + correlation) / (1.0 - correlation);
    measured.max((LEAST_NOISE / SOFTNESS) * (LEAST_NOISE / SOFTNESS))
}
