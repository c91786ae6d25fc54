//! Work done off the main thread.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready},
};

/// One for each kind of job, so that a long review does not hold up the AI's next shot.
const THREADS: usize = 8;

static UNCOLLECTED: AtomicUsize = AtomicUsize::new(0);

pub fn task_pools() -> TaskPoolPlugin {
    let mut options = TaskPoolOptions::default();
    (options.async_compute.min_threads, options.async_compute.max_threads) = (THREADS, THREADS);
    // They sleep for most of the time, so they take no core from the renderer's pool.
    options.compute.min_threads = bevy::tasks::available_parallelism().div_ceil(2);
    TaskPoolPlugin { task_pool_options: options }
}

/// Whether the window should keep waking up to look for an answer.
pub fn has_pending_jobs() -> bool {
    UNCOLLECTED.load(Ordering::Relaxed) > 0
}

/// Dropping a job asks it to stop.
pub struct Job<T> {
    task: Option<Task<T>>,
    cancel: Arc<AtomicBool>,
}

impl<T: Default + Send + 'static> Job<T> {
    /// Work that panics gives an empty answer, so that nobody waits for ever.
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancel);
        let mut job = Self::awaiting(async move { catch_unwind(AssertUnwindSafe(|| work(&flag))).unwrap_or_default() });
        job.cancel = cancel;
        job
    }

    pub fn awaiting(answer: impl Future<Output = T> + Send + 'static) -> Self {
        UNCOLLECTED.fetch_add(1, Ordering::Relaxed);
        Self { task: Some(AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(answer)), cancel: Arc::default() }
    }

    /// The answer, once, when it is ready.
    pub fn collect(&mut self) -> Option<T> {
        let answer = check_ready(self.task.as_mut()?)?;
        self.task = None;
        UNCOLLECTED.fetch_sub(1, Ordering::Relaxed);
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        UNCOLLECTED.fetch_sub(usize::from(self.task.is_some()), Ordering::Relaxed);
    }
}

/// The answer to a question that may change while it is being worked on.
pub struct Recomputed<Question, Answer> {
    asked: Option<(Question, Job<Option<Answer>>)>,
    answer: Option<Answer>,
}

impl<Question, Answer> Default for Recomputed<Question, Answer> {
    fn default() -> Self {
        Self { asked: None, answer: None }
    }
}

impl<Question: Clone + PartialEq + Send + 'static, Answer: Send + 'static> Recomputed<Question, Answer> {
    /// Takes in an answer that has arrived, and starts `work` if `question` is a new one. Until
    /// that is answered, the answer to the question before stands.
    pub fn ask(&mut self, question: Question, work: fn(Question, &AtomicBool) -> Option<Answer>) {
        if let Some(answer) = self.asked.as_mut().and_then(|(_, job)| job.collect()) {
            self.answer = answer;
        }
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != question) {
            self.asked = Some((question.clone(), Job::start(move |cancel| work(question, cancel))));
        }
    }

    pub fn is_pending(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, job)| job.task.is_some())
    }

    /// The latest answer, which may be to an earlier question.
    pub fn latest(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The answer to the present question.
    pub fn answer(&self) -> Option<&Answer> {
        self.latest().filter(|_| !self.is_pending())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settle(quotient: &mut Recomputed<u32, u32>, question: u32) -> Option<u32> {
        loop {
            quotient.ask(question, |divisor, _| Some(60 / divisor));
            if !quotient.is_pending() {
                return quotient.answer().copied();
            }
            std::thread::yield_now();
        }
    }

    #[test]
    fn work_that_panics_leaves_no_answer_and_the_next_question_is_answered() {
        let mut quotient = Recomputed::default();
        assert_eq!([3, 0, 5].map(|question| settle(&mut quotient, question)), [Some(20), None, Some(12)]);
    }
}
