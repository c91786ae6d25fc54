//! How the game's own enums are spelt, in files and on the command line.

use crate::{
    ai::Level,
    coach::{Cause, Grade},
    play::{Figure, Goal, Rung, Seat},
    practice::course::Skill,
};

ghostball_rules::by_name!(Level: "player", Seat: "player", Grade: "grade", Cause: "cause", Rung: "opponent", Figure: "figure");
ghostball_rules::by_name!(Goal: "goal", Skill: "skill");
