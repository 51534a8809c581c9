//! Locked candidates. Where a box meets a line, a digit that one of them must have in the three
//! shared cells cannot be anywhere else in the other.

use std::array;

use crate::engine::{Candidates, Digit, DigitSet, House, HouseKind, Pattern, Step, Technique};

/// The box confines the digit, and the line loses it.
pub fn pointing(position: &Candidates) -> impl Iterator<Item = Step> {
    locked(position, Technique::Pointing)
}

/// The line confines the digit, and the box loses it.
pub fn claiming(position: &Candidates) -> impl Iterator<Item = Step> {
    locked(position, Technique::Claiming)
}

fn locked(position: &Candidates, technique: Technique) -> impl Iterator<Item = Step> {
    let chutes = (0..6).map(|chute| {
        let kind = if chute < 3 { HouseKind::Row } else { HouseKind::Column };
        array::from_fn(|line| House::of(kind, chute % 3 * 3 + line))
    });
    chutes.flat_map(move |lines: [House; 3]| {
        let confined = confined(position, lines, technique);
        let triads = confined.into_iter().enumerate().filter(|(_, digits)| !digits.is_empty());
        triads.flat_map(move |(triad, digits)| {
            let line = lines[triad / 3];
            let block = line.members()[triad % 3 * 3].block();
            let houses =
                if technique == Technique::Pointing { [block, line] } else { [line, block] };
            digits.iter().filter_map(move |digit| step(position, technique, digit, houses))
        })
    })
}

/// For three lines through the same three boxes: the digits confined where each line meets each
/// box, and that have candidates to lose.
fn confined(position: &Candidates, lines: [House; 3], technique: Technique) -> [DigitSet; 9] {
    let mut shared = [[DigitSet::EMPTY; 3]; 3];
    for (triads, line) in shared.iter_mut().zip(lines) {
        for (place, &cell) in line.members().iter().enumerate() {
            triads[place / 3] |= position.digits(cell);
        }
    }
    array::from_fn(|triad| {
        let (line, block) = (triad / 3, triad % 3);
        let in_line = shared[line][(block + 1) % 3] | shared[line][(block + 2) % 3];
        let in_box = shared[(line + 1) % 3][block] | shared[(line + 2) % 3][block];
        shared[line][block]
            & if technique == Technique::Pointing { in_line - in_box } else { in_box - in_line }
    })
}

fn step(
    position: &Candidates,
    technique: Technique,
    digit: Digit,
    [base, cover]: [House; 2],
) -> Option<Step> {
    let cells = position.cells(digit) & base.cells();
    // A digit with only one place in `base` is a hidden single, not a locked candidate.
    if cells.single().is_some() {
        return None;
    }
    let losers = (DigitSet::of(digit), cover.cells() - cells);
    Step::removing(technique, position, losers, || Pattern::Locked { digit, base, cover, cells })
}
