//! A job on a whole file. Neither the file nor the bulk of the answer enters the page's memory.

use js_sys::{Array, Uint8Array};
use nonet::workers::{Job, Reply, request_head};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::{WorkerError, connection::Ticket};

/// More than a message has before the bytes of its output.
const HEAD_LENGTH: u32 = 16;

/// Text in a worker's answer, which is copied a line at a time.
#[derive(Clone)]
pub struct Lines(Uint8Array);

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let end = u32::try_from(self.0.unchecked_ref::<Array>().index_of(&b'\n'.into(), 0)).ok()?;
        let line = self.0.subarray(0, end).to_vec();
        self.0 = self.0.subarray(end + 1, self.0.length());
        String::from_utf8(line).ok()
    }
}

/// Runs the job that is the bytes of `file`, and whose output is lines of text and then a `T`.
/// There is no answer if the file cannot be read.
pub async fn run_on_file<J: Job<Output = (serde_bytes::ByteBuf, T)>, T: DeserializeOwned>(
    file: &File,
) -> Option<Result<(Lines, T), WorkerError>> {
    let head = Uint8Array::from(&request_head::<J>(file.size() as usize)[..]);
    let request = Blob::new_with_blob_sequence(&Array::of2(&head, file)).ok()?;
    let request = Uint8Array::new(&JsFuture::from(request.array_buffer()).await.ok()?);
    let split = |message: Uint8Array| {
        let lines = Reply::leading_bytes(&message.subarray(0, HEAD_LENGTH).to_vec())?;
        let (start, end) = (lines.start as u32, lines.end as u32);
        let rest = postcard::from_bytes(&message.subarray(end, message.length()).to_vec()).ok()?;
        Some((Lines(message.subarray(start, end)), rest))
    };
    let answer = Ticket::new(J::WORKER, request).answer().await;
    Some(answer.and_then(|message| split(message).ok_or(WorkerError::Failed)))
}
