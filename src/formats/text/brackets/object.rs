//! The puzzles among the members of one object, without the grids that only go with them.

use super::{
    mask,
    node::{Node, Value},
    regions, rules, states,
};
use crate::{
    engine::FEWEST_GIVENS,
    formats::{
        Cause, Variant,
        text::{characters::is_cell, names, reading::Reading},
    },
};

/// A string of this length may be a puzzle in an unknown encoding. A date with its time is shorter.
const LONG_TEXT: usize = 30;

pub struct Member<'a> {
    pub node: &'a Node,
    /// What it holds, read without regard to the other members.
    pub found: Vec<Reading>,
}

impl Member<'_> {
    /// Whether it has given a grid or a refusal that was meant as one.
    fn is_read(&self) -> bool {
        !self.found.iter().all(states::is_aside)
    }

    /// A solution may be broken, or have only the cells that the puzzle leaves open, so its name
    /// decides. Several grids of that name may be puzzles that somebody has solved.
    fn is_named_solution(&self) -> bool {
        self.found.len() == 1 && names::is_solution(&self.node.key)
    }
}

pub fn read(mut members: Vec<Member>) -> Vec<Reading> {
    if members.iter().all(|member| member.found.is_empty()) {
        return Vec::new();
    }
    let jigsaw = take_regions(&mut members);
    let unread = members.iter().filter(|member| !member.is_read());
    let variant = unread.map(|member| member.node).find_map(rules::variant).or(jigsaw);
    let is_masked = apply_mask(&mut members);
    if variant.is_none()
        && !is_masked
        && let Some(line) = unread_puzzle(&members)
    {
        return vec![Reading::Refused(Cause::NoPuzzle.at(line))];
    }
    if members.iter().any(|member| member.is_read() && !member.is_named_solution()) {
        members.retain(|member| !member.is_named_solution());
    }
    let mut readings = states::merged(members);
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

/// Takes out the maps of regions, which look like grids, and gives the variant that they make.
fn take_regions(members: &mut Vec<Member>) -> Option<Variant> {
    let mut is_jigsaw = false;
    members.retain(|member| {
        let are_boxes = regions::are_boxes(member.node);
        is_jigsaw |= are_boxes == Some(false);
        are_boxes.is_none()
    });
    is_jigsaw.then_some(Variant::Jigsaw)
}

/// Applies a mask of the givens to every board, and tells whether it fitted any.
fn apply_mask(members: &mut [Member]) -> bool {
    let Some(givens) = members.iter().find_map(|it| mask::read(it.node)) else { return false };
    let mut fits = false;
    for reading in members.iter_mut().flat_map(|member| &mut member.found) {
        if let Reading::Cells(_, board) = reading {
            fits |= mask::apply(givens, board);
        }
    }
    fits
}

/// The line of what may be the puzzle, if only its solution could be read.
fn unread_puzzle(members: &[Member]) -> Option<usize> {
    let (read, unread): (Vec<&Member>, Vec<_>) = members.iter().partition(|it| it.is_read());
    let is_solution = |it: &&Member| {
        it.is_named_solution() || it.found.iter().all(Reading::is_full) && has_solution(it.node)
    };
    if read.is_empty() || !read.iter().all(is_solution) {
        return None;
    }
    let mut count = 0;
    let completes_a_puzzle = |node: &&Node| {
        count += possible_givens(node);
        count >= FEWEST_GIVENS
    };
    unread.iter().map(|member| member.node).find(completes_a_puzzle).map(|node| node.line)
}

/// Whether `node` or anything in it is named as a solution.
fn has_solution(node: &Node) -> bool {
    names::is_solution(&node.key) || node.items().iter().any(has_solution)
}

/// About how many givens `node` could hold, in a form that is not known.
fn possible_givens(node: &Node) -> usize {
    let text = node.text();
    let digits = text.matches(char::is_numeric).count();
    match &node.value {
        Value::List(items) => items.iter().map(|item| possible_givens(item).max(1)).sum(),
        _ if text.len() >= LONG_TEXT && !text.contains(' ') => text.len(),
        _ if text.len() >= LONG_TEXT || text.len() <= 9 && text.chars().all(is_cell) => digits,
        _ => 0,
    }
}
