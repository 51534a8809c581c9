//! Whole puzzles among the words of one line: 81 cells, a link, a code or a saved game.

use super::{
    characters::{is_cell, is_padding},
    mark::{Draft, Mark},
    reading::Reading,
    row::with_dashes_undone,
};
use crate::{
    engine::{CellSet, Digit, Grid},
    formats::{Cause, Code, CodeError, link},
};

/// A word of so many cells was meant as a puzzle.
const NEARLY_A_PUZZLE: usize = 60;
/// A word with more letters is a hash or a token.
const MOST_SLIPS: usize = 3;
/// A link's `p` of no more characters than this is another site's page number, not our puzzle.
const LONGEST_PAGE_NUMBER: usize = 10;
/// A code is written in groups of so many symbols.
const CODE_GROUP: usize = 5;
/// More groups than any code has.
const MOST_CODE_GROUPS: usize = 13;
/// Fewer symbols than this are not tried as a code.
const FEWEST_CODE_SYMBOLS: usize = 20;
/// Text of this length is too long to be even a damaged code.
const TOO_LONG_FOR_A_CODE: usize = 90;
/// A damaged code has a letter next to a digit at least so often. Words and numbers do not.
const FEWEST_CHANGES: usize = 3;
/// So many whole groups mark a damaged code, even one that has lost its first letter.
const FEWEST_WHOLE_GROUPS: usize = 3;

/// What a line's finds are worth, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Puzzle,
    BrokenPuzzle,
    Solution,
    Other,
}

/// What `line` holds, or nothing if it has to be read as a row or as prose.
pub fn read(number: usize, line: &str) -> Vec<Reading> {
    let (links, words): (Vec<_>, Vec<_>) = line.split(is_padding).partition(|word| is_link(word));
    let mut results: Vec<_> = links.into_iter().map(from_link).collect();
    let runs = words.iter().flat_map(|word| word.split(|character| !is_in_run(character)));
    results.extend(runs.filter_map(from_run));
    results.extend(words.iter().filter_map(|word| from_saved_game(word)).map(Ok));
    if !results.iter().any(Result::is_ok) {
        results.extend(from_codes(&words));
    }

    // Only the best kind of find is kept: the rest of a line is the puzzle's source or solution.
    let rank = |result: &Result<Draft, Cause>| match result {
        Ok(draft) if draft.flaw.is_none() && draft.grid.filled() != CellSet::ALL => Rank::Puzzle,
        Ok(Draft { flaw: Some(_), .. }) | Err(Cause::CellCount(_) | Cause::Code(_)) => {
            Rank::BrokenPuzzle
        }
        Ok(_) => Rank::Solution,
        Err(_) => Rank::Other,
    };
    let best = results.iter().map(rank).min();
    results.retain(|result| Some(rank(result)) == best);
    let reading = |result| match result {
        Ok(draft) => Reading::Cells(number, draft),
        Err(cause @ Cause::UnsupportedLink) => Reading::Stray(cause.at(number)),
        Err(cause) => Reading::Refused(cause.at(number)),
    };
    results.into_iter().map(reading).collect()
}

pub fn is_only_a_link(line: &str) -> bool {
    is_link(line) && !line.trim().contains(char::is_whitespace)
}

fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("?p=")
}

fn from_link(address: &str) -> Result<Draft, Cause> {
    // Decoding first also finds our link inside a mail service's redirection.
    let address = link::percent_decoded(address).replace('…', "...");
    let mut parameters = address.split(['?', '&', '#']).skip(1);
    let ours = parameters.find_map(|parameter| parameter.strip_prefix("p="));
    if let Some(value) =
        ours.filter(|value| value.len() > LONGEST_PAGE_NUMBER || value.starts_with(['N', 'n']))
    {
        return link::read(value).map(Draft::from);
    }
    let mut parts = address.split(['/', '?', '&', '#', '=', ':', ';', ',']);
    let givens = parts.find_map(|part| link::leading_cells(part).ok());
    givens.map(Draft::from).ok_or(Cause::UnsupportedLink)
}

fn is_in_run(character: char) -> bool {
    is_cell(character) || character.is_alphanumeric() || character == '+'
}

