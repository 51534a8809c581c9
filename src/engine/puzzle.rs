use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Cell, CellSet, Digit, Grid, House, ParseGridError,
    solver::{self, Solutions},
};

/// No grid with fewer givens has a single solution.
pub const FEWEST_GIVENS: usize = 17;

/// Givens that have exactly one solution. It displays as its givens.
///
/// ```
/// use nonet::Puzzle;
///
/// let puzzle: Puzzle =
///     "5....1.6.....4.9.7..7.39......2...96.....4....3..97..5.........2..6.3.5.....5..41".parse()?;
/// assert!(puzzle.solution().to_string().starts_with('5'));
/// # Ok::<(), nonet::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is not a grid at all.
    #[error(transparent)]
    Text(#[from] ParseGridError),
    /// A given repeats.
    #[error("duplicate {digit} in {house}, at {} and {}", cells[0], cells[1])]
    Duplicate {
        /// The digit that repeats.
        digit: Digit,
        /// The house in which it does.
        house: House,
        /// The two cells that hold it.
        cells: [Cell; 2],
    },
    /// There are only this many givens.
    #[error("too few givens: {0}, where a puzzle needs at least 17")]
    TooFewGivens(usize),
    /// The givens contradict each other.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The givens leave a choice.
    #[error("the puzzle has multiple solutions, which differ at {0}")]
    MultipleSolutions(Cell),
}

impl Puzzle {
    /// Checks and solves `givens`.
    ///
    /// # Errors
    ///
    /// When a digit repeats, or there is not exactly one solution.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        if let Some(duplicate) = first_duplicate(&givens) {
            return Err(duplicate);
        }
        let count = givens.filled().len();
        if count < FEWEST_GIVENS {
            return Err(PuzzleError::TooFewGivens(count));
        }
        match solver::solve(&givens) {
            Solutions::None => Err(PuzzleError::NoSolution),
            Solutions::One(solution) => Ok(Self { givens, solution }),
            Solutions::Several { differ_at } => Err(PuzzleError::MultipleSolutions(differ_at)),
        }
    }

    /// Pairs `givens` with the solution that was saved or sent with them, if it fits.
    pub(crate) fn with_solution(givens: Grid, solution: Grid) -> Option<Self> {
        let is_solved = solution.filled() == CellSet::ALL && solution.repeats().is_empty();
        (is_solved && solution.extends(&givens)).then_some(Self { givens, solution })
    }

    /// Pairs `givens` with what the caller has proved to be their only solution.
    pub(crate) fn proved(givens: Grid, solution: Grid) -> Self {
        debug_assert!(solution.extends(&givens));
        Self { givens, solution }
    }

    /// The digits that the player starts with.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one full grid that extends the givens.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }
}

/// The one solution of `givens`.
///
/// ```
/// use nonet::{Grid, PuzzleError};
///
/// let givens: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert!(nonet::solve(&givens)?.to_string().starts_with("534678912"));
/// assert_eq!(nonet::solve(&Grid::EMPTY), Err(PuzzleError::TooFewGivens(0)));
/// # Ok::<(), PuzzleError>(())
/// ```
///
/// # Errors
///
/// When a digit repeats, or there is not exactly one solution.
pub fn solve(givens: &Grid) -> Result<Grid, PuzzleError> {
    Puzzle::new(*givens).map(|puzzle| puzzle.solution)
}

fn first_duplicate(grid: &Grid) -> Option<PuzzleError> {
    let first = grid.repeats().first()?;
    let digit = grid[first]?;
    let twins = grid.cells_with(digit).without(first);
    [first.row(), first.column(), first.block()].into_iter().find_map(|house| {
        let second = (twins & house.cells()).first()?;
        Some(PuzzleError::Duplicate { digit, house, cells: [first, second] })
    })
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.parse()?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens.fmt(f)
    }
}

/// A puzzle that was solved before it was saved or sent. Checking its solution,
/// instead of searching again, keeps the solver off the page's thread.
#[derive(Deserialize)]
struct Stored {
    givens: Grid,
    solution: Grid,
}

impl TryFrom<Stored> for Puzzle {
    type Error = &'static str;

    fn try_from(Stored { givens, solution }: Stored) -> Result<Self, Self::Error> {
        Self::with_solution(givens, solution).ok_or("the solution does not fit the givens")
    }
}
