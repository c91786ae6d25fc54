//! A pool game as two bare run-outs: the players pot their balls in order, each with a fixed chance, and
//! the turn passes at a miss. Every list of chances has at least one ball, and no chance is 0.

/// The shooter's chance of winning once the shot in hand has been made, or missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    pub made: f64,
    pub missed: f64,
}

/// Each player has balls of their own.
pub fn with_groups(mine: &[f64], theirs: &[f64]) -> Stakes {
    // The shooter's chances when shooting, by how many the opponent has potted. Working back from
    // the shooter's last ball, they start as certain.
    let mut shooting = vec![1.0; theirs.len()];
    let mut stakes = Stakes { made: 1.0, missed: 0.0 };
    for &own in mine.iter().rev() {
        let (made, mut waiting) = (shooting[0], 0.0);
        for (chance, &other) in shooting.iter_mut().zip(theirs).rev() {
            *chance = (own * *chance + (1.0 - own) * other * waiting) / (1.0 - (1.0 - own) * (1.0 - other));
            waiting = other * waiting + (1.0 - other) * *chance;
        }
        stakes = Stakes { made, missed: waiting };
    }
    stakes
}

/// Both are after the same balls, and the last one wins.
pub fn for_the_last(balls: &[f64]) -> Stakes {
    let shooting = |next: f64, &chance: &f64| (chance * next + 1.0 - chance) / (2.0 - chance);
    let made = balls[1..].iter().rev().fold(1.0, shooting);
    Stakes { made, missed: 1.0 - shooting(made, &balls[0]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_run_outs_come_out_as_by_hand() {
        // With one ball at even chances, whoever shoots first wins two times in three.
        let cases = [
            (for_the_last(&[0.5]), 1.0, 1.0 / 3.0),
            (for_the_last(&[0.5, 0.5]), 2.0 / 3.0, 4.0 / 9.0),
            (with_groups(&[0.5], &[0.5]), 1.0, 1.0 / 3.0),
            (with_groups(&[0.5, 0.5], &[0.5]), 2.0 / 3.0, 2.0 / 9.0),
            (with_groups(&[0.5], &[0.5, 0.5]), 1.0, 5.0 / 9.0),
        ];
        for (stakes, made, missed) in cases {
            assert!((stakes.made - made).abs() < 1e-12 && (stakes.missed - missed).abs() < 1e-12, "{stakes:?}");
        }
    }
}
