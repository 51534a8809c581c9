//! Links as people paste them: often without a scheme, or inside another link.

use std::borrow::Cow;

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;

pub fn is_link(word: &str) -> bool {
    let has_query = word.contains("/?") && word.contains('=');
    has_query
        || word.starts_with("www.")
        || ["://", "?p=", "?bd="].iter().any(|it| word.contains(it))
}

/// `text` without a page's `&amp;` and without percent-encoding, of which a mail service's
/// redirection adds a second layer.
pub fn decoded(text: &str) -> String {
    let text = decode_html_entities(text);
    let once = percent_decode_str(&text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().replace('…', "...")
}

/// The names and values in every query and fragment of `address`.
pub fn parameters(address: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    address.split(['?', '#']).skip(1).flat_map(|query| form_urlencoded::parse(query.as_bytes()))
}

/// The first value of the parameter `name`.
pub fn parameter<'a>(address: &'a str, name: &str) -> Option<Cow<'a, str>> {
    parameters(address).find_map(|(key, value)| (key == name).then_some(value))
}
