//! The puzzle in a link that has no encoding of its own: Nonet's `p`, or 81 cells anywhere.

use super::codes;
use crate::formats::{
    Cause, link,
    text::{
        cells::{Decoded, Draft},
        limits::NEARLY_A_PUZZLE,
        programs::{self, exchange},
        syntax::address,
    },
};

/// A `p` of no more digits is another site's number for a page, not our cells cut short.
const LONGEST_NUMBER: usize = 24;

/// Reads an address that is already [decoded](address::decoded).
pub fn read(address: &str) -> Decoded {
    let ours = address::parameter(address, "p").unwrap_or_default();
    if let Some(code) = codes::in_link(&ours) {
        return code;
    }
    let mut parts = address.split(['/', '?', '&', '#', '=', ':', ';', ',']);
    let is_long = parts.clone().any(|part| part.len() >= NEARLY_A_PUZZLE);
    if let Some(variant) = programs::variant_in_address(address).filter(|_| is_long) {
        return Err(Cause::Variant(variant));
    }
    let is_cells = ours.len() > LONGEST_NUMBER && !ours.contains(char::is_alphabetic);
    if is_cells {
        return link::read(&ours).map(Draft::from);
    }
    let givens = parts.find_map(|part| link::leading_cells(part).ok());
    let decoded = givens.map(|givens| Ok(givens.into())).or_else(|| exchange::read(address));
    decoded.unwrap_or(Err(Cause::UnsupportedLink))
}
