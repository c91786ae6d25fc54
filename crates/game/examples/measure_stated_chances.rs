//! Measures how often the champion's shots come off, against the chances that it states.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::measure_stated_chances)
}
