//! The JSON of f-puzzles: a `grid` of objects, and a key for each further rule.

use super::check_size;
use crate::{
    engine::Cell,
    formats::{
        Cause, Variant,
        text::{
            cells::{Decoded, Draft, Mark},
            syntax::Node,
        },
    },
};

/// The lists and switches that add no rule. Any other may, even one that is only drawn.
const HARMLESS: [&str; 6] = [
    "grid",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

pub fn read(object: &Node) -> Option<Decoded> {
    let cells = || object.get("grid").items().iter().flat_map(Node::items);
    let has_givens = cells().any(|cell| cell.get("given").is_set());
    let is_bare = cells().next().is_some() && cells().all(|cell| cell.text().is_empty());
    (has_givens || is_bare && object.get("size").number().is_some()).then(|| puzzle(object))
}

fn puzzle(object: &Node) -> Decoded {
    let grid = object.get("grid");
    check_size(grid.items().len())?;
    if let Some((row, cells)) = (1..).zip(grid.items()).find(|(_, it)| it.items().len() != 9) {
        return Err(Cause::RowLength { row, cells: cells.items().len() });
    }
    let cells: Vec<&Node> = grid.items().iter().flat_map(Node::items).collect();
    if let Some(variant) = variant(object, &cells) {
        return Err(Cause::Variant(variant));
    }
    Ok(Draft::saved(cells.into_iter().map(|cell| {
        let digit = cell.get("value").digit();
        let notes = cell.get("centerPencilMarks").digits() | cell.get("cornerPencilMarks").digits();
        Mark::saved(digit.filter(|_| cell.get("given").is_set()), digit, notes)
    })))
}

fn variant(object: &Node, cells: &[&Node]) -> Option<Variant> {
    // A cage around no cells only carries text.
    let is_text = |member: &Node| {
        member.key.ends_with("cage") && !member.items().iter().any(|it| it.get("cells").is_set())
    };
    let is_rule = |it: &&Node| it.is_set() && !HARMLESS.contains(&it.key.as_str()) && !is_text(it);
    let rules: Vec<&Node> = object.items().iter().filter(is_rule).collect();
    let is_moved = |(cell, node): (Cell, &&Node)| {
        let region = node.get("region");
        !region.is_gap() && region.number() != Some(usize::from(cell.block().number() - 1))
    };
    let limits_digits = cells.iter().any(|cell| cell.get("givenPencilMarks").is_set());
    let named = rules.iter().find_map(|rule| Variant::named(&rule.key));
    named
        .or_else(|| Cell::all().zip(cells).any(is_moved).then_some(Variant::Jigsaw))
        .or_else(|| (limits_digits || !rules.is_empty()).then_some(Variant::Other))
}
