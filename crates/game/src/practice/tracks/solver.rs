//! Least squares, in the form that both the strokes and the constants need.

use std::cell::RefCell;

use levenberg_marquardt::{LeastSquaresProblem, LevenbergMarquardt};
use nalgebra::{DMatrix, DVector, Dyn, storage::Owned};

/// The step of a finite difference, in the units of [`Squares`].
pub const NUDGE: f64 = 1e-6;

/// A sum of squares over an offset from some starting point. Each part of the offset is scaled
/// so that 1 is a fair first step. `None` gives up.
pub trait Squares {
    fn residuals(&mut self, offset: &[f64]) -> Option<DVector<f64>>;

    /// The Jacobian at `offset`, which gave `residuals`.
    fn slopes(&mut self, offset: &[f64], residuals: &DVector<f64>) -> Option<DMatrix<f64>>;
}

/// The best offset found, and its sum of squares. It stops at a step that gains less than the
/// share `least_gain`, or after about 30 steps.
pub fn minimise(squares: &mut impl Squares, unknowns: usize, least_gain: f64) -> (DVector<f64>, f64) {
    let offset = DVector::zeros(unknowns);
    let residuals = squares.residuals(offset.as_slice());
    let solver = LevenbergMarquardt::new().with_ftol(least_gain).with_xtol(1e-4).with_scale_diag(false);
    let solver = solver.with_stepbound(1.0).with_patience(30_usize.div_ceil(unknowns + 1));
    let (end, _) = solver.minimize(Adapter { squares: RefCell::new(squares), offset, residuals });
    (end.offset, end.residuals.map_or(f64::INFINITY, |residuals| residuals.norm_squared()))
}

struct Adapter<'a, S> {
    /// The library asks for slopes through a shared reference, and they need the engine.
    squares: RefCell<&'a mut S>,
    offset: DVector<f64>,
    residuals: Option<DVector<f64>>,
}

impl<S: Squares> LeastSquaresProblem<f64, Dyn, Dyn> for Adapter<'_, S> {
    type ResidualStorage = Owned<f64, Dyn>;
    type JacobianStorage = Owned<f64, Dyn, Dyn>;
    type ParameterStorage = Owned<f64, Dyn>;

    fn set_params(&mut self, offset: &DVector<f64>) {
        self.offset.copy_from(offset);
        self.residuals = self.squares.get_mut().residuals(offset.as_slice());
    }

    fn params(&self) -> DVector<f64> {
        self.offset.clone()
    }

    fn residuals(&self) -> Option<DVector<f64>> {
        self.residuals.clone()
    }

    fn jacobian(&self) -> Option<DMatrix<f64>> {
        self.squares.borrow_mut().slopes(self.offset.as_slice(), self.residuals.as_ref()?)
    }
}
