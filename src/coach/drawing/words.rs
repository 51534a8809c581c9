//! Words that know which of their numbers are digits of the board, and so can follow its symbols.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Digit,
    game::Symbols,
    i18n::{Language, Message, Phrase, letters},
};

/// A digit of the board is kept as one of these, which no sentence has.
const MARKS: [char; 9] = ['①', '②', '③', '④', '⑤', '⑥', '⑦', '⑧', '⑨'];

/// Something said. It displays with plain digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(pub(super) String);

impl Words {
    /// What `message` says.
    pub fn of(message: &Message, language: Language) -> Self {
        Self(message.spelt(language, mark))
    }

    /// A text whose only other numbers are in the names of cells: `Place 5`, or `r1c2 ≠ 5, 8`.
    pub fn of_notation(text: &str) -> Self {
        let marked = |(before, it): (char, char)| {
            Digit::from_char(it).filter(|_| !before.is_ascii_alphabetic()).map_or(it, mark)
        };
        Self(" ".chars().chain(text.chars()).zip(text.chars()).map(marked).collect())
    }

    /// Its pieces as they read among `symbols`, each with the digit that follows it, if one does.
    pub fn pieces(&self, symbols: Symbols, language: Language) -> Vec<(String, Option<Digit>)> {
        let piece = |piece: &str| {
            let digit = piece.chars().next_back().and_then(digit_of);
            let words = reword(piece.trim_end_matches(MARKS), symbols, language);
            match digit.filter(|_| symbols == Symbols::Letters) {
                Some(it) => (before_letter(words, symbols.spelling()(it), language), digit),
                None => (words, digit),
            }
        };
        self.0.split_inclusive(MARKS).map(piece).collect()
    }

    /// The same as plain text.
    pub fn spelt(&self, symbols: Symbols, language: Language) -> String {
        let mut text = String::new();
        for (words, digit) in self.pieces(symbols, language) {
            text += &words;
            text.extend(digit.map(symbols.spelling()));
        }
        text
    }
}

impl fmt::Display for Words {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|it| digit_of(it).map_or(it, Digit::to_char).fmt(to))
    }
}

/// `text`, which among letters speaks of letters and not of digits.
pub fn reword(text: &str, symbols: Symbols, language: Language) -> String {
    if symbols != Symbols::Letters {
        return text.to_owned();
    }
    let stems = items(letters::STEMS, language);
    stems.as_chunks().0.iter().fold(text.to_owned(), |text, [old, new]| text.replace(old, new))
}

/// It is "a 5", but "an E".
fn before_letter(words: String, letter: char, language: Language) -> String {
    let rules = items(letters::ARTICLES, language);
    let changed = rules.as_chunks().0.iter().find_map(|[old, new, letters]| {
        let start = words.strip_suffix(' ').unwrap_or(&words).strip_suffix(old)?;
        let applies = letters.contains(letter) && !start.ends_with(char::is_alphabetic);
        applies.then(|| format!("{start}{new} "))
    });
    changed.unwrap_or(words)
}

fn items(list: Phrase, language: Language) -> Vec<String> {
    list.get(language).split(' ').map(|item| item.replace('_', " ")).collect()
}

const fn mark(digit: Digit) -> char {
    MARKS[digit.get() as usize - 1]
}

fn digit_of(character: char) -> Option<Digit> {
    MARKS.iter().position(|&it| it == character).map(Digit::from_index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::testing::russian,
        i18n::keys::{houses, steps},
    };

    fn fish(digit: u8, language: Language) -> Words {
        let [rows, columns] = [houses::rows([1_u8, 5]), houses::columns([2_u8, 8])];
        let [.., reasoning] = steps::fish(Digit::new(digit).unwrap(), rows, columns);
        Words::of(&reasoning, language)
    }

    #[test]
    fn a_digit_becomes_a_letter_with_its_article_and_a_rows_number_stays() {
        let english = Language::default();
        for (digit, plain, lettered) in [(5, "a 5", "an E"), (8, "an 8", "an H"), (2, "a 2", "a B")]
        {
            let wanted = |it| {
                format!("Each of rows 1 and 5 needs {it}, and no two can be in the same column.")
            };
            assert_eq!(fish(digit, english).to_string(), wanted(plain));
            assert_eq!(fish(digit, english).spelt(Symbols::Colours, english), wanted(plain));
            assert_eq!(fish(digit, english).spelt(Symbols::Letters, english), wanted(lettered));
        }
    }

    #[test]
    fn letters_are_not_called_digits() {
        let reworded = |text, language| reword(text, Symbols::Letters, language);
        assert_eq!(reworded("Digit: two digits", Language::default()), "Letter: two letters");
        assert_eq!(reworded("Цифра: с двумя цифрами", russian()), "Буква: с двумя буквами");
    }

    #[test]
    fn notation_keeps_its_coordinates() {
        let words = Words::of_notation("r1c2 ≠ 5, 8; r9c9 = 1");
        assert_eq!(words.spelt(Symbols::Letters, russian()), "r1c2 ≠ E, H; r9c9 = A");
    }
}
