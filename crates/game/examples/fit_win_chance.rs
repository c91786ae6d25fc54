//! Fits the win chance to games between the levels, and prints a line of `src/ai/weights.json`.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::fit_win_chance)
}
