//! Puzzles as text: codes, links and their QR codes, and whatever people paste.

#[cfg(feature = "game")]
mod check;
mod code;
#[cfg(feature = "game")]
pub mod link;
#[cfg(feature = "game")]
mod progress;
#[cfg(feature = "worker")]
mod qr;
#[cfg(feature = "game")]
mod refusal;
#[cfg(feature = "game")]
mod text;
#[cfg(feature = "game")]
mod variant;

pub use code::{Code, CodeError};
#[cfg(feature = "worker")]
pub use qr::QrDrawing;
#[cfg(feature = "game")]
pub use {
    check::{Listed, check},
    progress::Progress,
    refusal::{Cause, Refusal},
    text::{APP_LIMIT, Found, FoundPosition, PositionError, PositionReader, Reader, read},
    variant::Variant,
};
