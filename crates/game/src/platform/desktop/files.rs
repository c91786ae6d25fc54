//! The file system.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use web_time::SystemTime;

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".ghostball-draft-";

pub fn data_folder() -> io::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "ghostball");
    folders.map(|folders| folders.data_dir().to_owned()).ok_or_else(|| io::Error::other("there is no home folder"))
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether two names lead to one file, as they do where letter case does not count.
#[cfg(feature = "gui")]
pub fn are_same(first: &Path, second: &Path) -> bool {
    fs::canonicalize(first).ok() == fs::canonicalize(second).ok()
}

pub fn open(path: &Path) -> io::Result<fs::File> {
    fs::File::open(path)
}

/// Each file in `folder`, and when it was written.
pub fn list(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect()
}

/// Replaces or creates a file, and its folder. If it fails, what was there is untouched.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    clear_drafts(folder);
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, |name| fs::File::create_new(name))?;
    // The lock tells other copies that its writer lives. Where there are no locks, they clear nothing.
    _ = draft.as_file().lock();
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(earlier) = fs::metadata(path) {
        _ = draft.as_file().set_permissions(earlier.permissions());
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // So that the new name outlasts a power cut. Not every system can do this to a folder.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Makes a folder that the machine's other users cannot look into. On Windows the data folder is such already.
#[cfg(feature = "gui")]
pub fn keep_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// Removes what killed copies of the program were writing, at the first write in each folder.
fn clear_drafts(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        return;
    }
    let is_draft = |file: &Path| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT));
    for (written, draft) in list(folder).into_iter().filter(|(_, file)| is_draft(file)) {
        // One that is empty and new may be about to be locked.
        let is_begun = fs::metadata(&draft).is_ok_and(|found| found.len() > 0)
            || written.elapsed().is_ok_and(|age| age.as_secs() > 60);
        if is_begun && open(&draft).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = remove(&draft);
        }
    }
}

/// Where a file system keeps no such time, the file is merely listed as new.
#[cfg(feature = "gui")]
pub fn set_written(path: &Path, time: SystemTime) {
    _ = fs::File::options().write(true).open(path).and_then(|file| file.set_modified(time));
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

#[cfg(feature = "gui")]
pub type Lock = fs::File;

/// Keeps other copies of the program from `file` until it is dropped. The file itself is replaced
/// by each save, so the lock is on one beside it.
#[cfg(feature = "gui")]
pub fn lock(file: &Path) -> io::Result<Lock> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let lock = fs::File::create(file.with_extension("lock"))?;
    lock.lock().map(|()| lock)
}

/// Why writes that seemed to succeed have not been stored. Here each write says so itself.
#[cfg(feature = "gui")]
pub fn late_failure() -> Option<String> {
    None
}

/// Every file is at hand already.
#[cfg(feature = "gui")]
pub async fn load(_needs: impl FnOnce() -> Vec<PathBuf>) {}

#[cfg(feature = "gui")]
pub fn written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}
