//! Each line of the rules, as a test.

mod blackball;
#[allow(dead_code, reason = "the game's tests use the rest")]
mod builder;
mod double_hits;
mod eight_ball;
mod eight_ball_break;
mod equipment;
mod fine_print;
mod heyball;
mod nine_ball;
mod observing;
mod one_pocket;
mod pool;
mod races;
mod random_play;
mod reported;
mod rule_sets;
mod session;
mod six_red;
mod snooker;
mod snooker_fouls;
mod snooker_free_ball;
mod snooker_miss;
mod straight_pool;
mod ten_ball;
mod three_cushion;
