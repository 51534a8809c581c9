//! Print repeats a digit exactly, and a hand never does.

use ndarray::{ArrayView2, Zip, s};

use super::{Guess, network::SIDE};
use crate::{
    engine::Digit,
    scan::plane::{Plane, blurred},
};

/// How far two digits may be out of step in their cells, in pixels.
const SLACK: usize = 2;

/// The border that is left out, as it has the grid's lines.
const MARGIN: usize = 5;

/// The correlation above which two digits are one shape.
const ALIKE: f32 = 0.95;

/// How a digit compares with the one of its value that looks most like print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// It shares that one's shape, or is that one and is repeated.
    Twin,
    /// That one is repeated, but not by this.
    Odd,
    Unknown,
}

/// The likeness of each of these cells.
pub fn likenesses(cells: &[Plane], guesses: &[Guess]) -> Vec<Likeness> {
    let cells: Vec<_> = cells.iter().map(|cell| blurred(cell, 0.8)).collect();
    let mut likenesses = vec![Likeness::Unknown; cells.len()];
    for digit in Digit::all() {
        let mut others: Vec<_> =
            (0..cells.len()).filter(|&it| guesses[it].digit() == Some(digit)).collect();
        others.sort_by(|&a, &b| guesses[b].handwritten.total_cmp(&guesses[a].handwritten));
        // Blur and perspective change across a page, so a twin's twin is one too.
        let (mut twins, mut next) = (Vec::from_iter(others.pop()), 0);
        while let Some(&twin) = twins.get(next) {
            twins.extend(others.extract_if(.., |&mut it| are_twins(&cells[twin], &cells[it])));
            next += 1;
        }
        if twins.len() > 1 {
            twins.iter().for_each(|&it| likenesses[it] = Likeness::Twin);
            others.iter().for_each(|&it| likenesses[it] = Likeness::Odd);
        }
    }
    likenesses
}

fn are_twins(one: &Plane, other: &Plane) -> bool {
    let (near, far) = (MARGIN - SLACK, SIDE - MARGIN + SLACK);
    let middle = one.slice(s![MARGIN..SIDE - MARGIN, MARGIN..SIDE - MARGIN]);
    let around = other.slice(s![near..far, near..far]);
    around.windows(middle.dim()).into_iter().any(|shifted| correlation(middle, shifted) > ALIKE)
}

fn correlation(one: ArrayView2<f32>, other: ArrayView2<f32>) -> f32 {
    let [a, b, aa, bb, ab] =
        Zip::from(one).and(other).fold([0.0; 5], |[a, b, aa, bb, ab], x, y| {
            [a + x, b + y, aa + x * x, bb + y * y, ab + x * y]
        });
    let count = one.len() as f32;
    (count * ab - a * b) / ((count * aa - a * a) * (count * bb - b * b)).sqrt()
}
