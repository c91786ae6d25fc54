//! Fits the win chance to the records in a folder, and prints what `src/coach/weights.json` holds.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::fit_win_chance)
}
