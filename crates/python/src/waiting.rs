//! Long work without the GIL, which Ctrl-C can stop. Python handles a signal only when it is asked to.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// `work` runs on this thread, and asks now and then whether to go on.
pub fn for_shares<T: Send>(py: Python, work: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send) -> PyResult<T> {
    py.detach(|| {
        let (mut signals, mut looked) = (Ok(()), Instant::now());
        let answer = work(&mut || {
            if looked.elapsed() > BETWEEN_LOOKS {
                (signals, looked) = (Python::attach(|py| py.check_signals()), Instant::now());
            }
            signals.is_ok()
        });
        signals.map(|()| answer)
    })
}

/// `work` runs on a thread for each core, while this one watches.
pub fn for_search<T: Send>(py: Python, work: impl FnOnce(&AtomicBool) -> T + Send) -> PyResult<T> {
    let (pool, cancel) = (pool(py)?, &AtomicBool::new(false));
    py.detach(|| {
        pool.in_place_scope(|scope| {
            let (sender, answers) = mpsc::channel();
            scope.spawn(move |_| _ = sender.send(work(cancel)));
            loop {
                match answers.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) => {}
                    answer => return answer.map_err(|_| PyRuntimeError::new_err("the search has failed")),
                }
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.store(true, Ordering::Relaxed))?;
            }
        })
    })
}

/// One for each process, since a fork has none of its parent's threads. The GIL keeps a fork from finding it locked.
fn pool(_: Python) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let (mut kept, process) = (POOL.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    if let Some((_, pool)) = kept.filter(|&(owner, _)| owner == process) {
        return Ok(pool);
    }
    let pool = ThreadPoolBuilder::new().build().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    Ok(kept.insert((process, Box::leak(Box::new(pool)))).1)
}
