//! The page's end of one worker. Jobs queue here, so that a cancelled one is never sent.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use nonet::workers::{BUILD, Reply, Worker};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent};

use super::WorkerError;
use crate::platform::device;

/// A running job can be stopped only with its worker. Most end sooner than a new one would start,
/// so a cancelled job is given this long.
const GRACE: Duration = Duration::from_millis(300);

/// A large job gets a millisecond more for so many of its bytes, which is enough on a slow phone.
const BYTES_A_MILLI: u32 = 500;

/// More than a [`Reply`] takes.
const REPLY_LENGTH: u32 = 128;

/// The worker's message, or why none came.
pub type Answer = Result<Uint8Array, WorkerError>;

thread_local! {
    static CONNECTIONS: RefCell<Vec<Connection>> = const { RefCell::new(Vec::new()) };
}

/// A job in a worker's queue. Dropping the ticket cancels the job.
pub struct Ticket {
    kind: Worker,
    answer: oneshot::Receiver<Answer>,
}

impl Ticket {
    pub fn new(kind: Worker, request: Uint8Array) -> Self {
        let (sender, answer) = oneshot::channel();
        with_connection(kind, |connection| {
            connection.queue.push_back((request, sender));
            connection.advance();
        });
        Self { kind, answer }
    }

    pub async fn answer(&mut self) -> Answer {
        (&mut self.answer).await.unwrap_or(Err(WorkerError::Failed))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.answer.close();
        with_connection(self.kind, Connection::notice_cancellation);
    }
}

struct Connection {
    kind: Worker,
    worker: Option<web_sys::Worker>,
    state: State,
    queue: VecDeque<(Uint8Array, oneshot::Sender<Answer>)>,
    /// Ends the present state, if that lasts too long.
    timer: Option<Timeout>,
    /// How much longer than others the last job may take.
    extra_time: Duration,
}

enum State {
    Stopped,
    Starting,
    Idle,
    /// Running a job whose answer goes here.
    Busy(oneshot::Sender<Answer>),
    /// Running a job that has been cancelled.
    Abandoned,
}

fn with_connection(kind: Worker, act: impl FnOnce(&mut Connection)) {
    CONNECTIONS.with_borrow_mut(|connections| {
        let place = connections.iter().position(|it| it.kind == kind).unwrap_or_else(|| {
            let (state, queue, extra_time) = (State::Stopped, VecDeque::new(), Duration::ZERO);
            connections.push(Connection {
                kind,
                worker: None,
                state,
                queue,
                timer: None,
                extra_time,
            });
            connections.len() - 1
        });
        act(&mut connections[place]);
    });
}

impl Connection {
    /// Starts the worker or the next job, if there is a job and the worker is free.
    fn advance(&mut self) {
        self.queue.retain(|(_, answer)| !answer.is_canceled());
        match (&self.state, &self.worker) {
            (State::Stopped, _) if !self.queue.is_empty() => self.start(),
            (State::Idle, Some(worker)) => {
                if let Some((request, answer)) = self.queue.pop_front() {
                    self.extra_time =
                        Duration::from_millis((request.length() / BYTES_A_MILLI).into());
                    // A request that cannot be sent times out like any other.
                    _ = worker.post_message_with_transfer(&request, &Array::of1(&request.buffer()));
                    self.enter(State::Busy(answer));
                }
            }
            _ => {}
        }
    }

    fn start(&mut self) {
        let kind = self.kind;
        let Ok(worker) = device::start_worker(kind.script()) else {
            return self.fail(WorkerError::Failed);
        };
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            let bytes = message.data().unchecked_into();
            with_connection(kind, |connection| connection.receive(bytes));
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |error: Event| {
            // The player is told, so it is no uncaught error of the page.
            error.prevent_default();
            with_connection(kind, |connection| connection.fail(WorkerError::Failed));
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.worker = Some(worker);
        self.enter(State::Starting);
    }

    fn receive(&mut self, message: Uint8Array) {
        match Reply::decode(&message.subarray(0, REPLY_LENGTH).to_vec()) {
            Some(Reply::Ready(BUILD) | Reply::Done | Reply::Refused) => {
                if let State::Busy(answer) = self.enter(State::Idle) {
                    let _ = answer.send(Ok(message));
                }
                self.advance();
            }
            Some(Reply::Ready(_)) => self.fail(WorkerError::Outdated),
            None => self.fail(WorkerError::Failed),
        }
    }

    fn notice_cancellation(&mut self) {
        if matches!(&self.state, State::Busy(answer) if answer.is_canceled()) {
            self.enter(State::Abandoned);
        }
    }

    fn time_out(&mut self) {
        if matches!(self.state, State::Abandoned) {
            self.stop();
            self.advance();
        } else {
            self.fail(WorkerError::Silent);
        }
    }

    /// Stops the worker, and fails every job that it had or was to get.
    fn fail(&mut self, error: WorkerError) {
        if let State::Busy(answer) = self.stop() {
            let _ = answer.send(Err(error));
        }
        for (_, answer) in self.queue.drain(..) {
            let _ = answer.send(Err(error));
        }
    }

    /// Returns the state that the worker was in.
    fn stop(&mut self) -> State {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.enter(State::Stopped)
    }

    /// Moves to `state` and sets its time limit. Returns the state before.
    fn enter(&mut self, state: State) -> State {
        let limit = match state {
            State::Stopped | State::Idle => None,
            State::Starting => Some(self.kind.timeout()),
            State::Busy(_) => Some(self.kind.timeout() + self.extra_time),
            State::Abandoned => Some(GRACE),
        };
        let kind = self.kind;
        let time_out = move || with_connection(kind, Self::time_out);
        self.timer = limit.map(|limit| Timeout::new(limit.as_millis() as u32, time_out));
        std::mem::replace(&mut self.state, state)
    }
}
