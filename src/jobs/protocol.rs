//! Numbered requests and their replies, as postcard bytes.

use std::any::type_name;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Names this build. The page refuses a worker of another, whose messages it might misread.
pub const BUILD: &str = match option_env!("NONET_BUILD") {
    Some(build) => build,
    None => env!("CARGO_PKG_VERSION"),
};

/// The two workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// Has only what the first board needs, and is built for speed.
    Generator,
    /// Has everything else, and starts when it is first needed.
    Assistant,
}

/// Work for a worker. The page links only its data, never `run`.
pub trait Job: Serialize + DeserializeOwned {
    /// What comes back.
    type Output: Serialize + DeserializeOwned;

    /// The worker whose table has this job.
    const WORKER: Worker;

    /// Does the work.
    fn run(self) -> Self::Output;
}

/// A message to a worker.
#[derive(Serialize, Deserialize)]
pub struct Request<'a> {
    number: u32,
    job: &'a str,
    input: &'a [u8],
}

/// A message from a worker.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply<'a> {
    /// The worker of this build has started.
    Ready(&'a str),
    /// The request with this number gave this output, or could not be read.
    Done(u32, Option<&'a [u8]>),
}

impl Request<'_> {
    /// The bytes that ask for `job`.
    pub fn encode<J: Job>(number: u32, job: &J) -> Vec<u8> {
        to_bytes(&Request { number, job: name::<J>(), input: &to_bytes(job) })
    }
}

impl<'a> Reply<'a> {
    /// The reply as bytes.
    pub fn encode(&self) -> Vec<u8> {
        to_bytes(self)
    }

    /// The reply in `bytes`, if they are one.
    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// Reads the output that a [`Reply::Done`] carried.
    pub fn output<J: Job>(bytes: &[u8]) -> Option<J::Output> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A row in a worker's table of jobs.
pub struct Handler {
    job: &'static str,
    run: fn(&[u8]) -> Option<Vec<u8>>,
}

/// The row for `J`.
pub fn handler<J: Job>() -> Handler {
    let run = |input: &[u8]| Some(to_bytes(&postcard::from_bytes::<J>(input).ok()?.run()));
    Handler { job: name::<J>(), run }
}

/// The reply to `request`, if it is one.
pub fn answer(handlers: &[Handler], request: &[u8]) -> Option<Vec<u8>> {
    let Request { number, job, input } = postcard::from_bytes(request).ok()?;
    let output = handlers.iter().find(|it| it.job == job).and_then(|it| (it.run)(input));
    Some(Reply::Done(number, output.as_deref()).encode())
}

/// Type names may change with the compiler, but both ends are of one build.
fn name<J: Job>() -> &'static str {
    type_name::<J>()
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages are plain data")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Level,
        jobs::{Check, Generate},
    };

    #[test]
    fn a_request_is_answered_under_its_number() {
        let request = Request::encode(7, &Generate { level: Level::Easy, seed: 1 });
        let reply = answer(&[handler::<Check>(), handler::<Generate>()], &request).unwrap();
        let Some(Reply::Done(7, Some(output))) = Reply::decode(&reply) else { panic!() };
        assert_eq!(Reply::output::<Generate>(output), Some(crate::generate(Level::Easy, 1)));

        let refusal = answer(&[handler::<Check>()], &request).unwrap();
        assert_eq!(Reply::decode(&refusal), Some(Reply::Done(7, None)));
    }
}
