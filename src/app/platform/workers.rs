//! The page's end of the Web Workers. Each starts at its first job, and again after a failure.

use std::{cell::RefCell, time::Duration};

use futures_channel::oneshot;
use js_sys::Uint8Array;
use leptos::prelude::set_timeout;
use nonet::{
    i18n::{Phrase, notices},
    jobs::{BUILD, Job, Reply, Request, Worker},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent};

/// Why a job was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerError {
    /// The worker did not load, or crashed.
    Failed,
    /// It did not answer in time.
    Silent,
    /// It is of another build than the page.
    Outdated,
}

impl WorkerError {
    /// What to tell the player.
    pub const fn message(self) -> Phrase {
        match self {
            Self::Failed => notices::WORKER_FAILED,
            Self::Silent => notices::WORKER_SILENT,
            Self::Outdated => notices::WORKER_OUTDATED,
        }
    }
}

type Answer = Result<Vec<u8>, WorkerError>;

#[derive(Default)]
struct Connection {
    worker: Option<web_sys::Worker>,
    is_ready: bool,
    last_number: u32,
    waiting: Vec<Waiting>,
}

struct Waiting {
    number: u32,
    request: Vec<u8>,
    answer: oneshot::Sender<Answer>,
}

thread_local! {
    static CONNECTIONS: [RefCell<Connection>; 2] = Default::default();
}

/// Has `job` done in its worker.
pub async fn run<J: Job>(job: J) -> Result<J::Output, WorkerError> {
    let answer = send(J::WORKER, &|number| Request::encode(number, &job));
    let output = answer.await.unwrap_or(Err(WorkerError::Failed))?;
    Reply::output::<J>(&output).ok_or(WorkerError::Failed)
}

fn send(kind: Worker, encode: &dyn Fn(u32) -> Vec<u8>) -> oneshot::Receiver<Answer> {
    let (answer, receiver) = oneshot::channel();
    let number = with_connection(kind, |connection| {
        connection.last_number += 1;
        let number = connection.last_number;
        let waiting = Waiting { number, request: encode(number), answer };
        if connection.is_ready {
            connection.post(&waiting);
        }
        connection.waiting.push(waiting);
        connection.worker = connection.worker.take().or_else(|| start(kind));
        if connection.worker.is_none() {
            connection.fail(WorkerError::Failed);
        }
        number
    });
    let give_up = move |connection: &mut Connection| {
        if connection.waiting.iter().any(|waiting| waiting.number == number) {
            connection.fail(WorkerError::Silent);
        }
    };
    set_timeout(move || with_connection(kind, give_up), patience(kind));
    receiver
}

/// Long enough to download the worker on a poor connection.
const fn patience(kind: Worker) -> Duration {
    Duration::from_secs(match kind {
        Worker::Generator => 10,
        Worker::Assistant => 30,
    })
}

fn start(kind: Worker) -> Option<web_sys::Worker> {
    let script = match kind {
        Worker::Generator => "generator-worker_loader.js",
        Worker::Assistant => "assistant-worker_loader.js",
    };
    let worker = web_sys::Worker::new(script).ok()?;
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        let bytes = Uint8Array::new(&message.data()).to_vec();
        with_connection(kind, |connection| connection.receive(&bytes));
    });
    let on_error = Closure::<dyn Fn(Event)>::new(move |error: Event| {
        // The player is told, so it is no uncaught error of the page.
        error.prevent_default();
        with_connection(kind, |connection| connection.fail(WorkerError::Failed));
    });
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    Some(worker)
}

fn with_connection<T>(kind: Worker, act: impl FnOnce(&mut Connection) -> T) -> T {
    CONNECTIONS.with(|connections| act(&mut connections[kind as usize].borrow_mut()))
}

impl Connection {
    fn post(&self, waiting: &Waiting) {
        // A request that is not sent is given up on as unanswered.
        self.worker.as_ref().map(|it| it.post_message(&Uint8Array::from(&waiting.request[..])));
    }

    fn receive(&mut self, bytes: &[u8]) {
        match Reply::decode(bytes) {
            Some(Reply::Ready(BUILD)) => {
                self.is_ready = true;
                self.waiting.iter().for_each(|waiting| self.post(waiting));
            }
            Some(Reply::Ready(_)) => self.fail(WorkerError::Outdated),
            Some(Reply::Done(number, output)) => {
                if let Some(place) = self.waiting.iter().position(|it| it.number == number) {
                    let answer = output.map(Vec::from).ok_or(WorkerError::Failed);
                    let _ = self.waiting.remove(place).answer.send(answer);
                }
            }
            None => self.fail(WorkerError::Failed),
        }
    }

    fn fail(&mut self, error: WorkerError) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.is_ready = false;
        for waiting in self.waiting.drain(..) {
            let _ = waiting.answer.send(Err(error));
        }
    }
}
