//! Whole puzzles among the words of one line: 81 cells, a puzzle line, a link, a code or a saved
//! game.

use std::collections::BTreeSet;

use super::{
    codes, line,
    parts::Parts,
    rank::{Rank, has, rank},
    spread,
};
use crate::formats::{
    Cause,
    text::{
        cells::{
            Decoded, Draft, Mark, Reading,
            characters::{is_cell, is_padding, is_unspaced},
            is_later, pencil, position,
        },
        limits::NEARLY_A_PUZZLE,
        programs::{gnome_shared, opensudoku},
        rows::row::with_dashes_undone,
        syntax::address,
    },
};

/// A word with more letters is a hash or a token.
const MOST_SLIPS: usize = 3;

/// What `line` holds, or nothing if it has to be read as a row or as prose.
pub fn read(number: usize, line: &str) -> Vec<Reading> {
    if let Some(cells) = pencil::candidates(line) {
        return vec![Reading::Cells(number, Draft::from_candidates(cells))];
    }
    let (ruled, rest) = line::with_rules(line).unzip();
    let (whole_line, line) = (line, rest.as_deref().unwrap_or(line));
    let parts = Parts::of(line);
    let mut results = [ruled.unwrap_or_default(), gnome_shared::read(line)].concat();
    results.extend(parts.decoded.iter().cloned());
    let is_encoded = has(&results, Rank::Puzzle) || has(&results, Rank::BrokenPuzzle);
    let runs = parts.words.iter().flat_map(|word| word.split(|character| !is_in_run(character)));
    results.extend(runs.filter_map(from_run));
    results.extend(spread::in_quotes(line));
    results.extend(parts.words.iter().filter_map(|word| opensudoku::read(word)).map(Ok));
    let expects_a_code =
        !is_encoded && !results.iter().any(|it| it.as_ref().is_ok_and(|it| !it.is_full()));
    // Beside a puzzle or a solution, what looks like a damaged code is some other mark.
    let is_refusable = expects_a_code && !has(&results, Rank::Solution);
    results.extend(codes::among(&parts.words).into_iter().filter(|it| it.is_ok() || is_refusable));
    if results.iter().all(|result| rank(result) == Rank::Other)
        && let Some(reading) = line::small_board(number, line)
    {
        return vec![reading];
    }
    if has(&results, Rank::Puzzle) {
        results.extend(spread::puzzles(&without_runs(&parts)).into_iter().map(Ok));
        if parts.variant.is_none() && !has(&results, Rank::BrokenPuzzle) {
            let in_link = |link: &&str| spread::puzzles(&address::decoded(link));
            results.extend(parts.unread_links.iter().flat_map(in_link).map(Ok));
        }
    } else if line.len() >= 81 && !has(&results, Rank::BrokenPuzzle) {
        results.extend(from_spread(line, &parts, results.is_empty()));
    }

    // Only the best kind of find is kept: the rest of a line is the puzzle's source or solution.
    let best = results.iter().map(rank).min();
    results.retain(|result| Some(rank(result)) == best);
    if !is_list(whole_line, results.len()) {
        results = without_later_states(results);
    }
    if let [Ok(draft)] = &mut results[..] {
        position::add_hodoku_notes(draft, line);
    }
    results.into_iter().map(|result| Reading::of(number, result)).collect()
}

/// The last search, so that no puzzle is lost for its company. A line that is a grid by itself is
/// left to the reader of rows, unless something else was found in it.
fn from_spread(line: &str, parts: &Parts, is_alone: bool) -> Vec<Decoded> {
    let rest = without_runs(parts);
    let found = match spread::whole(if is_alone { line } else { &rest }) {
        Some(Ok(Draft { flaw: None, .. }) | Err(Cause::RowLength { .. })) if is_alone => {
            return Vec::new();
        }
        Some(Ok(draft)) if !draft.is_full() && draft.flaw.is_none() => vec![Ok(draft)],
        whole => match spread::in_parts(&address::decoded(line)) {
            drafts if !drafts.is_empty() => drafts.into_iter().map(Ok).collect(),
            _ => {
                let is_short = |it: &Cause| matches!(it, Cause::CellCount(..NEARLY_A_PUZZLE));
                let cause = whole.and_then(|it| it.map_or_else(Some, |draft| draft.flaw));
                let cause = cause.filter(|it| !is_alone && !is_short(it));
                Vec::from_iter(cause.or_else(|| spread::hidden(line)).map(Err))
            }
        },
    };
    let is_variant = |draft| parts.variant.map_or(Ok(draft), |it| Err(Cause::Variant(it)));
    found.into_iter().map(|it| it.and_then(is_variant)).collect()
}

/// What is left of a line once its links, its encodings and its runs of cells have been read.
fn without_runs(parts: &Parts) -> String {
    let pieces = parts.text.split_inclusive(|it| !is_in_run(it));
    pieces.filter(|piece| piece.len() < NEARLY_A_PUZZLE).collect()
}

/// Whether `line` is `count` puzzles and nothing else, some of them written twice.
fn is_list(line: &str, count: usize) -> bool {
    let words = || {
        line.split(|it| is_padding(it) || matches!(it, ',' | ';' | '|')).filter(|it| !it.is_empty())
    };
    count > 1 && words().count() == count && words().collect::<BTreeSet<_>>().len() < count
}

/// A record may have its puzzle again, as a link or with the player's digits.
fn without_later_states(results: Vec<Decoded>) -> Vec<Decoded> {
    let mut kept: Vec<Decoded> = Vec::new();
    for result in results {
        let earlier = result.as_ref().ok().and_then(|later| {
            let mut drafts = kept.iter_mut().flatten().filter(|it| it.flaw.is_none());
            let is_state =
                |it: &Draft| it.clues() == later.clues() || is_later(&later.clues(), &it.clues());
            Some((drafts.find(|it| is_state(it))?, later))
        });
        match earlier {
            Some((draft, later)) => {
                draft.progress = later.as_progress(&draft.clues(), &draft.progress);
            }
            None => kept.push(result),
        }
    }
    kept
}

pub fn is_only_a_link(line: &str) -> bool {
    let line = line.trim();
    address::is_link(line)
        && !line.contains(char::is_whitespace)
        && address::fields(line).count() == 1
}

/// Whether `line` has a puzzle in any of the forms that take one line.
pub fn has_puzzle(line: &str) -> bool {
    read(0, line).iter().any(Reading::is_puzzle)
        || spread::whole(line).is_some_and(|it| rank(&it) == Rank::Puzzle)
        || spread::hidden(line).is_some()
}

fn is_in_run(character: char) -> bool {
    is_cell(character) || character == '+' || character.is_alphanumeric() && !is_unspaced(character)
}

fn from_run(mut run: &str) -> Option<Decoded> {
    if run.len() < NEARLY_A_PUZZLE || !run.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if let Some(cells) = pencil::candidates(run) {
        return Some(Ok(Draft::from_candidates(cells)));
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
