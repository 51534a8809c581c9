//! The modes and links of the expert tools.

pub use super::keys::notation::*;
use super::{Message, Phrase, common::place};
use crate::{
    engine::Candidate,
    game::{Link, LinkKind, input::PadMode},
};

/// The name of a mode.
pub const fn mode(mode: PadMode) -> Phrase {
    match mode {
        PadMode::Digits => DIGIT_MODE,
        PadMode::Corner => CORNER_MODE,
        PadMode::Notes => CENTRE_MODE,
        PadMode::Colours => COLOUR_MODE,
        PadMode::Links => LINK_MODE,
    }
}

/// A digit and its place.
pub fn candidate(Candidate { cell, digit }: Candidate) -> Message {
    digit_at(digit, place(cell))
}

/// A link's kind and its ends.
pub fn link(link: Link) -> Message {
    let [one, other] = link.ends().map(candidate);
    match link.kind() {
        LinkKind::Strong => strong_link(one, other),
        LinkKind::Weak => weak_link(one, other),
    }
}
