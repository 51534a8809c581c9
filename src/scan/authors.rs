//! Who put each digit there: the puzzle's maker, or the player.

use super::{
    digits::{FEWEST_PRINTED, Guess, Likeness},
    ink::Inks,
};
use crate::engine::{
    Cell, CellSet, Digit, DigitSet, Grid,
    solver::{Solutions, solve},
};

/// How likely the player's digit is to be a given after all. The rules may still show that it is.
const UNLIKELY: f32 = 1e-3;

/// How far a digit may [stray](Guess::stray) before it is in doubt, on a page with handwriting.
const ASTRAY: f32 = 1.5;

/// How far one has to stray to suggest by itself that the page has handwriting.
const FAR_ASTRAY: f32 = 2.75;

/// What the look of the digits says.
pub struct Authors {
    /// For each cell, the probability that its digit, if it has one, is a given.
    pub given: Vec<f32>,
    /// The digits whose look does not settle it.
    pub unsure: CellSet,
}

impl Authors {
    pub fn of(guesses: &[Guess], inks: &Inks) -> Self {
        let digits = Grid::from_fn(|cell| guesses[cell.index()].digit());
        let written = handwriting(guesses);
        let above = |least: f32| -> CellSet {
            digits.filled().iter().filter(|cell| written[cell.index()] > least).collect()
        };
        let printed = digits.filled() - above(0.5);
        if printed.len() < FEWEST_PRINTED {
            // A puzzle copied out by hand: nothing tells its givens from the rest.
            return Self { given: vec![1.0; 81], unsure: above(0.01) };
        }

        // A few odd digits may as well be the whims of a typeface, and on a screen they are.
        let few = if inks.is_screenshot { 8 } else { 4 };
        let odd = Some(above(0.5)).filter(|odd| odd.len() <= few).unwrap_or_default();
        let is_typeface = inks.is_screenshot && !odd.is_empty();
        let least = if is_typeface { 0.6 } else { UNLIKELY };
        let given = written.iter().map(|written| (1.0 - written).max(least)).collect();
        let mut authors = Self { given, unsure: odd };
        // A neat hand may pass for print, but not for the same print.
        let having = |likeness| -> CellSet {
            printed.iter().filter(|cell| guesses[cell.index()].likeness == likeness).collect()
        };
        if above(0.5).len() > few {
            authors.unsure |= printed - having(Likeness::Twin);
        } else if !inks.is_screenshot && having(Likeness::Odd).len() > few {
            authors.unsure |= having(Likeness::Odd);
        }
        let groups = inks.groups(if is_typeface { digits.filled() } else { printed });
        let (print, rivals) = print(&digits, &groups);
        authors.unsure |= rivals;
        for &group in groups.iter().filter(|&&group| group != print) {
            authors.add_other_ink(group, &digits, inks);
        }
        if inks.is_screenshot && groups.len() > 1 {
            // The chosen cell's digit may be in one colour, whoever put it there.
            authors.unsure |= print.iter().filter(|&cell| inks.is_highlighted(cell)).collect();
        } else {
            let written = digits.filled() - printed;
            let is_like_print = |cell| print.iter().any(|other| inks.are_alike(cell, other));
            authors.unsure |= strays(guesses, print, written.iter().any(is_like_print));
        }
        authors
    }

    fn add_other_ink(&mut self, group: CellSet, digits: &Grid, inks: &Inks) {
        // An app may recolour all cells of one digit, and a stain may tint a cell or two.
        let is_players = digits.digits_in(group).len() > if inks.is_screenshot { 1 } else { 2 };
        for cell in group.iter() {
            self.given[cell.index()] *= match is_players {
                true => UNLIKELY,
                false if inks.is_screenshot && !inks.is_highlighted(cell) => 0.3,
                false => 0.7,
            };
        }
        if !inks.is_screenshot {
            self.unsure |= group;
        }
    }
}

/// The digits of `print` that a neat hand may have put there. It is likelier, and less is trusted,
/// when the page `has_writing` in the print's colour.
fn strays(guesses: &[Guess], print: CellSet, has_writing: bool) -> CellSet {
    let guess = |cell: Cell| &guesses[cell.index()];
    let far_astray = print.iter().filter(|&cell| guess(cell).stray > FAR_ASTRAY).count();
    if !has_writing && far_astray == 0 {
        return CellSet::EMPTY;
    }
    // A lone stroke is the same from any hand.
    let is_stroke = |cell| (has_writing || far_astray > 1) && guess(cell).digit() == Digit::new(1);
    print.iter().filter(|&cell| guess(cell).stray > ASTRAY || is_stroke(cell)).collect()
}

/// For each cell, the probability that its digit is handwritten, in view of all the others.
fn handwriting(guesses: &[Guess]) -> Vec<f32> {
    let clear = || guesses.iter().filter(|it| it.digit().is_some() && it.handwritten > 0.95);
    let unrepeated = clear().filter(|guess| guess.likeness != Likeness::Twin).count();
    let values: DigitSet = clear().filter_map(Guess::digit).collect();
    // Blurred print may look handwritten, but where there is some handwriting, more is likely.
    let has_writing = unrepeated >= 2 || values.len() >= 3;
    let probability = |guess: &Guess| {
        let odds = match (guess.likeness, has_writing) {
            (Likeness::Twin, false) => 0.002,
            (Likeness::Twin, true) => 0.3,
            (Likeness::Unknown, false) => 0.1,
            (Likeness::Unknown, true) => 3.0,
            (Likeness::Odd, false) => 0.5,
            (Likeness::Odd, true) => 30.0,
        };
        guess.handwritten * odds / (guess.handwritten * odds + 1.0 - guess.handwritten)
    };
    guesses.iter().map(probability).collect()
}

/// The group that has the givens, and the cells of any other that might as well have them.
fn print(digits: &Grid, groups: &[CellSet]) -> (CellSet, CellSet) {
    let is_puzzle = |group: &CellSet| {
        let alone = Grid::from_fn(|cell| digits[cell].filter(|_| group.contains(cell)));
        matches!(solve(&alone), Solutions::One(_))
    };
    let large = || groups.iter().copied().filter(|group| group.len() >= FEWEST_PRINTED);
    let is_symmetric = |group: CellSet| group.iter().all(|cell| group.contains(cell.opposite()));
    // Late in a game, the player's digits are a puzzle too. They are then many, and in no pattern.
    match large().filter(is_puzzle).collect::<Vec<_>>()[..] {
        [] => {
            let largest = groups.iter().copied().max_by_key(|group| group.len());
            (large().next().or(largest).unwrap_or_default(), CellSet::EMPTY)
        }
        [plain, other, ..] if is_symmetric(other) && !is_symmetric(plain) => {
            (other, CellSet::EMPTY)
        }
        [plain, other, ..]
            if other.len() < plain.len() && is_symmetric(plain) == is_symmetric(other) =>
        {
            if plain.len() - other.len() > 6 { (other, plain) } else { (plain, other) }
        }
        [plain, ..] => (plain, CellSet::EMPTY),
    }
}
