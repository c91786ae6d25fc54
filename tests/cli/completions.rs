//! Scripts for shells.

use crate::support::*;

#[test]
fn each_shell_is_taught_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        let script = ghostball(&format!("completions {shell}")).text();
        assert!(["ghostball", "simulate", "replay", "budget"].iter().all(|word| script.contains(word)), "{shell}");
    }
    ghostball("completions dos").refused(&["dos", "bash"]);
}

#[test]
fn the_names_that_an_option_takes_are_completed() {
    let script = ghostball("completions bash").text();
    let lists =
        ["8-ball 9-ball heyball", "pool-9ft pool-8ft", "every eight none", "beginner casual", "stop draw follow"];
    for names in lists {
        assert!(script.contains(names), "{names}");
    }
}
