//! The player's own presets, as TOML files in the data folder.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{
    formats::{Problem, Version, store, tuning::PRESETS},
    play::Tuning,
};

/// Within the data folder.
pub const FOLDER: &str = "presets";

/// The names and files of the presets in `folder`.
pub fn list(folder: &Path) -> Vec<(String, PathBuf)> {
    let files = store::files_in(folder, "toml").into_iter();
    let mut presets: Vec<_> =
        files.filter_map(|(_, path)| Some((path.file_stem()?.to_str()?.to_owned(), path))).collect();
    presets.sort();
    presets
}

/// The file for a preset called `name`. A name is letters, digits, spaces, `-` and `_`, so it
/// cannot lead out of the folder, and is not that of a built-in preset, which would hide it.
pub fn file_for(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = name.trim();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    let is_free = PRESETS.iter().all(|(taken, _)| !taken.eq_ignore_ascii_case(name));
    (is_plain && is_free && (1..=60).contains(&name.chars().count())).then(|| folder.join(format!("{name}.toml")))
}

/// Writes a preset. A file there that cannot be read, such as a newer one, is not replaced.
pub fn save(file: &Path, tuning: &Tuning) -> Result<(), Problem> {
    #[derive(Serialize)]
    struct PresetFile<'a> {
        version: Version,
        #[serde(flatten)]
        tuning: &'a Tuning,
    }
    if file.exists() {
        Tuning::read(file)?;
    }
    store::write_toml(file, &PresetFile { version: Version, tuning })
}

/// What `--physics` names: a file, a built-in preset, or one of the player's own.
pub fn find(name: &Path) -> Result<Tuning, Problem> {
    let own = store::data_folder().ok().zip(name.to_str()).and_then(|(data, name)| file_for(&data.join(FOLDER), name));
    Tuning::find(own.as_deref().filter(|own| own.is_file() && !name.is_file()).unwrap_or(name))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_saved_preset_is_listed_and_reads_back() {
        let (folder, tuning) = (tempfile::tempdir().unwrap(), Tuning::preset("bar").unwrap());
        let file = file_for(folder.path(), " 我的 table ").unwrap();
        save(&file, &tuning).unwrap();
        assert_eq!(list(folder.path()), [("我的 table".to_owned(), file.clone())]);
        assert_eq!(find(&file).unwrap(), tuning);
    }

    #[test]
    fn a_name_cannot_steer_the_path() {
        for name in ["../up", "/root", "a/b", "a\\b", "..", "", "c:d", "Ideal"] {
            assert_eq!(file_for(Path::new("presets"), name), None, "{name}");
        }
    }

    #[test]
    fn a_newer_preset_is_not_written_over() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("mine.toml");
        fs::write(&file, "version = 2\n").unwrap();
        assert!(save(&file, &Tuning::default()).unwrap_err().to_string().contains("newer"));
        assert_eq!(fs::read_to_string(file).unwrap(), "version = 2\n");
    }
}
