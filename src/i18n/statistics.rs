//! A finished game in a list.

pub use super::keys::statistics::*;
use super::{Message, Phrase, dates};
use crate::game::{Date, Ending};

/// How it ended.
pub const fn ending(ending: Ending) -> Phrase {
    match ending {
        Ending::Record => RECORD,
        Ending::Won => WON,
        Ending::Lost => LOST,
        Ending::Abandoned => ABANDONED,
    }
}

/// When it was played, and any mistakes and hints.
pub fn details(date: Date, mistake_count: u32, hint_count: u32) -> Message {
    let details = [
        Some(dates::date(date)),
        (mistake_count > 0).then(|| mistakes(mistake_count)),
        (hint_count > 0).then(|| hints(hint_count)),
    ];
    detail_line(details.into_iter().flatten())
}
