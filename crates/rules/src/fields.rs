//! A game's own state, by the names that files and forms know it by. So they need not know the games.

use crate::{Group, Side, Variant};

/// A game lends those that it has.
#[derive(Default)]
pub struct Fields<'a> {
    /// The two groups, and who has the first.
    pub groups: Option<([Group; 2], &'a mut Option<Side>)>,
    pub scores: Option<&'a mut [i32; 2]>,
    pub fouls: Option<&'a mut [u32; 2]>,
    pub may_push_out: Option<&'a mut bool>,
    pub on_colour: Option<&'a mut bool>,
    pub free_ball: Option<&'a mut bool>,
    pub free_shot: Option<&'a mut bool>,
    pub turns_ended: Option<&'a mut u32>,
    pub to_spot: Option<&'a mut u32>,
    pub misses_called: Option<&'a mut u32>,
}

impl Variant {
    pub fn fields(&mut self) -> Fields<'_> {
        self.rules_mut().fields()
    }
}
