//! One channel of a picture, and the filters and statistics that the reader and the training share.

use ndarray::{Array2, Axis, Zip};

use super::Point;

/// Brightness from 0 to 1, by row and column. The middle of the first pixel is at (0.5, 0.5).
pub type Plane = Array2<f32>;

/// The brightness at `point`, or at the nearest edge if that is outside.
pub fn sample(plane: &Plane, point: Point) -> f32 {
    let (height, width) = plane.dim();
    point.pixels_around(width, height).iter().map(|&(x, y, share)| plane[[y, x]] * share).sum()
}

/// Half the width and half the height.
pub fn halved(plane: &Plane) -> Plane {
    Zip::from(plane.exact_chunks((2, 2)))
        .map_collect(|four| (four[[0, 0]] + four[[0, 1]] + four[[1, 0]] + four[[1, 1]]) / 4.0)
}

/// A Gaussian blur, with its standard deviation in pixels.
pub fn blurred(plane: &Plane, deviation: f32) -> Plane {
    let reach = (deviation * 2.5).ceil() as isize;
    let bell = |offset: isize| (-0.5 * (offset as f32 / deviation).powi(2)).exp();
    let total: f32 = (-reach..=reach).map(bell).sum();
    let weights: Vec<f32> = (-reach..=reach).map(|offset| bell(offset) / total).collect();
    filtered(plane, weights.len(), |run| run.iter().zip(&weights).map(|(a, b)| a * b).sum())
}

/// The paper alone: whatever is dark and thinner than `width` pixels is painted over.
pub fn without_ink(plane: &Plane, width: usize) -> Plane {
    let lightest = filtered(plane, width, |run| run.iter().fold(0.0, |a, &b| b.max(a)));
    filtered(&lightest, width, |run| run.iter().fold(1.0, |a, &b| b.min(a)))
}

/// Replaces each pixel with a function of the `width` around it, in rows and then in columns.
fn filtered(plane: &Plane, width: usize, filter: impl Fn(&[f32]) -> f32) -> Plane {
    let mut plane = plane.clone();
    let mut padded = Vec::new();
    for axis in [Axis(1), Axis(0)] {
        for mut line in plane.lanes_mut(axis) {
            let last = line.len() - 1;
            padded.clear();
            padded.extend((0..last + width).map(|at| line[at.saturating_sub(width / 2).min(last)]));
            line.iter_mut().zip(padded.windows(width)).for_each(|(to, run)| *to = filter(run));
        }
    }
    plane
}

/// The value that `share` of the values are below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The median of each coordinate.
pub fn median<const N: usize>(points: impl Iterator<Item = [f32; N]> + Clone) -> [f32; N] {
    std::array::from_fn(|it| quantile(points.clone().map(|point| point[it]), 0.5))
}

/// How far apart two colours, or two sets of measures, are.
pub fn distance<const N: usize>(one: [f32; N], other: [f32; N]) -> f32 {
    (0..N).map(|it| (one[it] - other[it]).powi(2)).sum::<f32>().sqrt()
}
