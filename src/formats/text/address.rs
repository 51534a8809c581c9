//! The puzzle in a link that has no encoding of its own: Nonet's `p`, or 81 cells anywhere.

use super::{
    codes,
    draft::Draft,
    limits::NEARLY_A_PUZZLE,
    programs::{Decoded, exchange},
};
use crate::formats::{Cause, Variant, link};

/// A `p` of no more digits is another site's number for a page, not our cells cut short.
const LONGEST_NUMBER: usize = 24;

pub fn is_link(word: &str) -> bool {
    let has_query = word.contains("/?") && word.contains('=');
    has_query
        || word.starts_with("www.")
        || ["://", "?p=", "?bd="].iter().any(|it| word.contains(it))
}

/// `text` without percent-encoding. A mail service's redirection adds a second layer of it.
pub fn decoded(text: &str) -> String {
    link::percent_decoded(&link::percent_decoded(text)).replace('…', "...")
}

/// Reads an address that is already [`decoded`].
pub fn read(address: &str) -> Decoded {
    let mut parameters = address.split(['?', '&', '#']).skip(1);
    let ours = parameters.find_map(|parameter| parameter.strip_prefix("p=")).unwrap_or_default();
    if let Some(code) = codes::in_link(ours) {
        return code;
    }
    let mut parts = address.split(['/', '?', '&', '#', '=', ':', ';', ',']);
    let is_long = parts.clone().any(|part| part.len() >= NEARLY_A_PUZZLE);
    if let Some(variant) = variant(address).filter(|_| is_long) {
        return Err(Cause::Variant(variant));
    }
    let is_cells = ours.len() > LONGEST_NUMBER && !ours.contains(char::is_alphabetic);
    if is_cells {
        return link::read(ours).map(Draft::from);
    }
    let givens = parts.find_map(|part| link::leading_cells(part).ok());
    let decoded = givens.map(|givens| Ok(givens.into())).or_else(|| exchange::read(address));
    decoded.unwrap_or(Err(Cause::UnsupportedLink))
}

/// The variant that the page or a parameter is named after. The site's name tells nothing, as a
/// site for one variant has classic puzzles too.
pub fn variant(address: &str) -> Option<Variant> {
    let address = address.rsplit("://").next()?;
    let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let in_path = |page: &str| Variant::named(page.split('.').next()?);
    let in_query = |parameter: &str| match parameter.split_once('=') {
        Some((name, "1" | "true")) => Variant::named(name),
        Some((key, kind)) => Variant::of_setting(key, kind),
        None => parameter.split('/').find_map(in_path),
    };
    path.split('/')
        .skip(1)
        .find_map(in_path)
        .or_else(|| query.split(['?', '&', '#']).find_map(in_query))
}
