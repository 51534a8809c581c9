//! Where exercises come from: a search on demand, or a table for the techniques too rare for that.

use rand::{
    Rng, RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Exercise;
use crate::{
    formats::Code,
    generate::dig::{minimal, random_solution},
    grid::{Cell, CellSet, House, Puzzle, Symmetry, solver},
    logic::Technique,
};

/// The techniques whose exercises are shipped, as a search would keep the player waiting.
pub(super) const RARE: [Technique; 5] = [
    Technique::HiddenTriple,
    Technique::XWing,
    Technique::Swordfish,
    Technique::NakedQuad,
    Technique::HiddenQuad,
];

/// How many puzzles are shipped for each of them.
pub(super) const SHIPPED_EACH: usize = 32;

/// A technique and a puzzle code on each line. To remake it:
/// `cargo run --release --example practice`.
const TABLE: &str = include_str!("rare.tsv");

/// Tries minimal puzzles until one has an exercise.
pub(super) fn find(technique: Technique, rng: &mut impl Rng) -> Exercise {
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

/// In a house with fewer than nine open cells, the cells beside a hidden quad are a naked subset,
/// which comes first.
fn minimal_with_an_empty_house(rng: &mut impl Rng) -> Puzzle {
    let solution = random_solution(rng);
    let house = House::all().nth(rng.random_range(0..27_u8).into()).map(House::cells);
    let mut cells: Vec<_> = Cell::all().map(CellSet::of).collect();
    cells.shuffle(rng);
    cells.sort_by_key(|&cell| !cell.is_subset(house.unwrap_or_default()));
    Puzzle::proved(solver::dig(solution, &cells), solution)
}

/// One of the technique's shipped exercises in a random disguise, if it has any.
pub(super) fn shipped(technique: Technique, rng: &mut impl Rng) -> Option<Exercise> {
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

/// Searches afresh for the lines of the shipped table.
pub fn rare_table() -> impl Iterator<Item = String> {
    RARE.into_iter().flat_map(|technique| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(technique as u64);
        (0..SHIPPED_EACH).map(move |_| {
            format!("{technique}\t{}\n", Code::of(find(technique, &mut rng).puzzle()))
        })
    })
}
