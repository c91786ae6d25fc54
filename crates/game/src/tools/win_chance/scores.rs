//! How well stated chances agree with results.

use std::fmt;

const BINS: usize = 10;

#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    stated: f64,
    actual: f64,
}

#[derive(Default)]
pub struct Scores {
    bins: [Bin; BINS],
    pub log_loss: f64,
    pub brier: f64,
}

impl Scores {
    /// From pairs of a stated chance and a result.
    pub fn of(pairs: impl Iterator<Item = (f64, f64)>) -> Self {
        let mut scores = Self::default();
        for (stated, actual) in pairs {
            let bin = &mut scores.bins[((stated * BINS as f64) as usize).min(BINS - 1)];
            *bin = Bin { count: bin.count + 1.0, stated: bin.stated + stated, actual: bin.actual + actual };
            scores.log_loss -= actual * libm::log(stated) + (1.0 - actual) * libm::log(1.0 - stated);
            scores.brier += (stated - actual) * (stated - actual);
        }
        let count: f64 = scores.bins.iter().map(|bin| bin.count).sum();
        Self { log_loss: scores.log_loss / count, brier: scores.brier / count, ..scores }
    }

    fn filled(&self) -> impl Iterator<Item = &Bin> {
        self.bins.iter().filter(|bin| bin.count > 0.0)
    }

    /// Between stated and actual. Every bin counts the same, however few positions it has.
    pub fn mean_gap(&self) -> f64 {
        let gaps = self.filled().map(|bin| (bin.stated - bin.actual).abs() / bin.count);
        gaps.sum::<f64>() / self.filled().count() as f64
    }

    pub fn table(&self) -> String {
        let line = |&Bin { count, stated, actual }: &Bin| {
            format!(
                "{count:6} positions: stated {:4.1}%, won {:4.1}%\n",
                100.0 * stated / count,
                100.0 * actual / count
            )
        };
        self.filled().map(line).collect()
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { log_loss, brier, .. } = self;
        write!(formatter, "mean gap {:.1} points, log loss {log_loss:.4}, Brier {brier:.4}", 100.0 * self.mean_gap())
    }
}

#[test]
fn a_thin_bin_counts_as_much_as_a_full_one() {
    let scores = Scores::of([(0.25, 0.0), (0.25, 0.0), (0.25, 0.0), (0.25, 1.0), (0.8, 1.0)].into_iter());
    assert!((scores.mean_gap() - 0.1).abs() < 1e-12);
    assert!((scores.brier - 0.158).abs() < 1e-12);
    assert!((scores.log_loss - 0.4945).abs() < 1e-4);
}
