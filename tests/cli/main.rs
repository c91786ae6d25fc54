//! The binary from outside, through the commands that need no window.

mod bad_input;
mod bench;
#[cfg(unix)]
mod bots;
mod completions;
mod fit;
mod limits;
mod matches;
mod measured;
mod online;
mod outputs;
mod pinball;
mod pipes;
mod puzzles;
mod racks;
mod records;
mod referee;
mod render;
mod review;
mod saved_files;
mod simulate;
mod suggest;
mod support;
mod terminal;
mod threads;
mod tournament;
mod trajectories;
