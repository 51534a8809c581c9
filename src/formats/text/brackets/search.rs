//! The puzzles anywhere in a tree, without the grids that only go with them.

use super::{
    array::{self, NEARLY_81},
    node::{Node, Value},
};
use crate::{
    engine::{CellSet, FEWEST_GIVENS},
    formats::{
        Cause, Refusal, Variant,
        text::{
            characters, inline, programs,
            reading::Reading,
            row::{self, Shape},
        },
    },
};

/// A shorter text holds no puzzle, not even as a code.
const SHORTEST_TEXT: usize = 20;
/// An object with more grids than this is a collection, not the states of one puzzle.
const MOST_STATES: usize = 8;

pub fn find(node: &Node) -> Vec<Reading> {
    let items = match &node.value {
        Value::Text(text) if text.len() >= SHORTEST_TEXT => return in_text(node.line, text),
        Value::List(items) => items,
        _ => return Vec::new(),
    };
    let is_object = items.iter().any(|item| !item.key.is_empty());
    if is_object && let Some(readings) = programs::from_object(node) {
        return readings;
    }
    match array::read(items) {
        grids if !grids.is_empty() => grids,
        _ if is_object => in_object(items),
        _ => items.iter().flat_map(find).collect(),
    }
}

pub fn in_text(line: usize, text: &str) -> Vec<Reading> {
    let text = characters::plain(text);
    let mut readings = inline::read(line, &text);
    if readings.is_empty()
        && let Shape::Whole(reading @ Reading::Cells(..)) = row::read(line, &text)
    {
        readings.push(reading);
    }
    readings.retain(|reading| !matches!(reading, Reading::Stray(_)));
    readings
}

fn in_object(members: &[Node]) -> Vec<Reading> {
    let mut found: Vec<Vec<Reading>> = members.iter().map(find).collect();
    if found.iter().all(Vec::is_empty) {
        return Vec::new();
    }
    let others = members.iter().zip(&found).filter(|(_, found)| found.is_empty());
    let variant = others.map(|(member, _)| member).find_map(variant);
    // A solution may be broken, or have only the cells that the puzzle leaves open.
    let is_solution = |member: &Node| member.key.eq_ignore_ascii_case("solution");
    if let Some(at) = members.iter().position(is_solution)
        && found.iter().filter(|readings| !readings.is_empty()).count() > 1
    {
        found[at].clear();
    }
    let is_one_puzzle = found.iter().all(|readings| readings.len() <= 1);
    let mut readings = found.concat();
    if is_one_puzzle && readings.len() <= MOST_STATES {
        readings = without_states(readings);
    }
    let Some(variant) = variant else { return readings };
    if readings.iter().any(Reading::is_puzzle) {
        readings.retain(|reading| !reading.is_full());
    }
    let refused = |reading| match reading {
        Reading::Cells(line, _) => Reading::Refused(Cause::Variant(variant).at(line)),
        other => other,
    };
    readings.into_iter().map(refused).collect()
}

/// The variant that a member declares, as `"cages": […]` and `"type": "killer"` do.
fn variant(member: &Node) -> Option<Variant> {
    match member.key.to_ascii_lowercase().as_str() {
        "type" | "variant" | "kind" | "mode" => Variant::named(member.text()),
        key => Variant::named(key).filter(|_| member.is_set()),
    }
}

/// The grids of one object, in any order, with each that extends another as that one's progress.
fn without_states(mut readings: Vec<Reading>) -> Vec<Reading> {
    if readings.iter().any(|reading| reading.is_puzzle() && !is_aside(reading)) {
        readings.retain(|reading| !is_aside(reading));
    }
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        if !kept.iter_mut().any(|earlier| merge(earlier, &reading)) {
            kept.push(reading);
        }
    }
    kept
}

/// Whether a find beside a puzzle is something else: a mask of its givens, an id or a log.
fn is_aside(reading: &Reading) -> bool {
    match reading {
        Reading::Cells(_, draft) => draft.grid.digits_in(CellSet::ALL).len() <= 1,
        Reading::Refused(Refusal { cause: Cause::CellCount(count), .. }) => {
            !NEARLY_81.contains(count)
        }
        Reading::Refused(Refusal { cause, .. }) => matches!(cause, Cause::Code(_)),
        Reading::Stray(_) => true,
    }
}

/// Makes `kept` stand for both, if they are two states of one puzzle.
fn merge(kept: &mut Reading, other: &Reading) -> bool {
    let (Reading::Cells(_, one), Reading::Cells(_, two)) = (*kept, *other) else { return false };
    let (start, later) = if two.grid.extends(&one.grid) { (*kept, two) } else { (*other, one) };
    let Reading::Cells(line, mut start) = start else { return false };
    let is_state = later.grid.extends(&start.grid) && start.grid.filled().len() >= FEWEST_GIVENS;
    if is_state {
        start.progress = later.as_progress(&start.grid, start.progress);
        *kept = Reading::Cells(line, start);
    }
    is_state
}
