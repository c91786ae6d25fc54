//! Measures the win chance on games that it was not fitted to.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::measure_win_chance)
}
