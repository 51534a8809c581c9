//! The puzzles anywhere in a tree.

use super::{
    array, cell_objects,
    node::{Node, Value},
    object::{self, Member},
    parser::Parser,
};
use crate::formats::text::{
    characters, inline, programs,
    reading::Reading,
    row::{self, Shape},
};

/// A shorter text holds no puzzle, not even as a code.
const SHORTEST_TEXT: usize = 20;
/// How many strings of JSON are opened, one inside another.
const MOST_LAYERS: usize = 3;

pub fn find(node: &Node) -> Vec<Reading> {
    find_in_layer(node, 0)
}

fn find_in_layer(node: &Node, layer: usize) -> Vec<Reading> {
    let items = match &node.value {
        Value::Text(text) if text.len() >= SHORTEST_TEXT => {
            return in_json(node.line, text, layer).unwrap_or_else(|| in_text(node.line, text));
        }
        Value::List(items) => items,
        _ => return Vec::new(),
    };
    if node.is_object()
        && let Some(readings) = programs::from_object(node)
    {
        return readings;
    }
    let find = |item| find_in_layer(item, layer);
    match cell_objects::read(node).map_or_else(|| array::read(items), |grid| vec![grid]) {
        grids if !grids.is_empty() => grids,
        _ if node.is_object() => {
            object::read(items.iter().map(|node| Member { node, found: find(node) }).collect())
        }
        _ => items.iter().flat_map(find).collect(),
    }
}

/// The puzzles in a string that is itself an array or an object, if it has any.
fn in_json(line: usize, text: &str, layer: usize) -> Option<Vec<Reading>> {
    if layer == MOST_LAYERS || !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let nodes = Parser::parse_line(line, text)?;
    let readings: Vec<_> = nodes.iter().flat_map(|node| find_in_layer(node, layer + 1)).collect();
    (!readings.is_empty()).then_some(readings)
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
