use std::{collections::HashSet, sync::LazyLock};

use super::*;
use crate::{
    grid::{Digit, House, HouseKind},
    logic::grade,
};

const COUNT: u64 = 1_000;

static PUZZLES: LazyLock<[(Level, Vec<Puzzle>); 4]> = LazyLock::new(|| {
    Level::ALL.map(|level| (level, (0..COUNT).map(|seed| generate(level, seed)).collect()))
});

/// Whether `hits` of `trials` is within five standard deviations of what `chance` gives.
fn is_plausible(hits: usize, trials: usize, chance: f64) -> bool {
    let mean = trials as f64 * chance;
    (hits as f64 - mean).abs() < 5.0 * (mean * (1.0 - chance)).sqrt()
}

#[test]
fn a_puzzle_has_the_level_asked_for_one_solution_and_symmetric_givens_in_range() {
    let ranges = [41..=45, 33..=38, 25..=32, 17..=30];
    for ((level, puzzles), range) in PUZZLES.iter().zip(ranges) {
        for puzzle in puzzles {
            let filled = puzzle.givens().filled();
            assert_eq!(grade(puzzle).level(), Some(*level), "{puzzle}");
            assert_eq!(Puzzle::new(*puzzle.givens()), Ok(*puzzle));
            assert!(range.contains(&filled.len()), "{level} {puzzle}");
            assert_eq!(filled, filled.iter().map(Cell::opposite).collect(), "{puzzle}");
        }
    }
}

#[test]
fn an_easy_puzzle_yields_to_hidden_singles_in_boxes() {
    let box_single = |grid: &Grid| {
        let pairs = House::all_of(HouseKind::Box)
            .flat_map(|block| Digit::all().map(move |digit| (block, digit)));
        pairs.into_iter().find_map(|(block, digit)| {
            let fits = |&cell: &Cell| {
                grid[cell].is_none() && !grid.digits_in(cell.peers()).contains(digit)
            };
            Some((block.cells().iter().filter(fits).collect::<CellSet>().single()?, digit))
        })
    };
    for puzzle in &PUZZLES[0].1 {
        let mut grid = *puzzle.givens();
        while let Some((cell, digit)) = box_single(&grid) {
            grid[cell] = Some(digit);
        }
        assert_eq!(&grid, puzzle.solution());
    }
}

#[test]
fn no_puzzle_or_solution_repeats_even_across_levels() {
    let puzzles = PUZZLES.iter().flat_map(|(_, puzzles)| puzzles);
    let solutions: HashSet<_> = puzzles.map(Puzzle::solution).collect();
    assert_eq!(solutions.len() as u64, 4 * COUNT);
}

#[test]
fn no_digit_or_cell_is_favoured() {
    for (level, puzzles) in PUZZLES.iter() {
        let total = |count: &dyn Fn(&Puzzle) -> usize| puzzles.iter().map(count).sum::<usize>();
        let givens = total(&|puzzle| puzzle.givens().filled().len());
        for digit in Digit::all() {
            let hits = total(&|puzzle| puzzle.givens().cells_with(digit).len());
            assert!(is_plausible(hits, givens, 1.0 / 9.0), "{level}: {digit} given {hits} times");
        }
        for cell in Cell::all() {
            let hits = total(&|puzzle| puzzle.givens()[cell].iter().count());
            let chance = givens as f64 / (81 * puzzles.len()) as f64;
            assert!(
                is_plausible(hits, puzzles.len(), chance),
                "{level}: {cell} given {hits} times"
            );
            for digit in Digit::all() {
                let hits = total(&|puzzle| usize::from(puzzle.solution()[cell] == Some(digit)));
                assert!(is_plausible(hits, puzzles.len(), 1.0 / 9.0), "{level}: {digit} in {cell}");
            }
        }
    }
}

/// The browser's tests compare the worker with the same file. A release may change it.
#[test]
fn a_seed_gives_the_puzzle_on_record() {
    let lines: Vec<_> = include_str!("../../../tests/data/seeds.tsv").lines().collect();
    assert_eq!(lines.len(), Level::ALL.len());
    for (line, level) in lines.into_iter().zip(Level::ALL) {
        assert_eq!(line, format!("{level}\t2026\t{}", generate(level, 2026)));
    }
}
