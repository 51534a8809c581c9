//! What a hint says when it is not a step, and the labels of its buttons.

use super::{Language, russian_plural};

/// How `nonet explain` ends, before the grid that it reached.
pub fn ending(language: Language, blanks: usize) -> String {
    match (language, blanks) {
        (Language::English, 0) => "Solved:".to_owned(),
        (Language::Russian, 0) => "Решено:".to_owned(),
        (Language::English, _) => format!(
            "Stopped with {blanks} cells empty. The puzzle is beyond these techniques, and none \
             of them applies here:"
        ),
        (Language::Russian, _) => {
            let cells = russian_plural(blanks, ["клетка", "клетки", "клеток"]);
            format!(
                "Решение остановилось: до конца ещё {blanks} {cells}. Головоломка выше безумного \
                 уровня, и здесь не подходит ни один из приёмов:"
            )
        }
    }
}
