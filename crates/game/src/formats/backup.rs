//! All of the data folder as one file, and adding such a file to what is there.

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Serialize};
use web_time::UNIX_EPOCH;

use super::{
    MOST_BYTES, Problem, Source, Version, folder, layouts, presets, profile,
    settings::{self, Settings},
    shelf::Shelf,
    store, text,
};
use crate::{career::Profile, platform::files};

const MOST_BACKUP_BYTES: usize = 1 << 30;
/// How every backup begins.
const START: &str = r#"{"backup":"#;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BackupFile<'a> {
    backup: Version,
    #[serde(borrow)]
    files: Vec<Packed<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Packed<'a> {
    /// Within the data folder, with `/` after a folder.
    path: String,
    /// Milliseconds from 1970. Saved games are listed by it.
    written: u64,
    /// Through zlib and Base64, so that even a damaged file is kept as it is.
    #[serde(borrow)]
    bytes: Cow<'a, str>,
}

fn shelves(folder: &Path) -> [Shelf; 7] {
    let games = |extension| Shelf { folder: folder.join(folder::GAMES), extension };
    [
        games("json"),
        games(super::tournament::EXTENSION),
        games(super::knockout::EXTENSION),
        presets::shelf(folder),
        layouts::shelf(folder),
        super::course::shelf(folder),
        super::tickets::shelf(folder),
    ]
}

const LOOSE_FILES: [&str; 3] = [settings::FILE, profile::FILES[0], layouts::FREE_TABLE];

pub fn write(folder: &Path, to: &Path) -> Result<(), Problem> {
    let loose = files::list(folder).into_iter().filter(|(_, file)| LOOSE_FILES.iter().any(|name| file.ends_with(name)));
    let shelved = shelves(folder).into_iter().flat_map(|shelf| folder::files_in(&shelf.folder, shelf.extension));
    let pack = |(written, file): (web_time::SystemTime, PathBuf)| -> io::Result<Packed> {
        let mut packed = Vec::new();
        ZlibEncoder::new(files::open(&file)?, Compression::new(3)).read_to_end(&mut packed)?;
        let parts = file.strip_prefix(folder).unwrap_or(&file).iter().map(|part| part.to_string_lossy());
        Ok(Packed {
            path: Vec::from_iter(parts).join("/"),
            written: written.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64,
            bytes: BASE64.encode(packed).into(),
        })
    };
    let bytes = || {
        let files = loose.chain(shelved).map(pack).collect::<io::Result<_>>()?;
        let bytes = serde_json::to_vec(&BackupFile { backup: Version, files })?;
        if bytes.len() > MOST_BACKUP_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    };
    store::write_whole(to, &bytes().map_err(|error| store::unwritable(to, &error))?)
}

pub fn is_backup(file: &Path) -> bool {
    let mut start = [0; START.len()];
    files::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == START.as_bytes()
}

/// What a backup has brought. The window holds the settings and the profile, so those are for it to merge.
#[derive(Default)]
pub struct Restored {
    /// The games, layouts and presets that were not here.
    pub added: usize,
    pub settings: Option<Settings>,
    pub profile: Profile,
    /// Why each file that could not be restored was not.
    pub problems: Vec<Problem>,
}

