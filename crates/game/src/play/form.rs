//! A player's form: how often each kind of shot comes off.

use std::{collections::BTreeMap, iter::Sum};

use ghostball_physics::{Error, Model};
use ghostball_rules::{Declaration, Reason, Side, Stage, State, Turn};
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::Record;
use crate::ai::{Computer, Gauge, Level, direct_pots, estimator::Estimator};

/// In table lengths, from the cue ball by way of the ball to the pocket: the longest short pot and medium one.
const LENGTHS: [f64; 2] = [0.5, 0.8];
/// The cosines of 15° and 40°: the thinnest straight pot and angled one.
const CUTS: [f64; 2] = [0.966, 0.766];
/// A good shot is a direct pot that a club player makes this often.
const GOOD_SHOT: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    /// Made, of those tried. The next six count only direct ones.
    Pots,
    ShortPots,
    MediumPots,
    LongPots,
    StraightPots,
    AngledPots,
    ThinPots,
    /// Of the shots in a game without pockets.
    Points,
    /// Pots that left a good shot, of those that kept the table.
    Position,
    /// Those that left the opponent no good shot, of the shots meant for no pocket.
    Safeties,
    /// Of all shots.
    Fouls,
    /// Of the pots made.
    Banks,
}

/// So many, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a count and a total, in square brackets")]
pub struct Share(pub u32, pub u32);

impl Share {
    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(self.1.max(1))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form(BTreeMap<Figure, Share>);

impl Form {
    /// That of `side` in a game with standard physics. Breaks count only for fouls.
    pub fn of(record: &Record, side: Side) -> Result<Self, Error> {
        Self::of_turns(record, |before, _| before.shooter == side)
    }

    /// That of the turns that are `wanted`.
    pub fn of_turns(record: &Record, wanted: impl Fn(&State, &Turn) -> bool) -> Result<Self, Error> {
        let (start, mut form) = (&record.start, Self::default());
        let (constants, noise) = (start.table.constants(Model::Realistic), Computer::new(Level::Club).noise_in(start));
        let estimator = Estimator::new(start, &constants, noise, &mut Gauge::default())?;
        for (index, (before, turn)) in record.history().enumerate().filter(|(_, (before, turn))| wanted(before, turn)) {
            let next = record.turns.get(index + 1).filter(|next| record.author(next).is_human());
            for (figure, is_so) in figures(before, turn, next, &estimator) {
                form.add(figure, Share(is_so.into(), 1));
            }
        }
        Ok(form)
    }

    /// It saturates, since a file may hold any count.
    fn add(&mut self, figure: Figure, Share(count, total): Share) {
        let share = self.0.entry(figure).or_default();
        *share = Share(share.0.saturating_add(count.min(total)), share.1.saturating_add(total));
    }

    pub fn get(&self, figure: Figure) -> Share {
        self.0.get(&figure).copied().unwrap_or_default()
    }

    /// The safeties that were tried, of all shots.
    pub fn caution(&self) -> Share {
        Share(self.get(Figure::Safeties).1, self.get(Figure::Fouls).1)
    }

    /// What has gone wrong most often, and how often.
    pub fn weakness(&self) -> Option<(Figure, u32)> {
        let failures = |(&figure, &Share(count, total)): (&Figure, &Share)| match figure {
            Figure::Pots | Figure::Banks => None,
            Figure::Fouls => Some((figure, count)),
            _ => Some((figure, total.saturating_sub(count))),
        };
        self.0.iter().filter_map(failures).filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count)
    }
}

impl<'a> Sum<&'a Form> for Form {
    fn sum<Forms: Iterator<Item = &'a Form>>(forms: Forms) -> Self {
        let mut sum = Self::default();
        forms.flat_map(|form| &form.0).for_each(|(&figure, &share)| sum.add(figure, share));
        sum
    }
}

/// The figures that `turn` counts toward, and whether it was one of each. `next` is the turn after it, if a human's.
fn figures(before: &State, turn: &Turn, next: Option<&Turn>, estimator: &Estimator) -> Vec<(Figure, bool)> {
    let Some(shot) = turn.shot().filter(|_| !before.is_in_lag()) else { return Vec::new() };
    let (after, is_made) = (&turn.after, turn.made_pot());
    let leaves_good_shot = || estimator.glance(after).best_chance() >= GOOD_SHOT;
    let mut figures = vec![(Figure::Fouls, turn.is_foul())];
    if !before.table.has_pockets() {
        figures.push((Figure::Points, turn.reasons.contains(&Reason::Scored(1))));
    } else if before.stage == Stage::Break || shot.declaration == Declaration::PushOut {
    } else if turn.pot.is_some() {
        figures.push((Figure::Pots, is_made));
        figures.extend(kinds(before, turn).into_iter().flatten().map(|kind| (kind, is_made)));
        figures.extend(is_made.then(|| (Figure::Banks, is_bank(before, turn))));
        // A human has no stroke error, and makes shots that are not good ones for a computer.
        let is_followed_up = next.is_some_and(Turn::made_pot);
        let goes_on = is_made && after.is_shot_for(before.shooter);
        figures.extend(goes_on.then(|| (Figure::Position, leaves_good_shot() || is_followed_up)));
    } else if after.shooter != before.shooter {
        figures.push((Figure::Safeties, !turn.is_foul() && !leaves_good_shot()));
    }
    figures
}

/// The length and the cut of the pot that `turn` was meant for, if it was a direct one.
fn kinds(before: &State, turn: &Turn) -> Option<[Figure; 2]> {
    let ((ball, pocket), cue) = (turn.pot?, turn.shot()?.place.or(before.cue_spot())?);
    let pot = direct_pots(before, cue).into_iter().find(|pot| (pot.ball, pot.pocket) == (ball, pocket))?;
    let length = LENGTHS.iter().filter(|&&longest| pot.length / before.table.size().x > longest).count();
    let cut = CUTS.iter().filter(|&&thinnest| pot.fullness < thinnest).count();
    Some([
        [Figure::ShortPots, Figure::MediumPots, Figure::LongPots][length],
        [Figure::StraightPots, Figure::AngledPots, Figure::ThinPots][cut],
    ])
}

fn is_bank(before: &State, turn: &Turn) -> bool {
    let (Some((ball, pocket)), Some(trajectory)) = (turn.pot, &turn.trajectory) else { return false };
    let mut own = trajectory.events.iter().filter(|event| trajectory.paths[event.ball].id == ball.name());
    own.any(|event| before.table.is_bank(event.kind, pocket))
}
