//! Solo's saved games: lines of `KEY:length:value`, with the puzzle and then the moves.

use super::solo;
use crate::{
    engine::{Digit, DigitSet},
    formats::{
        Cause,
        text::cells::{Draft, Mark, Reading},
    },
};

pub struct SoloSave {
    line: usize,
    /// Why the game is not classic Sudoku.
    fault: Option<Cause>,
    cells: Result<Vec<Mark>, Cause>,
    /// How many more of the moves count. Those after them were undone.
    moves_left: usize,
}

impl SoloSave {
    /// The save that this line begins.
    pub fn begin(line: usize, text: &str) -> Option<Self> {
        let save = Self { line, fault: None, cells: Err(Cause::NoPuzzle), moves_left: usize::MAX };
        text.trim_start().starts_with("SAVEFILE:").then_some(save)
    }

    /// Takes a line, and tells whether it belongs to this save.
    pub fn read_line(&mut self, text: &str) -> bool {
        let mut fields = text.splitn(3, ':').map(str::trim);
        let (Some(key), Some(length), Some(value)) = (fields.next(), fields.next(), fields.next())
        else {
            return text.trim().is_empty();
        };
        let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase());
        if !is_key || key == "SAVEFILE" || length.parse::<usize>().is_err() {
            return false;
        }
        match key {
            "GAME" if value != "Solo" => self.fault = Some(Cause::NoPuzzle),
            "PARAMS" | "CPARAMS" => {
                self.fault = self.fault.or(solo::check(value).and_then(Result::err));
            }
            "DESC" => self.cells = solo::marks(value),
            "STATEPOS" => self.moves_left = value.parse().unwrap_or(usize::MAX).saturating_sub(1),
            "MOVE" | "SOLVE" | "RESTART" if self.moves_left > 0 => {
                self.moves_left -= 1;
                if let Ok(cells) = &mut self.cells {
                    play(cells, key, value);
                }
            }
            _ => {}
        }
        true
    }

    pub fn end(self) -> Reading {
        Reading::of(self.line, self.fault.map_or(self.cells, Err).map(Draft::saved))
    }
}

/// `R4,0,7` writes 7 in the fifth cell of the top row, `P` marks or unmarks it, and a 0 erases.
fn play(cells: &mut [Mark], key: &str, value: &str) {
    if key == "RESTART" {
        cells.iter_mut().filter(|mark| !mark.is_given()).for_each(|mark| *mark = Mark::Blank);
    }
    let Some(numbers) = value.strip_prefix(['R', 'P']) else { return };
    let numbers: Vec<u8> = numbers.split(',').map_while(|it| it.parse().ok()).collect();
    let [column @ 0..9, row @ 0..9, digit] = numbers[..] else { return };
    let cell = &mut cells[usize::from(9 * row + column)];
    *cell = match (*cell, Digit::new(digit)) {
        (Mark::Given(_), _) => return,
        (_, None) => Mark::Blank,
        (_, Some(digit)) if value.starts_with('R') => Mark::Entered(digit),
        (Mark::Notes(notes), Some(it)) if notes.contains(it) => Mark::Notes(notes.without(it)),
        (Mark::Notes(notes), Some(digit)) => Mark::Notes(notes.with(digit)),
        (_, Some(digit)) => Mark::Notes(DigitSet::of(digit)),
    };
}
