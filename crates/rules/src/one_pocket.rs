//! One-pocket: eight balls in your own corner at the foot of the table.

use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Facts, Fields, Foul, Progress, Prompt, Reason, Rules, Ruling, Shot, Side, Stage, Standing,
    State, pool, random::Random, straight_pool,
};

/// Each side's. The table is the same either way round, so the breaker has nothing to gain by choosing.
const POCKETS: [usize; 2] = [2, 3];
/// Twice pool's usual, since long bouts of safety are the game.
const IDLE_LIMIT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnePocket {
    /// One below 0 is the balls that the player owes.
    pub scores: [i32; 2],
    /// Each player's fouls in a row.
    pub fouls: [u32; 2],
    /// The balls that are down and count for nobody. They come back when the inning ends.
    pub to_spot: u32,
}

impl Rules for OnePocket {
    fn balls(&self) -> BallSet {
        BallSet::NUMBERED | BallId::CUE
    }

    fn has_hard_break(&self) -> bool {
        false
    }

    fn takes_points_away(&self) -> bool {
        true
    }

    fn hand_area(&self) -> Area {
        Area::Kitchen
    }

    fn own_pocket(&self, side: Side) -> Option<usize> {
        Some(POCKETS[side.index()])
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        straight_pool::rack(state, None, random);
        state.ball_in_hand = Some(Area::Kitchen);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        state.object_balls()
    }

    fn prompt(&self, _state: &State) -> Prompt {
        Prompt::default()
    }

    fn judge(&mut self, state: &State, _shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let (own, other, down) = (state.shooter, state.shooter.other(), facts.down() - BallId::CUE);
        // The break needs a rail too.
        let no_rail = (facts.pocketed | facts.to_rails).is_empty().then_some(Foul::NoRail);
        let (foul, is_scratch) = (pool::foul(state, state.object_balls(), facts).or(no_rail), facts.down() != down);
        let counting = |side: Side, counts: bool| -> BallSet {
            down.iter().filter(|&ball| counts && facts.pocket_of(ball) == Some(POCKETS[side.index()])).collect()
        };
        let (made, given) = (counting(own, foul.is_none()), counting(other, !is_scratch));

        let credited = self.credited();
        self.scores[own.index()] += made.len() as i32 - i32::from(foul.is_some());
        self.scores[other.index()] += given.len() as i32;
        self.to_spot += down.len() as u32 + credited - self.credited();
        self.fouls[own.index()] = if foul.is_some() { self.fouls[own.index()] + 1 } else { 0 };

        ruling.reasons.extend(match (foul, facts.first_pocketed(made)) {
            (Some(foul), _) => vec![Reason::Foul(foul), Reason::Deducted(1)],
            (None, Some(ball)) => vec![Reason::Made(ball), Reason::Scored(made.len() as u32)],
            (None, None) => vec![facts.first_pocketed(down - given).map_or(Reason::Missed, Reason::DidNotCount)],
        });
        ruling.reasons.extend(given.iter().map(Reason::GaveAway));
        if let Some(winner) = [own, other].into_iter().find(|side| self.scores[side.index()] >= Self::BALLS_TO_WIN) {
            ruling.next.stage = Stage::Won(winner);
        } else if self.fouls[own.index()] >= pool::FOULS_TO_LOSE {
            ruling.reasons.push(Reason::ThreeFouls);
            ruling.next.stage = Stage::Won(other);
        } else if made.is_empty() || ruling.next.object_balls().is_empty() {
            self.spot_balls(down - made - given, ruling);
            if made.is_empty() {
                ruling.next.pass_turn();
            }
            if ruling.next.object_balls().is_empty() {
                // Only in a scene that has too few balls for anyone to get eight.
                ruling.next.stage = Stage::Won(Side::leading(self.scores).unwrap_or(own));
            } else if is_scratch {
                ruling.next.give_ball_in_hand(Area::Kitchen);
                pool::bring_a_ball_out(ruling);
            }
        }
    }

    fn standing(&self, _state: &State, side: Side) -> Standing {
        let (score, target) = (Some(self.scores[side.index()]), Some(Self::BALLS_TO_WIN.cast_unsigned()));
        Standing { score, target, fouls: self.fouls[side.index()], ..Standing::default() }
    }

    fn progress(&self, _state: &State) -> Progress {
        Progress { to_spot: self.to_spot, ..Progress::default() }
    }

    fn idle_limit(&self) -> Option<u32> {
        Some(IDLE_LIMIT)
    }

    fn fields(&mut self) -> Fields<'_> {
        let Self { scores, fouls, to_spot } = self;
        Fields { scores: Some(scores), fouls: Some(fouls), to_spot: Some(to_spot), ..Fields::default() }
    }
}

impl OnePocket {
    pub const BALLS_TO_WIN: i32 = 8;

    /// The balls that lie to somebody's credit.
    fn credited(&self) -> u32 {
        self.scores.iter().map(|score| score.max(&0).cast_unsigned()).sum()
    }

    /// One ball is as good as another, so those that have just `strayed` go first, and then any that is down.
    fn spot_balls(&mut self, strayed: BallSet, ruling: &mut Ruling) {
        let others = BallSet::NUMBERED - ruling.next.layout.up() - strayed;
        let count = std::mem::take(&mut self.to_spot) as usize;
        strayed.iter().chain(others.iter()).take(count).for_each(|ball| pool::spot(ruling, ball));
    }
}
