//! The lines from an opening bracket to its match, which are held until they prove to be data.

use std::mem;

use super::{array, node::Node, parser::Parser, search};
use crate::formats::text::{draft::Draft, names, reading::Reading};

/// The most bytes that are kept of a passage. Past it, the finished entries are read and dropped.
const MOST_KEPT: usize = 4 * 1024 * 1024;

/// A line and its number.
pub type HeldLine = (usize, String);

/// What has become of some lines, in the order in which to take it.
#[derive(Default)]
pub struct Outcome {
    /// Lines that are ordinary text after all.
    pub before: Vec<HeldLine>,
    pub readings: Vec<Reading>,
    /// Whether these are the first readings of a passage of several lines.
    pub is_tall: bool,
    /// The line of prose that ended the passage.
    pub after: Option<HeldLine>,
    /// A line that is past the limit, and could not be read as data.
    pub too_long: Option<usize>,
}

#[derive(Default)]
pub struct Passage {
    parser: Parser,
    held: Vec<HeldLine>,
    /// How much text has come since the last entries were read, be it held or not.
    bytes: usize,
    /// The last line that came in parts, and so cannot be held.
    long_line: Option<usize>,
    /// Whether some of it has been read as data, so that it is too late to hand lines back.
    is_data: bool,
    has_puzzle: bool,
}

impl Passage {
    pub fn is_open(&self) -> bool {
        self.parser.is_open() || self.long_line.is_some()
    }

    /// Whether `text` begins a passage or goes on with one.
    pub fn takes(&self, text: &str) -> bool {
        self.is_open() || text.bytes().any(|byte| matches!(byte, b'[' | b'{' | b'('))
    }

    pub fn read_line(&mut self, number: usize, text: &str) -> Outcome {
        self.parser.feed(number, text);
        self.parser.end_line();
        let is_puzzle = |word: &String| !search::in_text(number, word).is_empty();
        let has_bare_puzzle = self.parser.long_words().iter().any(is_puzzle)
            || self.parser.is_in_parentheses() && is_spread_puzzle(number, text);
        if has_bare_puzzle || self.parser.is_prose() || self.parser.is_too_deep() {
            return self.end_before(Some((number, text.to_owned())));
        }
        if !self.is_data {
            self.held.push((number, text.to_owned()));
            self.bytes += size_of::<HeldLine>() + text.len();
        }
        if self.parser.is_open() { self.keep_within_limit() } else { self.end() }
    }

    /// Reads a part of a line that is past the limit for text.
    pub fn read_part(&mut self, number: usize, text: &str, is_last: bool) -> Outcome {
        self.long_line = Some(number);
        self.bytes += text.len();
        self.parser.feed(number, text);
        if is_last {
            self.parser.end_line();
        }
        let mut outcome = match self.parser.is_open() {
            _ if self.parser.is_too_deep() => self.end(),
            true => self.keep_within_limit(),
            false if is_last => return self.end(),
            false => self.read_finished(),
        };
        if self.long_line.is_none() {
            outcome.too_long = Some(number);
        }
        outcome
    }

    /// Ends the passage, whether its brackets have closed or not.
    pub fn end(&mut self) -> Outcome {
        self.end_before(None)
    }

    fn keep_within_limit(&mut self) -> Outcome {
        let is_over = self.parser.weight() + self.bytes > MOST_KEPT;
        if is_over { self.read_finished() } else { Outcome::default() }
    }

    fn read_finished(&mut self) -> Outcome {
        let mut readings = Vec::new();
        for node in self.parser.take_finished() {
            let found = search::find(&node);
            self.is_data |= !found.is_empty();
            // Their puzzles may be too far ahead to wait for.
            let is_solution = |it: &Reading| it.is_full() && names::is_solution(&node.key);
            readings.extend(found.into_iter().filter(|it| !is_solution(it)));
        }
        if !self.is_data {
            return self.end();
        }
        (self.held, self.bytes) = (Vec::new(), 0);
        Outcome { readings: self.without_solutions(readings), ..Outcome::default() }
    }

    fn end_before(&mut self, after: Option<HeldLine>) -> Outcome {
        let mut passage = mem::take(self);
        let is_closed = !passage.parser.is_open();
        let nodes: Vec<Node> = mem::take(&mut passage.parser).finish();
        let mut readings: Vec<Reading> = nodes.iter().flat_map(search::find).collect();
        readings.retain(|reading| after.as_ref().is_none_or(|(line, _)| reading.line() < *line));

        let first = readings.iter().map(Reading::line).min();
        let mut before = mem::take(&mut passage.held);
        let is_tall = before.len() > 1;
        // A bracket that never closes may be a smiley, with ordinary text after it.
        before.retain(|&(line, _)| first.is_none_or(|first| !is_closed && line < first));
        if let ([(_, text)], Some(row)) = (&mut before[..], array::lone_row(&nodes)) {
            *text = row;
        }
        let too_long = passage.long_line.filter(|_| first.is_none() && !passage.is_data);
        let readings = passage.without_solutions(readings);
        Outcome { before, readings, is_tall, after, too_long }
    }

    /// A full grid among puzzles is the solution of one of them, wherever it stands.
    fn without_solutions(&mut self, mut readings: Vec<Reading>) -> Vec<Reading> {
        let is_meant = |it: &Reading| it.is_puzzle() || matches!(it, Reading::Refused(_));
        self.has_puzzle |= readings.iter().any(is_meant);
        readings.retain(|reading| !(self.has_puzzle && reading.is_full()));
        readings
    }
}

/// Whether a line is 81 cells that stand apart, with nothing of an array or an object about them.
fn is_spread_puzzle(number: usize, text: &str) -> bool {
    text.len() >= 81
        && !text.contains(['[', '{', ')', '"', '\'', '='])
        && matches!(
            search::in_text(number, text)[..],
            [Reading::Cells(_, Draft { flaw: None, .. })]
        )
}
