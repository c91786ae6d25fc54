//! The files that `web/files.js` keeps.

use std::{
    io::{self, Cursor, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

mod page {
    use super::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        #[wasm_bindgen(js_name = dataFolder)]
        pub fn data_folder() -> String;
        #[wasm_bindgen(js_name = loadGames)]
        pub async fn fetch(paths: Vec<String>);
        pub fn paths() -> Vec<String>;
        /// Milliseconds from 1970.
        pub fn written(path: &str) -> Option<f64>;
        pub fn read(path: &str) -> Option<Vec<u8>>;
        pub fn write(path: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = setWritten)]
        pub fn set_written(path: &str, time: f64);
        pub fn rename(from: &str, to: &str) -> bool;
        pub fn remove(path: &str) -> bool;
        #[wasm_bindgen(js_name = takeFailure)]
        pub fn take_failure() -> Option<String>;
    }
}

/// Saved games are too many to keep in memory, so one can be opened only just after this.
pub async fn load(needs: impl FnOnce() -> Vec<PathBuf>) {
    page::fetch(needs().iter().map(|file| file.to_string_lossy().into_owned()).collect()).await;
}

fn found(is_found: bool) -> io::Result<()> {
    if is_found { Ok(()) } else { Err(ErrorKind::NotFound.into()) }
}

pub fn data_folder() -> io::Result<PathBuf> {
    Ok(page::data_folder().into())
}

pub fn exists(path: &Path) -> bool {
    page::written(&path.to_string_lossy()).is_some()
}

pub fn are_same(first: &Path, second: &Path) -> bool {
    first == second
}

pub fn open(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    page::read(&path.to_string_lossy()).map(Cursor::new).ok_or(ErrorKind::NotFound.into())
}

pub fn list(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let inside = page::paths().into_iter().filter(|path| Path::new(path).parent() == Some(folder));
    inside.filter_map(|path| Some((written(path.as_ref())?, path.into()))).collect()
}

pub fn written(path: &Path) -> Option<SystemTime> {
    Some(UNIX_EPOCH + Duration::from_millis(page::written(&path.to_string_lossy())? as u64))
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes);
    Ok(())
}

pub fn set_written(path: &Path, time: SystemTime) {
    page::set_written(&path.to_string_lossy(), time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64);
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    found(page::rename(&from.to_string_lossy(), &to.to_string_lossy()))
}

pub fn remove(path: &Path) -> io::Result<()> {
    found(page::remove(&path.to_string_lossy()))
}

/// Nothing runs between a page's read and its write, and other tabs' changes arrive outside both.
pub struct Lock;

pub fn lock(_file: &Path) -> io::Result<Lock> {
    Ok(Lock)
}

pub fn late_failure() -> Option<String> {
    page::take_failure()
}

/// No other site can read the store.
pub fn keep_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}
