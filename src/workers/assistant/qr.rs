//! The share dialog's job.

use serde::{Deserialize, Serialize};

use crate::formats::QrDrawing;
use crate::workers::{Job, Worker};

/// Draws a link as a QR code.
#[derive(Serialize, Deserialize)]
pub struct DrawQr(pub String);

impl Job for DrawQr {
    /// `None` for a link of thousands of characters.
    type Output = Option<QrDrawing>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<QrDrawing> {
        QrDrawing::of(&self.0)
    }
}
