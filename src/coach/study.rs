//! Studying a puzzle: its whole solution, and every step of one position.

use serde::{Deserialize, Serialize};

use super::{
    board::with_candidates,
    drawing::{Scene, explain},
    hint::{available_steps, known_position, simplest_step},
};
use crate::{
    engine::{Candidate, Candidates, Cell, Puzzle, Step, Technique},
    game::Board,
    i18n::Language,
};

/// A step, ready to read. Here a board stands for a position: its notes are the candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownStep {
    /// Its technique.
    pub technique: Technique,
    /// The position before it.
    pub before: Board,
    /// The position after it.
    pub after: Board,
    /// One scene or, for a long chain or a net, several.
    pub frames: Vec<Scene>,
}

/// Every step of a position, short of forcing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// The position.
    pub board: Board,
    /// Each step's technique and effect.
    pub steps: Vec<(Technique, String)>,
}

impl ShownStep {
    /// The step of a solution that follows `board`, unless that is full. A board without notes is
    /// a puzzle's start. With `skip_singles` it goes past those, and says how many there were.
    pub fn next(board: &Board, skip_singles: bool, language: Language) -> Option<(usize, Self)> {
        let (mut position, mut skipped) = (position_of(board), 0);
        loop {
            let step = simplest_step(&position)?;
            if !(skip_singles && step.technique().is_single() && position.open().len() > 1) {
                return Some((skipped, Self::new(&position, &step, language)));
            }
            position.apply(&step);
            skipped += 1;
        }
    }

    /// The step at `place` in the [`Listing`] that has `board`.
    pub fn listed(board: &Board, place: usize, language: Language) -> Option<Self> {
        let position = position_of(board);
        Some(Self::new(&position, available_steps(&position).get(place)?, language))
    }

    fn new(position: &Candidates, step: &Step, language: Language) -> Self {
        let mut after = position.clone();
        after.apply(step);
        Self {
            technique: step.technique(),
            before: with_candidates(position),
            after: with_candidates(&after),
            frames: explain(position, step, language).frames(),
        }
    }
}

impl Listing {
    /// The steps on the player's `board`, unless it has a wrong digit.
    pub fn new(puzzle: &Puzzle, board: &Board) -> Option<Self> {
        puzzle.solution().extends(&board.digits()).then(|| {
            let position = known_position(board, puzzle.solution());
            let entry = |step: &Step| (step.technique(), effect(step));
            let steps = available_steps(&position).iter().map(entry).collect();
            Self { board: with_candidates(&position), steps }
        })
    }
}

/// What `step` does, in the notation that experts use in every language: `r1c2 ≠ 58`.
fn effect(step: &Step) -> String {
    let placed = step.placements().iter().map(|it| format!("{} = {}", it.cell, it.digit));
    let lost =
        step.losers().iter().map(|cell| format!("{cell}\u{a0}≠\u{a0}{}", step.lost_by(cell)));
    placed.chain(lost).collect::<Vec<_>>().join(", ")
}

fn position_of(board: &Board) -> Candidates {
    let mut position = Candidates::new(&board.digits());
    for cell in Cell::all().filter(|&cell| !board[cell].notes.is_empty()) {
        (!board[cell].notes).iter().for_each(|digit| position.remove(Candidate { cell, digit }));
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Digit, Level, generate};

    #[test]
    fn a_walk_reaches_the_solution_with_or_without_its_singles() {
        let puzzle = generate(Level::Insane, 1);
        let walk = |skip_singles| {
            let (mut board, mut count, mut shown) = (Board::new(puzzle.givens()), 0, 0);
            while let Some((skipped, step)) =
                ShownStep::next(&board, skip_singles, Language::default())
            {
                (board, count, shown) = (step.after, count + skipped + 1, shown + 1);
            }
            assert_eq!(board.digits(), *puzzle.solution());
            (count, shown)
        };
        let ((count, _), (count_with_skips, shown)) = (walk(false), walk(true));
        assert_eq!(count_with_skips, count);
        assert_eq!(shown, count - (!puzzle.givens().filled()).len() + 1);
    }

    #[test]
    fn each_listed_step_can_be_shown_and_a_wrong_digit_lists_none() {
        let puzzle = generate(Level::Insane, 1);
        let mut board = Board::new(puzzle.givens());
        let Listing { board: position, steps } = Listing::new(&puzzle, &board).unwrap();
        for place in [0, steps.len() / 2, steps.len() - 1] {
            let shown = ShownStep::listed(&position, place, Language::default()).unwrap();
            assert_eq!((shown.technique, &shown.before), (steps[place].0, &position));
        }
        assert_eq!(ShownStep::listed(&position, steps.len(), Language::default()), None);

        let cell = (!puzzle.givens().filled()).first().unwrap();
        board[cell].digit = Digit::all().find(|&it| Some(it) != puzzle.solution()[cell]);
        assert_eq!(Listing::new(&puzzle, &board), None);
    }
}
