//! Puzzles as text: codes, links and their QR codes, and whatever people paste.

#[cfg(any(feature = "game", feature = "worker"))]
mod check;
mod code;
#[cfg(feature = "game")]
pub mod link;
#[cfg(feature = "game")]
mod listed;
#[cfg(feature = "game")]
mod progress;
#[cfg(feature = "game")]
mod qr;
#[cfg(any(feature = "game", feature = "worker"))]
mod refusal;
#[cfg(feature = "game")]
mod text;
#[cfg(any(feature = "game", feature = "worker"))]
mod variant;
#[cfg(feature = "game")]
mod variant_names;

pub use code::{Code, CodeError};
#[cfg(any(feature = "game", feature = "worker"))]
pub use {
    check::check,
    refusal::{Cause, Refusal},
    variant::Variant,
};
#[cfg(feature = "game")]
pub use {
    listed::Listed,
    progress::Progress,
    qr::QrDrawing,
    text::{APP_LIMIT, Found, FoundPosition, PositionError, PositionReader, Reader, read},
};
