//! Counts how the champion's runs from the break end, and how plainly it plays.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::count_lost_racks)
}
