//! A remark after a row, whose letters and signs could pass for further cells.

use crate::{
    engine::FEWEST_GIVENS,
    formats::text::cells::characters::{LONG_DASH, is_cell, is_separator},
};

/// The most cells that a remark may seem to begin with, as `15 min` and `:-)` do.
const MOST_LOOK_ALIKES: usize = 3;

/// `text` up to its ninth cell, if a remark follows that.
pub fn without(text: &str) -> &str {
    let written = text.char_indices().filter(|&(_, it)| !is_separator(it));
    let Some((at, last)) = written.take_while(|&(_, it)| is_cell(it)).nth(8) else { return text };
    let (row, rest) = text.split_at(at + last.len_utf8());
    // The nine cells may as well be the number of a puzzle that follows.
    let has_puzzle = rest.matches(char::is_numeric).count() >= FEWEST_GIVENS;
    if !has_puzzle && is_remark(row, rest) { row } else { text }
}

fn is_remark(row: &str, rest: &str) -> bool {
    if rest.trim_start().starts_with(['(', '[']) {
        return !row.contains(['(', '[']) && cells(rest) < 9;
    }
    let is_sign = |character| !is_cell(character) && !is_separator(character);
    let word = rest.split_whitespace().find(|word| word.contains(is_sign));
    let before = word.and_then(|word| rest.split(word).next()).unwrap_or(rest);
    // One letter is the row's label, and a sign beside a digit is a slip in the row.
    let is_label = rest.trim_matches([' ', '\t', '|']).chars().count() == 1;
    let is_word = word.is_some_and(|word| {
        !(word.contains(char::is_numeric) || is_label && word.contains(char::is_alphabetic))
    });
    let is_dash = |it| matches!(it, '-' | LONG_DASH);
    let is_clear = match cells(before) {
        0 => is_word,
        // Nine cells written together are the whole row.
        1..=MOST_LOOK_ALIKES if !row.trim_start().contains(is_separator) => {
            is_word || !is_label && !rest.contains(char::is_alphanumeric)
        }
        _ => {
            is_word
                && !row.contains(is_dash)
                && before.chars().all(|it| is_dash(it) || is_separator(it))
        }
    };
    is_clear && rest.starts_with(char::is_whitespace)
}

fn cells(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}
