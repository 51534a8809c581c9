use leptos::{prelude::*, task::spawn_local};
use nonet::jobs::Job;

use crate::platform::workers::{self, WorkerError};

/// Where an [`Errand`] stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Idle,
    Waiting,
    Failed(WorkerError),
    Done,
}

/// A job in a worker, as signals. Only the answer to the latest request is kept.
pub struct Errand<T: 'static> {
    answer: RwSignal<Option<T>>,
    progress: RwSignal<Progress>,
    requests: StoredValue<u32>,
    request: Callback<Self>,
}

impl<T> Clone for Errand<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Errand<T> {}

impl<T: Send + Sync> Errand<T> {
    /// An errand that waits for [`send`](Self::send). `job` says what to do then, if anything.
    pub fn new<J: Job<Output = T> + 'static>(
        job: impl Fn() -> Option<J> + Send + Sync + 'static,
    ) -> Self {
        let request = Callback::new(move |errand: Self| {
            let job = job();
            let request = errand.begin(job.as_ref().map_or(Progress::Idle, |_| Progress::Waiting));
            if let Some(job) = job {
                spawn_local(async move { errand.finish(request, workers::run(job).await) });
            }
        });
        let (answer, progress) = (RwSignal::new(None), RwSignal::new(Progress::Idle));
        Self { answer, progress, requests: StoredValue::new(0), request }
    }

    /// Sends the job at once, and again whenever a signal that it reads changes.
    pub fn following(self) -> Self {
        Effect::new(move || self.request.run(self));
        self
    }

    /// Sends the job, in place of any earlier one.
    pub fn send(self) {
        untrack(|| self.request.run(self));
    }

    /// Forgets the answer, or the job that is on its way.
    pub fn cancel(self) {
        self.begin(Progress::Idle);
    }

    pub fn progress(self) -> Progress {
        self.progress.get()
    }

    /// Reads the answer, if it has come.
    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        self.answer.read().as_ref().map(read)
    }

    fn begin(self, progress: Progress) -> u32 {
        self.answer.maybe_update(|answer| answer.take().is_some());
        self.progress.set(progress);
        self.requests.update_value(|requests| *requests += 1);
        self.requests.get_value()
    }

    fn finish(self, request: u32, answer: Result<T, WorkerError>) {
        // The page that asked may have gone, and these signals with it.
        if self.requests.try_get_value() == Some(request) {
            self.progress
                .set(answer.as_ref().map_or_else(|&it| Progress::Failed(it), |_| Progress::Done));
            self.answer.set(answer.ok());
        }
    }
}
