//! One line as the cells of a row, unless it is a rule, prose or a whole puzzle spread out.

use std::borrow::Cow;

use super::remark;
use crate::formats::{
    Cause,
    text::{
        cells::{
            Draft, Mark, Reading, are_numbering,
            characters::{LONG_DASH, is_bar, is_in_word, is_letter, is_padding, is_separator},
        },
        syntax::csv,
    },
};

/// More cells than a row has, even with labels or in three grids side by side.
const LONGEST_ROW: usize = 30;
/// The fewest fields left when a spreadsheet drops the empty ones from the end of 81. A puzzle's
/// last two rows cannot both be empty, so at most 17 go.
const SHORTEST_TRIMMED: usize = 64;
/// The most cells in a row with its label.
pub const LABELLED_ROW: usize = 10;
/// The most odd characters in a row: a label at each end, or slips. A line with more is prose.
const MOST_FOREIGN: usize = 2;
/// The most bars in a row that has them only around its boxes, not around every cell.
const MOST_BOX_BARS: usize = 4;

#[expect(clippy::large_enum_variant, reason = "a shape is matched at once, and never stored")]
pub enum Shape {
    /// A line of a grid's frame.
    Rule,
    /// A title, a remark or the like.
    Prose,
    /// More than a row.
    Whole(Reading),
    /// A row, or an empty line.
    Row(Row),
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub text: String,
    /// Its cells, up to the last that is not void.
    pub cells: Vec<Mark>,
    /// How many fields it has, void ones too, if it is a row of a table.
    pub fields: Option<usize>,
    /// Whether words stood beside the cells.
    pub has_words: bool,
}

impl Row {
    fn new(line: usize, text: &str, mut cells: Vec<Mark>, is_table: bool) -> Self {
        let fields = is_table.then_some(cells.len());
        cells.truncate(cells.iter().rposition(|&mark| mark != Mark::Void).map_or(0, |at| at + 1));
        Self { line, text: text.to_owned(), cells, fields, has_words: false }
    }

    /// This row with other cells, as a row of a table.
    pub fn with_fields(&self, fields: Vec<Mark>) -> Self {
        Self::new(self.line, &self.text, fields, true)
    }

    /// The cells in which something is written.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        self.cells.iter().copied().filter(|&mark| mark != Mark::Void)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether the line has not even the separators of an empty row.
    pub fn is_empty_line(&self) -> bool {
        self.text.trim_matches(' ').is_empty()
    }

    /// The character of a row such as `---------`, which may as well be a rule.
    pub fn rule_character(&self) -> Option<char> {
        let first = self.text.chars().find(|&it| !is_separator(it))?;
        let is_rule = matches!(first, '-' | '_' | '*' | LONG_DASH)
            && self.text.chars().all(|it| it == first || is_separator(it));
        is_rule.then_some(first)
    }

    /// Whether the row numbers the columns, from 1 or from 0.
    pub fn is_header(&self) -> bool {
        are_numbering(self.marks().filter(|mark| !mark.is_foreign()))
    }
}

/// The rows in which something is written.
pub fn written(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|row| !row.is_empty())
}

pub fn read(line: usize, text: &str) -> Shape {
    let uncommented = &without_comment(text).replace(" + ", " | ");
    let text = remark::without(uncommented);
    if !text.chars().any(char::is_alphanumeric) && is_rule(text) {
        return Shape::Rule;
    }
    if is_line_with_spaces(text) {
        let marks = text.chars().map(|it| if it == ' ' { Mark::Void } else { Mark::of(it) });
        return Shape::Whole(Reading::Cells(line, Draft::new(marks)));
    }
    let stretch = longest_without_words(text);
    let has_words = stretch.len() < uncommented.len();
    let marks = Mark::each_of(stretch);
    // A row of pencil marks has 81 digits too, if every cell has them all.
    let is_all_marks = || stretch.matches("123456789").count() == 9;
    if marks.len() == 81 && !marks.iter().any(|mark| mark.is_foreign()) && !is_all_marks() {
        return Shape::Whole(match ragged_group(stretch) {
            Some(cause) => Reading::Refused(cause.at(line)),
            None => Reading::Cells(line, Draft::new(marks)),
        });
    }

    let row = match fields(text) {
        Some(fields) => Row::new(line, text, fields, true),
        None if has_words && marks.len() < 9 || is_date(stretch) => return Shape::Prose,
        None => Row::new(line, stretch, cells(stretch, marks), false),
    };
    let foreign = row.marks().filter(|mark| mark.is_foreign()).count();
    let only_foreign = foreign > 0 && foreign == row.marks().count();
    let has_givens = row.marks().any(Mark::is_given);
    match row.cells.len() {
        _ if foreign > MOST_FOREIGN || only_foreign && (has_words || row.fields.is_none()) => {
            Shape::Prose
        }
        _ if has_words && !has_givens && row.marks().count() != 9 => Shape::Prose,
        ..=LONGEST_ROW => Shape::Row(Row { has_words, ..row }),
        SHORTEST_TRIMMED..=81 if row.cells.contains(&Mark::Void) && !has_words => {
            Shape::Whole(Reading::Cells(line, Draft::new(row.cells)))
        }
        81 => Shape::Whole(Reading::Cells(line, Draft::new(row.cells))),
        _ if !has_givens => Shape::Rule,
        count => {
            let is_sure = !has_words || row.cells.contains(&Mark::Blank);
            Shape::Whole(Reading::refusal(Cause::CellCount(count).at(line), is_sure))
        }
    }
}

