//! Finds the breaks that the search starts from.

fn main() -> std::process::ExitCode {
    ghostball::tools::run(ghostball::tools::fit_breaks)
}
