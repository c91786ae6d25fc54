//! Work done off the main thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    thread::{self, JoinHandle},
};

static UNCOLLECTED: AtomicUsize = AtomicUsize::new(0);

/// Whether the window should keep waking up to look for an answer.
pub fn any_pending() -> bool {
    UNCOLLECTED.load(Ordering::Relaxed) > 0
}

/// Dropping a job asks it to stop.
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Arc<AtomicBool>,
}

impl<T: Default + Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancel);
        UNCOLLECTED.fetch_add(1, Ordering::Relaxed);
        Self { thread: Some(thread::spawn(move || work(&flag))), cancel }
    }

    /// The answer, once, when it is ready. Work that panicked gives an empty one, so that nobody
    /// waits for ever.
    pub fn collect(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        UNCOLLECTED.fetch_sub(1, Ordering::Relaxed);
        Some(thread.join().unwrap_or_default())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        UNCOLLECTED.fetch_sub(usize::from(self.thread.is_some()), Ordering::Relaxed);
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
        self.asked.as_ref().is_some_and(|(_, job)| job.thread.is_some())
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

    fn settle(inquiry: &mut Recomputed<u32, u32>, question: u32) -> Option<u32> {
        loop {
            inquiry.ask(question, |divisor, _| Some(60 / divisor));
            if !inquiry.is_pending() {
                return inquiry.answer().copied();
            }
            thread::yield_now();
        }
    }

    #[test]
    fn work_that_panics_leaves_no_answer_and_the_next_question_is_answered() {
        let mut inquiry = Recomputed::default();
        assert_eq!([3, 0, 5].map(|question| settle(&mut inquiry, question)), [Some(20), None, Some(12)]);
    }
}
