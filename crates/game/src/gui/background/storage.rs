//! The data folder. Files are written off the frame's thread, one at a time and in order.

use std::{
    collections::VecDeque,
    panic::Location,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::Job;
use crate::{formats::Problem, platform::files};

type Write = Box<dyn FnOnce() -> Outcome + Send>;
/// How a write has gone, and the place in the code that asked for it.
type Outcome = (&'static Location<'static>, Result<(), Problem>);

/// Dropping it finishes the writes that are waiting, so that quitting loses none.
#[derive(Resource)]
pub struct Storage {
    folder: Option<PathBuf>,
    queue: Arc<Queue>,
}

#[derive(Default)]
struct Queue {
    waiting: Mutex<VecDeque<Write>>,
    /// Held by whoever is writing.
    turn: Mutex<()>,
    outcomes: Mutex<Vec<Outcome>>,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue {
    fn flush(&self) {
        let _turn = locked(&self.turn);
        for write in std::iter::from_fn(|| locked(&self.waiting).pop_front()) {
            let outcome = write();
            locked(&self.outcomes).push(outcome);
        }
    }
}

impl Storage {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, queue: default() }
    }

    /// A file or folder within the data folder, if the machine has one.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(name))
    }

    #[track_caller]
    pub fn write(&self, write: impl FnOnce() -> Result<(), Problem> + Send + 'static) {
        let place = Location::caller();
        locked(&self.queue.waiting).push_back(Box::new(move || (place, write())));
        let queue = Arc::clone(&self.queue);
        IoTaskPool::get().spawn(async move { queue.flush() }).detach();
    }

    /// Starts `work` once everything before it has been written.
    pub fn then<T: Default + Send + 'static>(&self, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Job<T> {
        self.then_with(Vec::new, work)
    }

    /// The same for work that reads saved games. A browser loads only those that it `needs`.
    pub fn then_with<T: Default + Send + 'static>(
        &self,
        needs: impl FnOnce() -> Vec<PathBuf> + Send + 'static,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Job<T> {
        let queue = Arc::clone(&self.queue);
        let ready = async move {
            queue.flush();
            files::load(needs).await;
        };
        Job::after(ready, work)
    }

    /// Waits for every write so far, so that a small file can be read at once.
    pub fn settle(&self) {
        self.queue.flush();
    }

    /// Of the writes that have ended since the last call.
    pub fn outcomes(&self) -> Vec<Outcome> {
        std::mem::take(&mut locked(&self.queue.outcomes))
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.queue.flush();
    }
}
