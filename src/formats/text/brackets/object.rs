//! The puzzles among the members of one object, without the grids that only go with them.

use super::{member::Member, names, states};
use crate::formats::{
    Cause, Variant,
    text::{cells::Reading, syntax::Node},
};

pub fn read(line: usize, mut members: Vec<Member>) -> Vec<Reading> {
    let (read, unread): (Vec<&Member>, Vec<_>) = members.iter().partition(|it| it.is_read());
    let is_solution = |it: &&Member| {
        it.is_named_solution() || it.found.iter().all(Reading::is_full) && has_solution(it.node)
    };
    let variant = unread.iter().find_map(|member| variant(member.node));
    let has_only_solutions = read.iter().all(is_solution);
    let is_one_puzzle = read.iter().all(|member| member.found.len() == 1);
    let has_overlay = members.iter().any(|it| it.is_overlay() && !it.is_named_solution());
    let doubt = if is_one_puzzle && has_overlay {
        // It may change which digits are given, or which rules hold.
        Some(Cause::UnknownLayout)
    } else {
        // A solution must not stand in for a puzzle that could not be read.
        let has_unread_cells = unread.iter().any(|member| may_hold_cells(member.node));
        (has_only_solutions && has_unread_cells).then_some(Cause::NoPuzzle)
    };
    if let Some(cause) = doubt.filter(|_| !read.is_empty()) {
        return vec![Reading::Refused(variant.map_or(cause, Cause::Variant).at(line))];
    }
    if !has_only_solutions {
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

/// The variant that `node` or anything in it names, as `"cages": […]` and `"type": "killer"` do.
fn variant(node: &Node) -> Option<Variant> {
    let named = match node.key.as_str() {
        "" => Variant::named(node.text()),
        // Classic givens may be symmetric about a diagonal.
        key if names::has_any(key, &["symmetr"]) => return None,
        key if node.is_set() => Variant::named(key),
        key => Variant::of_setting(key, node.text()),
    };
    named.or_else(|| node.items().iter().find_map(variant))
}

/// Whether `node` or anything in it is named as a solution.
fn has_solution(node: &Node) -> bool {
    names::is_solution(&node.key) || node.items().iter().any(has_solution)
}

/// Whether `node` is a list, or long enough for a row.
fn may_hold_cells(node: &Node) -> bool {
    !node.items().is_empty() || node.text().len() >= 9
}
