use std::collections::HashSet;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    search::{RARE, SHIPPED_EACH, codes, decode},
    verdict::effects,
    *,
};
use crate::{
    grid::{Candidate, Cell, CellSet, Digit, DigitSet, Symmetry},
    logic::{Step, Technique},
};

fn exercises(technique: Technique) -> impl Iterator<Item = Exercise> {
    (0..).map(move |seed| Exercise::generate(technique, seed))
}

fn a_few_of_each() -> impl Iterator<Item = Exercise> {
    Technique::ALL.into_iter().flat_map(|technique| exercises(technique).take(3))
}

fn candidates(exercise: &Exercise) -> Vec<Candidate> {
    exercise.position().list(DigitSet::ALL, CellSet::ALL)
}

fn is_true(exercise: &Exercise, mark: Candidate) -> bool {
    exercise.puzzle().solution()[mark.cell] == Some(mark.digit)
}

fn fault(exercise: &Exercise, mark: Candidate) -> Option<Fault> {
    match exercise.judge(&[mark]) {
        Verdict::Wrong(blamed, fault) if blamed == mark => Some(fault),
        _ => None,
    }
}

#[test]
fn the_technique_is_the_simplest_step_available() {
    for exercise in a_few_of_each() {
        let simplest = exercise.position().next_step().map(|step| step.technique());
        assert_eq!(simplest, Some(exercise.technique()), "{}", exercise.puzzle());
        assert_eq!(exercise.puzzle().to_string().parse().as_ref(), Ok(exercise.puzzle()));
    }
}

#[test]
fn a_seed_fixes_the_exercise_and_seeds_differ() {
    for technique in [Technique::Pointing, Technique::HiddenQuad] {
        assert_eq!(Exercise::generate(technique, 7), Exercise::generate(technique, 7));
        let boards: HashSet<_> = exercises(technique).take(40).map(|it| *it.puzzle()).collect();
        assert_eq!(boards.len(), 40);
    }
}

#[test]
fn every_shipped_puzzle_is_an_exercise_in_any_disguise() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for technique in RARE {
        let puzzles: HashSet<_> = codes(technique).into_iter().filter_map(decode).collect();
        assert_eq!(puzzles.len(), SHIPPED_EACH, "{technique}");
        for puzzle in puzzles {
            let symmetry = Symmetry::random(&mut rng);
            let plain = Exercise::new(technique, puzzle).unwrap();
            let disguised = Exercise::new(technique, symmetry.puzzle(&puzzle)).unwrap();
            let mut expected: Vec<_> = candidates(&plain)
                .into_iter()
                .map(|Candidate { cell, digit }| Candidate {
                    cell: symmetry.cell(cell),
                    digit: symmetry.digit(digit),
                })
                .collect();
            expected.sort();
            assert_eq!(candidates(&disguised), expected, "{puzzle}");
        }
    }
}

#[test]
fn a_puzzle_that_never_needs_the_technique_is_no_exercise() {
    let easy = crate::generate(crate::Level::Easy, 1);
    assert_eq!(Exercise::new(Technique::XWing, easy), None);
    assert_eq!(Exercise::new(Technique::NakedSingle, easy), None);
}

#[test]
fn any_instance_is_accepted_and_so_are_all_at_once() {
    for exercise in a_few_of_each() {
        let instances = exercise.instances();
        for step in &instances {
            let Verdict::Correct(found) = exercise.judge(effects(step)) else {
                panic!("{step:?} was refused");
            };
            assert_eq!(effects(&found), effects(step));
        }
        let all: Vec<_> = instances.iter().flat_map(effects).copied().collect();
        assert!(matches!(exercise.judge(&all), Verdict::Correct(_)));
        assert_eq!(exercise.judge(&[]), Verdict::Empty);
    }
}

#[test]
fn no_mark_outside_the_instances_is_accepted_and_harm_is_told_truly() {
    for exercise in Technique::ALL.map(|technique| Exercise::generate(technique, 1)) {
        let instances = exercise.instances();
        let proved = |mark: &Candidate| instances.iter().any(|step| effects(step).contains(mark));
        for stray in candidates(&exercise).into_iter().filter(|mark| !proved(mark)).step_by(5) {
            let answer = [effects(&instances[0]), &[stray]].concat();
            let Verdict::Wrong(blamed, fault) = exercise.judge(&answer) else {
                panic!("{stray:?} was accepted");
            };
            assert_eq!(blamed, stray);
            assert_eq!(fault.is_harmless(), is_true(&exercise, stray) == exercise.asks_for_digit());
        }
    }
}

#[test]
fn part_of_an_instance_is_incomplete() {
    let (exercise, step) = exercises(Technique::NakedTriple)
        .find_map(|exercise| match <[Step; 1]>::try_from(exercise.instances()) {
            Ok([step]) if step.removals().len() == 3 => Some((exercise, step)),
            _ => None,
        })
        .unwrap();
    let twice = [step.removals()[0]; 2];
    assert_eq!(exercise.judge(&twice), Verdict::Incomplete { missing: 2 });
}

#[test]
fn removing_the_true_digit_is_blamed_before_a_harmless_mark() {
    let exercise = Exercise::generate(Technique::XWing, 1);
    let with = |wanted| {
        candidates(&exercise).into_iter().find(|&it| fault(&exercise, it) == Some(wanted)).unwrap()
    };
    let (harmless, fatal) = (with(Fault::Unproved), with(Fault::RemovesTheSolution));
    assert!(is_true(&exercise, fatal));
    assert_eq!(
        exercise.judge(&[harmless, fatal]),
        Verdict::Wrong(fatal, Fault::RemovesTheSolution)
    );
}

#[test]
fn a_mark_that_another_technique_proves_names_it() {
    for (taught, other) in [
        (Technique::HiddenSingle, Technique::NakedSingle),
        (Technique::Pointing, Technique::NakedPair),
    ] {
        let named = exercises(taught).take(60).any(|exercise| {
            let steps: Vec<_> = other.steps(&exercise.position()).collect();
            (steps.iter().flat_map(effects))
                .any(|&mark| fault(&exercise, mark) == Some(Fault::OtherTechnique(other)))
        });
        assert!(named, "{other}");
    }
}

#[test]
fn a_guessed_single_is_told_what_else_fits() {
    let exercise = Exercise::generate(Technique::NakedSingle, 1);
    let position = exercise.position();
    let cell = position.cells_with_count(2).first().unwrap();
    for digit in position.digits(cell) {
        let mark = Candidate { cell, digit };
        let (others, lucky) = (position.digits(cell).without(digit), is_true(&exercise, mark));
        assert_eq!(fault(&exercise, mark), Some(Fault::NotTheOnlyCandidate { others, lucky }));
    }
}

#[test]
fn an_impossible_mark_is_refused_by_its_cause() {
    let exercise = Exercise::generate(Technique::HiddenSingle, 1);
    let position = exercise.position();
    for mark in
        Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }))
    {
        if position.grid()[mark.cell].is_some() {
            assert_eq!(fault(&exercise, mark), Some(Fault::NotACandidate));
        } else if !position.contains(mark) {
            let Some(Fault::Repeats(house)) = fault(&exercise, mark) else { panic!("{mark:?}") };
            assert!(house.cells().contains(mark.cell));
            assert!(position.grid().digits_in(house.cells()).contains(mark.digit));
        }
    }
}
