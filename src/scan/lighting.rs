//! The light on a straightened grid.

use ndarray::{ArrayView2, s};

use super::{
    Picture,
    digits::network::SIDE,
    plane::{Plane, blurred, halved, quantile, sample, without_ink},
    point::Point,
};

/// Whether the digits are lighter than their cells, in a grid at the network's size.
pub fn is_negative(grey: &Plane) -> bool {
    // Ink is the lesser part of a cell, so its side is the one that strays farthest from the median.
    let skew = |cell: ArrayView2<f32>| {
        let middle = cell.slice(s![7..SIDE - 7, 7..SIDE - 7]);
        let paper = quantile(middle.iter().copied(), 0.5);
        middle.iter().map(|pixel| (pixel - paper).powi(3)).sum::<f32>().cbrt()
    };
    grey.exact_chunks((SIDE, SIDE)).into_iter().map(skew).sum::<f32>() > 0.0
}

/// A photographed page without its shadows, whose edges would pass for strokes.
pub fn evenly_lit(board: Picture) -> Picture {
    let grey = halved(&board.grey());
    if is_negative(&grey) {
        return board;
    }
    let paper = without_ink(&blurred(&grey, 0.8), SIDE * 3 / 4 + 1);
    Picture::from_fn(board.width, board.height(), |x, y| {
        let light = sample(&paper, Point::new(x as f32 + 0.5, y as f32 + 0.5) * 0.5);
        board.pixel(x, y).map(|channel| channel * 0.85 / light.max(0.01))
    })
}
