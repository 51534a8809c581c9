//! Where exercises come from: a search on demand, or a table for the techniques too rare for that.

use std::iter;

use rand::{
    Rng, RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Exercise;
use crate::{
    coach::hint::{SOLVER, difficulty},
    engine::{
        Candidates, Cell, CellSet, House, Puzzle, Symmetry, Technique, generate_for, minimal,
        random_solution, solver,
    },
    formats::Code,
};

/// With more open cells than this, the notes bury the pattern on a small screen.
const COMFORTABLE_BLANKS: usize = 42;

/// How many exercises are looked at for one that its technique finishes.
const WHOLE_PUZZLE_TRIES: usize = 20;

/// The techniques whose exercises are shipped, as a search would keep the player waiting. Each
/// has the seed that its lines of the table are made from.
pub(super) const RARE: [(Technique, u64); 8] = [
    (Technique::HiddenTriple, 7),
    (Technique::XWing, 8),
    (Technique::Swordfish, 11),
    (Technique::NakedQuad, 12),
    (Technique::HiddenQuad, 13),
    (Technique::Jellyfish, 15),
    (Technique::AlsXz, 16),
    (Technique::Bug, 17),
];

/// How many puzzles are shipped for each of them.
pub(super) const SHIPPED_EACH: usize = 32;

/// A technique and a puzzle code on each line. To remake it:
/// `cargo run --release --example practice`.
const TABLE: &str = include_str!("rare.tsv");

impl Exercise {
    /// A new exercise. A seed gives the same one on every platform, within one release.
    pub fn generate(technique: Technique, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let found = shipped(technique, &mut rng).unwrap_or_else(|| find(technique, &mut rng));
        found.filled_in(COMFORTABLE_BLANKS, &mut rng)
    }

    /// Gives digits away, as long as the technique is still needed, until only `blanks` are left.
    fn filled_in(mut self, blanks: usize, rng: &mut impl Rng) -> Self {
        let mut open = self.position().open();
        let mut cells: Vec<Cell> = open.iter().collect();
        cells.shuffle(rng);
        for cell in cells {
            if open.len() <= blanks {
                break;
            }
            let (mut givens, solution) = (*self.puzzle().givens(), *self.puzzle().solution());
            givens[cell] = solution[cell];
            if let Some(fuller) = Self::new(self.technique(), Puzzle::proved(givens, solution)) {
                (self, open) = (fuller, fuller.position().open());
            }
        }
        self
    }
}

/// A whole puzzle that needs `technique` and, if a short search finds one, nothing harder.
pub fn whole_puzzle(technique: Technique, seed: u64) -> Puzzle {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // The generator takes seconds over a naked quad, and the table has those at once.
    if technique != Technique::NakedQuad
        && let Ok(puzzle) = generate_for(technique, seed)
    {
        return puzzle;
    }
    let mut draw =
        || *shipped(technique, &mut rng).unwrap_or_else(|| find(technique, &mut rng)).puzzle();
    let is_enough = |puzzle: &Puzzle| {
        let mut position = Candidates::new(puzzle.givens());
        SOLVER.take_while(|it| difficulty(it) <= difficulty(technique)).advance(&mut position);
        position.is_solved()
    };
    iter::repeat_with(&mut draw).take(WHOLE_PUZZLE_TRIES).find(is_enough).unwrap_or_else(draw)
}

/// Tries minimal puzzles until one has an exercise.
fn find(technique: Technique, rng: &mut impl Rng) -> Exercise {
    loop {
        let puzzle = match technique {
            Technique::HiddenQuad => minimal_with_an_empty_house(rng),
            _ => minimal(rng),
        };
        if let Some(exercise) = Exercise::new(technique, puzzle) {
            return exercise;
        }
    }
}

/// A hidden quad is the simplest step only in a house with nine open cells. In a fuller house the
/// other open cells form a naked subset, which makes the same removals and is tried first.
fn minimal_with_an_empty_house(rng: &mut impl Rng) -> Puzzle {
    let solution = random_solution(rng);
    let house = House::all().nth(rng.random_range(0..27_u8).into()).map(House::cells);
    let mut cells: Vec<_> = Cell::all().map(CellSet::of).collect();
    cells.shuffle(rng);
    cells.sort_by_key(|&cell| !cell.is_subset(house.unwrap_or_default()));
    Puzzle::proved(solver::dig(solution, &cells), solution)
}

/// One of the technique's shipped exercises under a random symmetry, if it has any.
fn shipped(technique: Technique, rng: &mut impl Rng) -> Option<Exercise> {
    let puzzle = decode(codes(technique).choose(rng)?)?;
    Exercise::new(technique, Symmetry::random(rng).puzzle(&puzzle))
}

pub(super) fn codes(technique: Technique) -> Vec<&'static str> {
    let rows = TABLE.lines().filter_map(|line| line.split_once('\t'));
    rows.filter(|&(name, _)| name == technique.name()).map(|(_, code)| code).collect()
}

pub(super) fn decode(code: &str) -> Option<Puzzle> {
    Puzzle::new(code.parse::<Code>().ok()?.givens()).ok()
}

/// Searches again for the lines of the shipped table.
pub fn rare_table() -> impl Iterator<Item = String> {
    RARE.into_iter().flat_map(|(technique, seed)| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..SHIPPED_EACH).map(move |_| {
            format!("{technique}\t{}\n", Code::of(find(technique, &mut rng).puzzle()))
        })
    })
}
