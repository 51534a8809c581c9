//! A map of a board's nine regions, which are its boxes unless it is a jigsaw.

use super::node::Node;
use crate::{
    engine::{Cell, CellSet, House, HouseKind},
    formats::text::names,
};

const NAMES: [&str; 7] = ["region", "box", "block", "group", "area", "shape", "layout"];

/// Whether the regions are the boxes, if `member` is named and written as a map of them.
pub fn are_boxes(member: &Node) -> Option<bool> {
    if !names::has_any(&member.key, &NAMES) {
        return None;
    }
    let fields = member.fields();
    let regions = labelled(&fields).or_else(|| listed(&fields))?;
    let is_box = |region: &CellSet| House::all_of(HouseKind::Box).any(|it| it.cells() == *region);
    let is_whole = regions.len() == 9 && regions.iter().all(|region| region.len() == 9);
    is_whole.then(|| regions.iter().all(is_box))
}

/// From a label in each cell. A solved grid has nine of each digit too, but none beside its like.
fn labelled(labels: &[&str]) -> Option<Vec<CellSet>> {
    let has_neighbours = |row: &[&str]| row.windows(2).any(|pair| pair[0] == pair[1]);
    if labels.len() != 81 || !labels.chunks(9).any(has_neighbours) {
        return None;
    }
    let mut names = labels.to_vec();
    names.sort_unstable();
    names.dedup();
    let region = |name| Cell::all().filter(|cell| labels[cell.index()] == name).collect();
    Some(names.into_iter().map(region).collect())
}

/// From each region's cells in turn, as indices or as rows and columns, from 0 or from 1.
fn listed(fields: &[&str]) -> Option<Vec<CellSet>> {
    let numbers: Vec<u8> = fields.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let first = *numbers.iter().min()?;
    let index = |place: &[u8]| place.iter().fold(0, |sum, it| 9 * sum + usize::from(it - first));
    let width = [1, 2].into_iter().find(|width| numbers.len() == 81 * width)?;
    let cells: Vec<Cell> =
        numbers.chunks(width).map(|place| Cell::new(index(place))).collect::<Option<_>>()?;
    let has_all = cells.iter().copied().collect::<CellSet>() == CellSet::ALL;
    has_all.then(|| cells.chunks(9).map(|region| region.iter().copied().collect()).collect())
}
