//! Looking for a line where one is expected. Lengths are shares of a cell.
//!
//! A mean along the line shows one that is far too faint to see in a single pixel.

use ndarray::ArrayView2;

use super::lattice::Lattice;
use crate::scan::{
    Point,
    plane::{Plane, quantile, sample},
};

/// The distance between the places that are tried across a line.
const STEP: f32 = 0.025;

/// How many steps to each side of a line there is only paper.
const CLEARANCE: i32 = 5;

/// The faintest line, as a share of the paper's brightness.
pub const FAINTEST: f32 = 0.006;

/// A line that is this dark is plain to see.
const PLAIN: f32 = 0.012;

/// A picture in which the grid's lines are darker than their surroundings.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a Plane);

impl Lines<'_> {
    /// How strong a line from `from` to `to` is, when moved by each step up to `reach` either way
    /// along `across`.
    fn strengths(self, from: Point, to: Point, across: Point, reach: i32) -> Vec<f32> {
        let samples = ((to - from).length() / 2.0).clamp(3.0, 8.0) as usize;
        let width = 2 * (reach + CLEARANCE) as usize + 1;
        let strip = Plane::from_shape_fn((samples, width), |(along, step)| {
            let shift = across * ((step as i32 - reach - CLEARANCE) as f32 * STEP);
            sample(self.0, from.towards(to, (along as f32 + 0.5) / samples as f32) + shift)
        });
        strip.windows((samples, 2 * CLEARANCE as usize + 1)).into_iter().map(strength).collect()
    }

    /// How far along `across` the line is that should run through `point` along `along`.
    fn offset(self, point: Point, along: Point, across: Point, reach: i32) -> f32 {
        let [before, after] = [-1.0, 1.0].map(|way: f32| {
            self.strengths(point + along * (0.1 * way), point + along * (0.9 * way), across, reach)
        });
        let score = |index: usize| {
            let distance = (index as i32 - reach) as f32 / reach as f32;
            (before[index].sqrt() + after[index].sqrt()) * (1.0 - 0.4 * distance * distance)
        };
        let best = (0..before.len()).max_by(|&a, &b| score(a).total_cmp(&score(b)));
        let best = best.filter(|&best| before[best].max(after[best]) > FAINTEST);
        best.map_or(0.0, |best| (best as i32 - reach) as f32 * STEP)
    }

    /// Moves the crossings of a row onto the lines, by at most `reach`.
    pub fn snap_row(self, lattice: &mut Lattice, row: usize, reach: f32) {
        let (reach, columns) = ((reach / STEP) as i32, lattice.size().1);
        let steps: Vec<_> = (0..=columns).map(|column| lattice.steps(row, column)).collect();
        let drops: Vec<f32> = (lattice.0.row(row).iter().zip(&steps))
            .map(|(&point, &(right, down))| self.offset(point, right, down, reach))
            .collect();
        for (column, &(right, down)) in steps.iter().enumerate() {
            // One crossing that a digit or a stroke has led astray is outvoted by its neighbours.
            let first = column.saturating_sub(1).min(columns.saturating_sub(2));
            let drop = match drops.get(first..first + 3) {
                Some(three) => quantile(three.iter().copied(), 0.5),
                None => drops[column],
            };
            let point = &mut lattice.0[[row, column]];
            *point = *point + down * drops[column].clamp(drop - 0.04, drop + 0.04);
            *point = *point + right * self.offset(*point, down, right, reach.min(5));
        }
    }

    /// Moves every crossing onto the lines, by at most `reach`.
    pub fn snap(self, mut lattice: Lattice, reach: f32) -> Lattice {
        for _ in 0..4 {
            (0..=lattice.size().0).for_each(|row| self.snap_row(&mut lattice, row, reach));
            lattice = lattice.turned();
        }
        lattice
    }

    /// How dark each of the lines is that go down through a row of cells, at its faintest.
    pub fn uprights(self, lattice: &Lattice, row: usize) -> Vec<f32> {
        let (height, width) = self.0.dim();
        let upright = |column: usize| {
            let at = |share| lattice.0[[row, column]].towards(lattice.0[[row + 1, column]], share);
            let is_inside = |Point { x, y }: Point| {
                (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y)
            };
            let part = |start: f32| {
                let darkness =
                    self.strengths(at(start), at(start + 0.22), lattice.steps(row, column).0, 2);
                darkness.into_iter().fold(0.0, f32::max)
            };
            let darkness = [0.17, 0.39, 0.61].map(part).into_iter().fold(1.0, f32::min);
            if is_inside(at(0.3)) && is_inside(at(0.7)) { darkness } else { 0.0 }
        };
        (0..=lattice.size().1).map(upright).collect()
    }
}

/// How strong the line down the middle of `strip` is, as a share of the paper's brightness.
fn strength(strip: ArrayView2<f32>) -> f32 {
    let middle = CLEARANCE as usize;
    let (mut support, mut lightness, mut rise, mut fall) = (0.0, 1.0_f32, 1.0_f32, 1.0_f32);
    for run in strip.rows() {
        let sides = |distance: usize| (run[middle - distance], run[middle + distance]);
        let ((left, right), (far_left, far_right)) = (sides(3), sides(middle));
        let paper = left.max(far_left).min(right.max(far_right));
        let darkness = (paper - run[middle]) / (paper + 0.05);
        // Bounded, so that a faint line counts for more than a column of black pencil marks.
        support += darkness / (darkness.abs() + PLAIN) / strip.nrows() as f32;
        lightness = lightness.min(run[middle] - left.max(right));
        let (before, after) = sides(1);
        (rise, fall) = (rise.min(after - before), fall.min(before - after));
    }
    // Apps also part cells by lines of the other shade, or by shade alone. Those must be unbroken.
    let unbroken = (lightness * 0.3).max(rise.max(fall).min(0.03) * 0.3);
    (PLAIN * support / (1.0 - support)).max(unbroken).max(0.0)
}
