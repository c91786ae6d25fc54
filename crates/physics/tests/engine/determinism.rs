//! The same scene gives the same bits.

use ghostball_physics::Simulation;

use crate::{audit::GAME_LIMIT, random};

/// FNV-1a over the time, place and speed of every event.
fn fingerprint(simulation: &Simulation) -> u64 {
    let numbers = simulation.events().iter().flat_map(|event| {
        [event.ball as f64, event.time, event.position.x, event.position.y, event.position.z, event.speed]
    });
    let bytes = numbers.flat_map(f64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn breaks() -> u64 {
    (0..100).fold(0, |hash: u64, seed| {
        let mut simulation = random::break_shot(seed).start();
        simulation.run(GAME_LIMIT).unwrap();
        hash.rotate_left(1) ^ fingerprint(&simulation)
    })
}

/// Any change to the physics changes this, and with it the outcome of recorded games.
#[test]
fn a_hundred_breaks_have_their_pinned_hash() {
    assert_eq!(breaks(), 0x6b6c7f1728fa9b19);
}

#[test]
fn many_threads_get_the_same_bits() {
    let alone = breaks();
    std::thread::scope(|scope| {
        for thread in [(); 4].map(|_| scope.spawn(breaks)) {
            assert_eq!(thread.join().unwrap(), alone);
        }
    });
}

#[test]
fn a_reused_simulation_keeps_nothing_from_its_last_shot() {
    for seed in 0..200 {
        let scene = random::break_shot(seed);
        let (mut fresh, mut reused) = (scene.start(), scene.start());
        reused.run(0.7).unwrap();
        reused.start(&scene.balls);
        fresh.run(GAME_LIMIT).unwrap();
        reused.run(GAME_LIMIT).unwrap();
        assert_eq!(fresh.events(), reused.events());
    }
}
