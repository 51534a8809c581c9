//! Print puts every digit in the same place in its cell, at one size and in one ink. A hand does
//! not, however well it copies the shapes.

use ndarray::{ArrayView2, Axis, s};

use super::{FEWEST_PRINTED, Guess, network::SIDE};
use crate::{
    engine::Digit,
    scan::plane::{Plane, distance, median, quantile},
};

/// The border in which a stroke may be one of the grid's lines, in pixels.
const MARGIN: usize = 8;

/// A pixel is part of a stroke from this share of its digit's contrast.
const STROKE: f32 = 0.5;

/// How much print varies in photos: in height and in the place of its middle, down and across, in
/// pixels, and in the logarithm of its contrast.
const USUAL_SCATTER: Measures = [0.7, 0.35, 0.4, 0.11];

/// A typeface seldom centres its 1, whose place across therefore counts for only this much.
const WEIGHT_OF_ONE: f32 = 0.4;

/// Even the crispest print is allowed this much scatter, as its digits differ in shape.
const LEAST_SCATTER: f32 = 0.4;

/// By how many times the scatter one figure may be nearer the print than another of its value.
const FIGURES_DIFFER_BY: f32 = 2.0;

type Measures = [f32; 4];

/// A digit on the page.
struct Mark {
    cell: usize,
    digit: Digit,
    /// In units of [`USUAL_SCATTER`].
    measures: Measures,
}

/// For each cell, how far its digit strays from the print, in units of the print's own scatter.
pub fn strays(cells: &[Plane], contrasts: &[f32], guesses: &[Guess]) -> Vec<f32> {
    let mark = |cell: usize| {
        let digit = guesses[cell].digit()?;
        Some(Mark { cell, digit, measures: measure(&cells[cell], contrasts[cell])? })
    };
    let mut marks: Vec<_> = (0..cells.len()).filter_map(mark).collect();
    let across = quantile(marks.iter().map(|mark| mark.measures[2]), 0.5);
    for one in marks.iter_mut().filter(|mark| mark.digit.get() == 1) {
        one.measures[2] = across + (one.measures[2] - across) * WEIGHT_OF_ONE;
    }

    let mut strays = vec![0.0; cells.len()];
    let Some(print) = print(&marks) else { return strays };
    let scatter = reach(&marks, print);
    for mark in &marks {
        let away = distance(mark.measures, print);
        let others = || marks.iter().filter(|it| it.digit == mark.digit && it.cell != mark.cell);
        // Old-style figures rise and sink, but each does so every time.
        let is_by_design = others().any(|it| distance(it.measures, mark.measures) < scatter)
            && others().all(|it| distance(it.measures, print) > away - FIGURES_DIFFER_BY * scatter);
        if !is_by_design {
            strays[mark.cell] = away / (scatter + LEAST_SCATTER);
        }
    }
    strays
}

/// The measures of the print: the middle of the tightest crowd, which need not be the majority.
fn print(marks: &[Mark]) -> Option<Measures> {
    let reaches = marks.iter().map(|mark| (reach(marks, mark.measures), mark.measures));
    let (reach, middle) = reaches.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(median(marks.iter().map(|mark| mark.measures).filter(|&it| distance(it, middle) <= reach)))
}

/// The distance from `middle` within which enough marks lie to be the print.
fn reach(marks: &[Mark], middle: Measures) -> f32 {
    let share = (FEWEST_PRINTED as f32 / marks.len() as f32).min(1.0);
    quantile(marks.iter().map(|mark| distance(mark.measures, middle)), share)
}

fn measure(cell: &Plane, contrast: f32) -> Option<Measures> {
    let (top, bottom) = extent(cell.view())?;
    let (left, right) = extent(cell.t())?;
    let raw = [bottom - top, (top + bottom) / 2.0, (left + right) / 2.0, contrast.max(0.01).ln()];
    Some(std::array::from_fn(|it| raw[it] / USUAL_SCATTER[it]))
}

/// Where the digit's first and last rows are, to a fraction of a pixel.
fn extent(cell: ArrayView2<f32>) -> Option<(f32, f32)> {
    let middle = MARGIN..SIDE - MARGIN;
    let rows = cell.slice(s![.., middle.clone()]).fold_axis(Axis(1), 0.0, |&a, &b| b.max(a));
    let stroke = STROKE * quantile(middle.clone().map(|row| rows[row]), 0.8);
    let is_inked = |&row: &usize| rows[row] > stroke;
    let (first, last) = (middle.clone().find(is_inked)?, middle.rev().find(is_inked)?);
    let gap = |paper: usize, ink: usize| (stroke - rows[paper]) / (rows[ink] - rows[paper]);
    // A digit that runs into a line reaches the cell's edge.
    let above = (0..first).rev().find(|row| !is_inked(row));
    let below = (last + 1..SIDE).find(|row| !is_inked(row));
    Some((
        above.map_or(0.0, |row| row as f32 + gap(row, row + 1)),
        below.map_or(SIDE as f32, |row| row as f32 - gap(row, row - 1)),
    ))
}