fn without_comment(text: &str) -> &str {
    let start = [" #", " //"].iter().filter_map(|sign| text.find(sign)).min();
    &text[..start.unwrap_or(text.len())]
}

/// Whether `text` is 81 digits and spaces, in more groups than a row of pencil marks has.
fn is_line_with_spaces(text: &str) -> bool {
    text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.split_whitespace().count() > LABELLED_ROW
        && text.contains("  ")
}

/// Whether a line of punctuation is anything but an empty row.
fn is_rule(text: &str) -> bool {
    let mut signs = text.chars().filter(|&character| !is_separator(character));
    let Some(first) = signs.next() else { return text.contains(['`', '~']) };
    let is_uniform = signs.clone().all(|sign| sign == first) && Mark::of(first) == Mark::Blank;
    !(is_uniform && (first == '.' || signs.count() == 8 || with_dashes_undone(text, 9).is_some()))
}

/// The part of `text` between words that has the most cells. A word has two letters or more.
fn longest_without_words(text: &str) -> &str {
    let mut stretches = Vec::new();
    let (mut start, mut at) = (0, 0);
    for piece in text.split_inclusive(|character| !is_in_word(character)) {
        let word = piece.trim_end_matches(|character| !is_in_word(character));
        let is_row_label = at == 0 && word.eq_ignore_ascii_case("r");
        if is_row_label || word.chars().filter(|&character| is_letter(character)).count() > 1 {
            stretches.push(&text[start..at]);
            start = at + word.len();
        }
        at += piece.len();
    }
    stretches.push(&text[start..]);
    let cells = |stretch: &&str| stretch.chars().filter(|&it| !is_separator(it)).count();
    let longest = stretches.into_iter().max_by_key(cells).unwrap_or(text);
    if start == 0 { text } else { longest.trim_start_matches([' ', '=']) }
}

/// Nine groups that add up to 81 cells are rows, and each must have nine.
fn ragged_group(text: &str) -> Option<Cause> {
    [']', ';', '/', '|', ',', '\t', ' '].into_iter().find_map(|separator| {
        let lengths = text.split(separator).map(|group| Mark::each_of(group).len());
        let lengths: Vec<_> = lengths.filter(|&length| length > 0).collect();
        let row = lengths.iter().position(|&length| length != 9).filter(|_| lengths.len() == 9)?;
        Some(Cause::RowLength { row: row + 1, cells: lengths[row] })
    })
}

/// The fields of a row in which a separator follows every cell, not only every box.
fn fields(text: &str) -> Option<Vec<Mark>> {
    let bars = text.matches(is_bar).count();
    let fields = match csv::fields(text) {
        Some(fields) if fields.len() > bars => fields,
        _ if bars > MOST_BOX_BARS || bars > 0 && !text.contains(' ') => {
            text.split(is_bar).map(Cow::from).collect()
        }
        _ => return None,
    };
    let fields: Vec<_> = fields.iter().map(|field| field.trim_matches(is_separator)).collect();
    let is_single = |field: &str| {
        field.chars().count() < 2
            || matches!(Mark::of_field(field), Mark::Given(_) | Mark::Entered(_) | Mark::Blank)
    };
    let written = fields.iter().filter(|field| !field.is_empty());
    let is_in_boxes = written.map(|field| Mark::each_of(field).len()).eq([3; 3]);
    let is_table = fields.iter().all(|field| is_single(field)) || fields.len() >= 9 && !is_in_boxes;
    is_table.then(|| fields.into_iter().map(Mark::of_field).collect())
}

/// The cells of a row outside a table: one to a character or, with pencil marks, one to a word.
fn cells(text: &str, marks: Vec<Mark>) -> Vec<Mark> {
    let words = text.split(|it| is_padding(it) || is_bar(it)).filter(|word| !word.is_empty());
    let is_group =
        |word: &str| word.contains('0') && matches!(Mark::of_field(word), Mark::Notes(_));
    // R prints a row's label as `[1,]`.
    let label = words.clone().take(1).map(|word| word.trim_end_matches(','));
    let by_word: Vec<_> = label.chain(words.clone().skip(1)).map(Mark::of_field).collect();
    let is_by_word = marks.len() != 9
        && matches!(by_word.len(), 9 | LABELLED_ROW | 81)
        && !by_word[1..].iter().any(|mark| mark.is_foreign())
        && !words.clone().any(is_group);
    if is_by_word { by_word } else { with_dashes_undone(text, 9).unwrap_or(marks) }
}

/// The marks of `text` with each long dash as two, if that is what makes them `count`.
pub fn with_dashes_undone(text: &str, count: usize) -> Option<Vec<Mark>> {
    let undone = text.contains(LONG_DASH).then(|| Mark::each_of(&text.replace(LONG_DASH, "--")));
    undone.filter(|marks| marks.len() == count)
}

/// Whether `text` has a date such as `1.12.2026`, which would pass for nine cells.
fn is_date(text: &str) -> bool {
    text.split(is_separator).any(|word| {
        let parts: Vec<_> = word.trim_end_matches('.').split(['.', '-']).collect();
        let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31_u8));
        let is_year = |part: &str| part.len() == 4 && matches!(part.parse(), Ok(2000..=2099_u16));
        matches!(parts[..], [a, b, c] if is_day(b) && (is_day(a) && is_year(c) || is_year(a) && is_day(c)))
    })
}
