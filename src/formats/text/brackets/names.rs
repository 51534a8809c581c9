//! What a key or a label says about the grid that it names.

use crate::engine::FEWEST_GIVENS;

const SOLUTION: [&str; 4] = ["solution", "solved", "answer", "expected"];
/// These hold a word for a solution, and mean something else.
const NO_SOLUTION: [&str; 3] = ["unsolved", "unanswered", "resolution"];
const WORK: [&str; 10] = [
    "current", "entries", "entered", "guess", "history", "player", "progress", "state", "undo",
    "user",
];
const START: [&str; 5] = ["given", "initial", "original", "start", "clue"];
const NOTES: [&str; 4] = ["candidate", "notes", "pencil", "possib"];

pub fn is_solution(name: &str) -> bool {
    has_any(name, &SOLUTION) && !has_any(name, &NO_SOLUTION)
}

/// Whether `text` names a solution, and has digits enough for a puzzle beside it. A lost bracket or
/// quote may hide that puzzle, and the solution must not stand in for it.
pub fn hides_a_puzzle(text: &str) -> bool {
    let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
    is_solution(text) && digits.count() >= 81 + FEWEST_GIVENS
}

/// Whether it names the player's digits.
pub fn is_work(name: &str) -> bool {
    has_any(name, &WORK) && !has_any(name, &START)
}

pub fn is_notes(name: &str) -> bool {
    has_any(name, &NOTES)
}

/// Whether `name` has one of `words`, in any case and with any underscores.
pub fn has_any(name: &str, words: &[&str]) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "");
    words.iter().any(|word| name.contains(word))
}
