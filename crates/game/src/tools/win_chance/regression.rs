//! Logistic regression by Newton's method.

use nalgebra::{DMatrix, DVector};

use crate::ai::model;

/// Pulls each weight toward 0, so that a feature that is rare or never varies gets little.
const RIDGE: f64 = 1.0;
const STEPS: usize = 6;

#[derive(Clone)]
pub struct Row {
    pub features: Vec<f64>,
    /// From 0 to 1.
    pub target: f64,
}

pub fn logistic(weights: &[f64], features: &[f64]) -> f64 {
    model::logistic(weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum())
}

pub fn regress(rows: &[Row]) -> Vec<f64> {
    let count = rows[0].features.len();
    let mut weights = DVector::zeros(count);
    for _ in 0..STEPS {
        let (mut hessian, mut gradient) = (DMatrix::identity(count, count) * RIDGE, &weights * -RIDGE);
        for Row { features, target } in rows {
            let (chance, features) = (logistic(weights.as_slice(), features), DVector::from_column_slice(features));
            hessian.ger(chance * (1.0 - chance), &features, &features, 1.0);
            gradient += features * (target - chance);
        }
        weights += hessian.cholesky().expect("the ridge keeps it positive definite").solve(&gradient);
    }
    weights.as_slice().to_vec()
}

#[test]
fn it_finds_the_weights_behind_its_targets() {
    let truth = [0.4, -1.2, 0.7];
    let features = (0..5000).map(|n| vec![1.0, f64::from(n % 7 - 3) / 2.0, f64::from(n % 11 - 5) / 3.0]);
    let rows: Vec<_> = features.map(|features| Row { target: logistic(&truth, &features), features }).collect();
    let found = regress(&rows);
    assert!(found.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.01), "{found:?}");
}