fn from_run(mut run: &str) -> Option<Result<Draft, Cause>> {
    if run.len() < NEARLY_A_PUZZLE || !run.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut marks = Mark::each_of(run);
    // A full stop or the stars of bold type are cells only if the grid uses them as its blanks.
    for punctuation in ['.', '?', '*', '_', '-'] {
        let inside = run.trim_matches(punctuation);
        if marks.len() > 81 && !inside.contains(punctuation) {
            run = inside;
            marks = Mark::each_of(run);
        }
    }
    let slips = marks.iter().filter(|mark| mark.is_foreign()).count();
    match marks.len() {
        _ if slips > MOST_SLIPS => None,
        81 => Some(Ok(Draft::new(marks))),
        count => Some(with_dashes_undone(run, 81).ok_or(Cause::CellCount(count)).map(Draft::new)),
    }
}

/// OpenSudoku saves each cell as `digit|notes|1 if it is the player's|`, after a version.
fn from_saved_game(word: &str) -> Option<Draft> {
    let cells = word.rsplit([';', '=']).next()?.strip_suffix('|')?;
    let fields: Vec<&str> = cells.split('|').collect();
    let (cells, []) = fields.as_chunks() else { return None };
    let given = |[digit, _, editable]: &[&str; 3]| match (digit.parse().ok()?, *editable) {
        (digit @ 0..=9, "0") => Some(Digit::new(digit)),
        (0..=9, "1") => Some(None),
        _ => None,
    };
    let givens: Vec<_> = cells.iter().map(given).collect::<Option<_>>()?;
    (givens.len() == 81).then(|| Grid::from_fn(|cell| givens[cell.index()]).into())
}

/// The codes among `words`, also those whose hyphens have become spaces.
fn from_codes(words: &[&str]) -> Vec<Result<Draft, Cause>> {
    let is_break = |character: char| matches!(character, ':' | '=' | ',' | ';' | '/' | '|');
    let words: Vec<&str> = words
        .iter()
        .flat_map(|word| word.split(is_break))
        .map(|word| word.trim_matches(|character: char| !character.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    let mut results = Vec::new();
    let mut rest = words.as_slice();
    while !rest.is_empty() {
        let (result, used) = leading_code(rest);
        results.extend(result.map(|result| result.map(|code| code.givens().into())));
        rest = &rest[used..];
    }
    if results.iter().any(Result::is_ok) {
        results.retain(Result::is_ok);
    }
    results.dedup();
    results.into_iter().map(|result| result.map_err(Cause::from)).collect()
}

/// The code that `words` begin with, sound or not, and how many words to pass over.
fn leading_code(words: &[&str]) -> (Option<Result<Code, CodeError>>, usize) {
    let mut text = String::new();
    let mut damaged = None;
    for (index, word) in words.iter().take(MOST_CODE_GROUPS).enumerate() {
        text.push_str(word);
        text.push('-');
        let symbols = text.bytes().filter(u8::is_ascii_alphanumeric).count();
        if symbols >= FEWEST_CODE_SYMBOLS && (index == 0 || text.starts_with(['N', 'n'])) {
            match text.parse() {
                Err(CodeError::Damaged) => damaged = looks_like_a_code(&text).then_some(index + 1),
                result => return (Some(result), index + 1),
            }
        }
        if symbols % CODE_GROUP != 0 || symbols == 0 {
            break;
        }
    }
    damaged.map_or((None, 1), |used| (Some(Err(CodeError::Damaged)), used))
}

/// Whether `text` mixes letters and digits, and has a code's first letter or its groups of five.
fn looks_like_a_code(text: &str) -> bool {
    let groups: Vec<&str> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_mixed = |pair: &[u8]| {
        pair.iter().any(u8::is_ascii_digit) && pair.iter().any(u8::is_ascii_alphabetic)
    };
    let changes = text.as_bytes().windows(2).filter(|pair| is_mixed(pair)).count();
    let whole_groups = groups.iter().filter(|group| group.chars().count() == CODE_GROUP).count();
    changes >= FEWEST_CHANGES
        && text.len() < TOO_LONG_FOR_A_CODE
        && (whole_groups >= FEWEST_WHOLE_GROUPS
            || groups.len() == 1 && text.starts_with(['N', 'n']))
}
