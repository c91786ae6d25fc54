//! Logistic regression by Newton's method.

use crate::ai::evaluator::logistic;

/// Pulls each weight toward 0, so that a feature that is rare or never varies gets little.
const RIDGE: f64 = 1.0;
const STEPS: usize = 6;

#[derive(Clone)]
pub struct Row {
    pub features: Vec<f64>,
    /// From 0 to 1.
    pub target: f64,
}

pub fn regress(rows: &[Row]) -> Vec<f64> {
    let count = rows[0].features.len();
    let mut weights = vec![0.0; count];
    for _ in 0..STEPS {
        // Each line is a row of the Hessian, and then the gradient.
        let mut system = vec![vec![0.0; count + 1]; count];
        for Row { features, target } in rows {
            let chance = logistic(&weights, features);
            for (line, own) in system.iter_mut().zip(features) {
                line.iter_mut().zip(features).for_each(|(sum, other)| *sum += chance * (1.0 - chance) * own * other);
                line[count] += (target - chance) * own;
            }
        }
        for (n, line) in system.iter_mut().enumerate() {
            line[n] += RIDGE;
            line[count] -= RIDGE * weights[n];
        }
        weights.iter_mut().zip(solve(system)).for_each(|(weight, change)| *weight += change);
    }
    weights
}

/// Gauss-Jordan elimination. A positive definite system needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for n in 0..system.len() {
        let pivot: Vec<_> = system[n].iter().map(|entry| entry / system[n][n]).collect();
        for line in &mut system {
            let factor = line[n];
            line.iter_mut().zip(&pivot).for_each(|(entry, part)| *entry -= factor * part);
        }
        system[n] = pivot;
    }
    system.iter().map(|line| line[system.len()]).collect()
}

#[test]
fn it_finds_the_weights_behind_its_targets() {
    let truth = [0.4, -1.2, 0.7];
    let features = (0..5000).map(|n| vec![1.0, f64::from(n % 7 - 3) / 2.0, f64::from(n % 11 - 5) / 3.0]);
    let rows: Vec<_> = features.map(|features| Row { target: logistic(&truth, &features), features }).collect();
    let found = regress(&rows);
    assert!(found.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.01), "{found:?}");
}
