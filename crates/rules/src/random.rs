//! Seeded randomness. Each use draws from its own stream, so that none can disturb or foresee
//! another, whatever the number of threads.

use rand::{Rng, SeedableRng};

pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// What a stream of random numbers is for.
#[derive(Clone, Copy)]
pub enum Stream {
    Game,
    Rack,
    Thought,
    StrokeError,
    Doubt,
    Sight,
}

/// The seed of the `index`th stream of its kind under `seed`. It fits in 53 bits, so that any
/// JSON reader keeps it whole.
pub fn derive(seed: u64, stream: Stream, index: u64) -> u64 {
    let mix = |seed: u64, part: u64| Random::seed_from_u64(seed).next_u64() ^ part;
    mix(mix(mix(seed, stream as u64), index), 0) >> 11
}

pub fn generator(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