/// Adds to `folder` whatever it lacks. A file that differs from its namesake goes beside it.
pub fn restore(file: &Path, folder: &Path) -> Result<Restored, Problem> {
    let name = file.display().to_string();
    let fault = |cause: String| Problem::new("", cause).at(&name, None);
    let mut bytes = Vec::new();
    let read = files::open(file).and_then(|file| file.take(MOST_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| text::unreadable(&name, &error))? > MOST_BACKUP_BYTES {
        return Err(fault("is larger than the limit of 1 GiB".into()));
    }
    let backup: BackupFile = serde_json::from_slice(&bytes).map_err(|error| match is_backup(file) {
        true => fault(format!("is a backup that is damaged, cut short or too new: {error}")),
        false => fault("is not a backup of Ghostball".into()),
    })?;
    let mut restored = Restored::default();
    for packed in &backup.files {
        let problem = restored.take_in(packed, folder).err();
        restored.problems.extend(problem);
    }
    Ok(restored)
}

impl Restored {
    fn take_in(&mut self, Packed { path, written, bytes }: &Packed, folder: &Path) -> Result<(), Problem> {
        let fault = |cause: &str| Problem::new("", cause).at(&ghostball_rules::names::shorten(path), None);
        let (packed, mut bytes) = (BASE64.decode(&**bytes).map_err(|_| fault("is damaged"))?, Vec::new());
        let unpacked = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        if unpacked.map_err(|_| fault("is damaged"))? > MOST_BYTES {
            return Err(fault("is larger than the limit of 16 MiB"));
        }
        let mut wanted = folder.join(path);
        match &**path {
            settings::FILE => {
                return Settings::parse(Source::new(path, Cursor::new(bytes))).map(|read| self.settings = Some(read));
            }
            _ if path == profile::FILES[0] => {
                let text = Source::new(path, Cursor::new(bytes)).read()?;
                return Profile::parse(path, &text).map(|read| self.profile = read);
            }
            layouts::FREE_TABLE if store::read_whole(&wanted).is_ok_and(|found| found == bytes) => return Ok(()),
            layouts::FREE_TABLE if !files::exists(&wanted) => {
                return store::write_whole(&wanted, &bytes).map(|()| self.added += 1);
            }
            layouts::FREE_TABLE => wanted = layouts::shelf(folder).file_like("Free table (2)"),
            _ if is_shelved(&wanted, folder) => {}
            _ => return Err(fault("is not one of the data folder's files")),
        }
        if let Some(seats) = wanted.parent().filter(|&parent| parent == super::tickets::shelf(folder).folder) {
            files::keep_private(seats).map_err(|error| store::unwritable(seats, &error))?;
        }
        let (file, is_new) = folder::add_once(&wanted, &bytes)?;
        if is_new {
            files::set_written(&file, UNIX_EPOCH + Duration::from_millis(*written));
            self.added += 1;
        }
        Ok(())
    }
}

/// A backup may come from anyone, so its paths lead nowhere else.
fn is_shelved(file: &Path, folder: &Path) -> bool {
    let is_plain = file.file_name().and_then(|name| name.to_str()).is_some_and(|name| !name.contains(['\\', ':']));
    let holds = |shelf: &Shelf| {
        file.parent() == Some(&shelf.folder) && file.extension().is_some_and(|found| found == shelf.extension)
    };
    is_plain && shelves(folder).iter().any(holds)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(path, bytes)| store::write_whole(&folder.path().join(path), bytes).unwrap());
        folder
    }

    #[test]
    fn restoring_adds_what_is_missing_once_with_its_date_and_changes_nothing() {
        let files: [(_, &[u8]); 4] = [
            ("games/a.json", b"\xff damaged"),
            ("presets/a.toml", b"old"),
            ("layouts/a.json", b"1"),
            ("practice.json", b"2"),
        ];
        let (old, new) = (folder_with(&files), folder_with(&[("presets/a.toml", b"new"), ("practice.json", b"3")]));
        let (backup, then) = (old.path().join("backup.json"), UNIX_EPOCH + Duration::from_secs(1_000_000));
        files::set_written(&old.path().join("games/a.json"), then);
        write(old.path(), &backup).unwrap();
        assert_eq!([(); 2].map(|()| restore(&backup, new.path()).unwrap().added), [4, 0]);

        let beside: [(_, &[u8]); 2] = [("presets/a %282%29.toml", b"old"), ("layouts/Free table %282%29.json", b"2")];
        let own: [(_, &[u8]); 2] = [("presets/a.toml", b"new"), ("practice.json", b"3")];
        for (path, bytes) in [files[0], files[2]].into_iter().chain(beside).chain(own) {
            assert_eq!(fs::read(new.path().join(path)).unwrap(), bytes, "{path}");
        }
        assert_eq!(files::list(&new.path().join("games"))[0].0, then);
    }

    #[test]
    fn a_backup_writes_only_within_the_data_folder_and_a_cut_one_writes_nothing() {
        let (old, home) = (folder_with(&[("games/a.json", b"1")]), tempfile::tempdir().unwrap());
        let (backup, new) = (old.path().join("backup.json"), home.path().join("data"));
        write(old.path(), &backup).unwrap();
        let text = fs::read_to_string(&backup).unwrap();
        let outside = home.path().join("games/a.json").display().to_string().replace('\\', "/");
        for path in ["../a.json", "games/../../a.json", &outside, "games/a.sh", "games/b/a.json", "games/c:a.json"] {
            fs::write(&backup, text.replace("games/a.json", path)).unwrap();
            assert_eq!(restore(&backup, &new).unwrap().problems.len(), 1, "{path}");
        }
        for (text, cause) in [(&text[..text.len() - 5], "cut short"), ("{}", "not a backup")] {
            fs::write(&backup, text).unwrap();
            assert!(restore(&backup, &new).err().unwrap().cause.contains(cause));
        }
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
