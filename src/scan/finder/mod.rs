//! Finding grids in a picture.
//!
//! Any patch that looks like a cell is one of the [`seeds`] of a [`lattice`], whose [`growth`] follows the
//! [`lines`] as far as they go. Copies of several sizes are searched, for dark and for light lines.
//! Corners that a player has placed need only [`fitting`].

mod fitting;
mod growth;
mod lattice;
mod lines;
mod seeds;

pub use self::lattice::{Corners, Lattice};
use self::lines::Lines;
use super::{
    Picture, Point,
    plane::{Plane, blurred, halved},
};

/// The shortest side that has room for a grid.
const SMALLEST: usize = 100;

/// Bounds the time that a picture full of patterns takes.
const MOST_SEEDS: usize = 40;

/// How far the crossings of a finished board are still moved, as a share of a cell.
const SNAP: f32 = 0.1;

/// A grid of any size, in the picture's pixels.
pub struct FoundGrid {
    /// Its rows and columns of cells.
    pub size: (usize, usize),
    /// Its area, less the farther it is from the middle, where a camera is pointed.
    pub prominence: f32,
    /// The nine by nine cells that it may stand for, the likeliest first.
    pub boards: Vec<Lattice>,
}

/// A picture in grey, and then at half the size, and so on.
pub struct Finder(Vec<Plane>);

impl Finder {
    pub fn new(picture: &Picture) -> Self {
        let fits = |plane: &Plane| plane.nrows().min(plane.ncols()) >= SMALLEST;
        let first = Some(picture.grey()).filter(fits);
        Self(std::iter::successors(first, |plane| Some(halved(plane)).filter(fits)).collect())
    }

    /// The grids, from the smallest copy on, as that is the quickest and has the largest cells.
    pub fn grids(&self) -> impl Iterator<Item = FoundGrid> {
        let searches = (0..self.0.len()).rev().flat_map(|copy| [(copy, false), (copy, true)]);
        searches.flat_map(|(copy, has_light_lines)| self.search(copy, has_light_lines))
    }

    /// The board with these corners, drawn onto the lines near it, for each shade of line. Last
    /// comes the board as it was given.
    pub fn boards_between(&self, corners: Corners) -> Vec<Lattice> {
        let board = Lattice::between(corners, 9).filter(|_| !self.0.is_empty());
        let Some(board) = board else { return Vec::new() };
        let fitted = |has_light_lines| {
            self.adjusted(&board, has_light_lines, |lines, board| {
                lines.snap(fitting::fit(lines, board), SNAP)
            })
        };
        vec![fitted(false), fitted(true), board]
    }

    fn search(&self, copy: usize, has_light_lines: bool) -> Vec<FoundGrid> {
        let plane = self.plane(copy, has_light_lines);
        let mut lattices = grow_all(&plane);
        let size = Point::new(plane.ncols() as f32, plane.nrows() as f32);
        let prominence = |lattice: &Lattice| {
            let [a, _, c, _] = lattice.corners();
            lattice.area() / (size.x * size.y)
                * (1.0 - (a + c - size).length() / size.length() / 2.0)
        };
        lattices.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
        let mut kept: Vec<Lattice> = Vec::new();
        for lattice in lattices {
            let is_part = |it: &Lattice| {
                it.contains(lattice.at(0.5, 0.5)) && it.pitch() < lattice.pitch() * 1.5
            };
            if !kept.iter().any(is_part) {
                kept.push(lattice);
            }
        }
        let found = |lattice: &Lattice| {
            let boards = growth::boards(Lines(&plane), lattice).into_iter();
            let snapped = |it: Lattice| {
                self.adjusted(&it.scaled((1 << copy) as f32), has_light_lines, |lines, it| {
                    lines.snap(it, SNAP)
                })
            };
            FoundGrid {
                size: lattice.size(),
                prominence: prominence(lattice),
                boards: boards.map(snapped).collect(),
            }
        };
        kept.iter().take(3).map(found).collect()
    }

    /// Adjusts a board to the lines in the copy where its cells are 20 to 40 pixels wide.
    fn adjusted(
        &self,
        board: &Lattice,
        has_light_lines: bool,
        adjust: fn(Lines, Lattice) -> Lattice,
    ) -> Lattice {
        let copy = ((board.pitch() / 20.0).log2() as usize).min(self.0.len() - 1);
        let (plane, scale) = (self.plane(copy, has_light_lines), (1 << copy) as f32);
        adjust(Lines(&plane), board.scaled(1.0 / scale)).scaled(scale)
    }

    fn plane(&self, copy: usize, has_light_lines: bool) -> Plane {
        blurred(&self.0[copy], 0.7).mapv_into(|it| if has_light_lines { 1.0 - it } else { it })
    }
}

/// What grows from the best seeds that are not in a grid already.
fn grow_all(plane: &Plane) -> Vec<Lattice> {
    let (mut lattices, mut tries) = (Vec::<Lattice>::new(), 0);
    for seed in seeds::seeds(plane) {
        let has_seed =
            |it: &Lattice| it.size().0.min(it.size().1) >= 8 && it.contains(seed.at(0.5, 0.5));
        if tries < MOST_SEEDS && !lattices.iter().any(has_seed) {
            let grown = growth::grow(Lines(plane), seed);
            // Squared paper takes long to follow, and would be followed again from every seed.
            tries += 1 + grown.as_ref().map_or(0, |it| it.size().0 * it.size().1 / 32);
            lattices.extend(grown);
        }
    }
    lattices
}
