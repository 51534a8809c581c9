//! The one way to ask a Web Worker. Each starts at its first job, and again after a failure.

mod connection;
mod file;

use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use nonet::workers::{Job, Reply, request};

pub use nonet::controller::WorkerError;

use self::connection::Ticket;
pub use self::file::{Lines, run_on_file};

/// Has `job` done in its worker. Dropping the future cancels it.
pub async fn run<J: Job>(job: &J) -> Result<J::Output, WorkerError> {
    ticket(job).answer().await.and_then(decode::<J>)
}

fn ticket<J: Job>(job: &J) -> Ticket {
    Ticket::new(J::WORKER, request(job)[..].into())
}

fn decode<J: Job>(message: Uint8Array) -> Result<J::Output, WorkerError> {
    Reply::output::<J>(&message.to_vec()).ok_or(WorkerError::Failed)
}

/// A place for one job at a time, so that no late answer can arrive.
///
/// Its job is cancelled by the next one, by [`cancel`](Self::cancel), or when the component that
/// made it goes.
#[derive(Clone, Copy)]
pub struct JobSlot(StoredValue<Owner>);

impl JobSlot {
    pub fn new() -> Self {
        Self(StoredValue::new(Owner::new()))
    }

    /// Has `job` done in its worker, and then calls `on_answer`.
    pub fn ask<J: Job + 'static>(
        self,
        job: &J,
        on_answer: impl FnOnce(Result<J::Output, WorkerError>) + 'static,
    ) {
        self.wait(ticket(job), Box::new(move |message| on_answer(message.and_then(decode::<J>))));
    }

    pub fn cancel(self) {
        if let Some(owner) = self.0.try_get_value() {
            owner.cleanup();
        }
    }

    fn wait(self, mut ticket: Ticket, on_message: Box<dyn FnOnce(connection::Answer)>) {
        let task = async move {
            let answer = ticket.answer().await;
            untrack(|| on_message(answer));
        };
        if let Some(owner) = self.0.try_get_value() {
            // Cleaning up drops the earlier task, and with it that task's ticket.
            owner.with_cleanup(|| spawn_local_scoped_with_cancellation(task));
        }
    }
}
