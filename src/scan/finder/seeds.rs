//! Patches of paper that ink closes in, and that are shaped like a cell.

use ndarray::{Array2, Zip};

use super::lattice::Lattice;
use crate::scan::{
    Point,
    plane::{Plane, quantile, without_ink},
};

/// The sides of a patch, in pixels. Other cells are found in a larger or a smaller copy.
const SIDES: std::ops::Range<f32> = 10.0..64.0;

/// A lattice of one cell for each such patch, the best squares first.
pub fn seeds(plane: &Plane) -> Vec<Lattice> {
    let darkness = |pixel: &f32, paper: &f32| (paper - pixel) / (paper + 0.1);
    let darkness = Zip::from(plane).and(&without_ink(plane, 7)).map_collect(darkness);
    // A screenshot has no grain, so its faintest lines can count as ink.
    let grain = quantile(darkness.iter().step_by(7).copied(), 0.6);
    let mut unvisited = darkness.mapv(|it| it < (grain * 4.0).clamp(0.008, 0.018));
    let mut seeds = Vec::new();
    for start in ndarray::indices_of(plane) {
        if unvisited[start] {
            seeds.extend(cell_around(&flood(&mut unvisited, start)));
        }
    }
    seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
    seeds.into_iter().map(|(_, seed)| seed).collect()
}

/// Visits the patch that `start` is in, and returns its pixels.
fn flood(unvisited: &mut Array2<bool>, start: (usize, usize)) -> Vec<Point> {
    let (mut patch, mut waiting) = (Vec::new(), vec![start]);
    unvisited[start] = false;
    while let Some((y, x)) = waiting.pop() {
        patch.push(Point::new(x as f32 + 0.5, y as f32 + 0.5));
        for next in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            if unvisited.get_mut(next).is_some_and(std::mem::take) {
                waiting.push(next);
            }
        }
    }
    patch
}

/// The cell whose inside `patch` would be, and how well it fits, from 0 to 1.
fn cell_around(patch: &[Point]) -> Option<(f32, Lattice)> {
    let area = patch.len() as f32;
    if !SIDES.contains(&area.sqrt()) {
        return None;
    }
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        patch.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = patch.iter().fold(Point::default(), |sum, &it| sum + it) * (1.0 / area);
    let a = farthest(&|it| (it - middle).length())?;
    let c = farthest(&|it| (it - a).length())?;
    let (b, d) = (farthest(&|it| (it - a).cross(c - a))?, farthest(&|it| (c - a).cross(it - a))?);

    let ratio = |a: f32, b: f32| a.min(b) / a.max(b);
    let (right, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let unevenness = (b - a + d - c).length() / area.sqrt();
    let fit = ratio(right.cross(down), area) * (1.0 - unevenness).max(0.0);
    let squareness =
        ratio(right.length(), down.length()) * ratio((c - a).length(), (d - b).length());
    // The middle of a line is some way beyond the paper.
    let [right, down] = [right, down].map(|side| side * (0.5 + 2.3 / side.length()));
    let middle = (a + b + c + d) * 0.25;
    let corners = [
        middle - right - down,
        middle + right - down,
        middle + right + down,
        middle - right + down,
    ];
    Lattice::between(corners, 1)
        .filter(|_| fit > 0.55 && squareness > 0.4)
        .map(|it| (fit * squareness, it))
}
