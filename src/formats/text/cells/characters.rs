//! What each character means in a grid, and the plain forms of its look-alikes.

/// A long dash: one blank, or the two hyphens that an editor replaced.
pub const LONG_DASH: char = '—';

/// Whether `character` stands for an empty cell. `х` and `о` are also there in Cyrillic.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | '?' | LONG_DASH)
        || matches!(character, 'x' | 'X' | 'o' | 'O' | 'х' | 'Х' | 'о' | 'О')
}

/// Whether `character` is a digit or a blank.
pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// Whether `character` may be in a word. Bytes that were not UTF-8 are most often a title's letters.
pub fn is_in_word(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Whether `character` is Chinese or Japanese, whose words have no spaces around them.
pub const fn is_unspaced(character: char) -> bool {
    matches!(character, 'ぁ'..='ヺ' | '一'..='鿿')
}

/// Whether `character` is a letter that does not stand for a blank.
pub fn is_letter(character: char) -> bool {
    is_in_word(character) && !is_blank(character)
}

/// Whether `character` is drawn between cells or boxes.
pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | ':' | '!' | '/' | '\\' | '~' | '^')
}

/// Whether `character` surrounds cells: a space, a quote, a bracket or the `>` of a reply.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
}

/// Whether `character` only keeps cells apart.
pub fn is_separator(character: char) -> bool {
    is_padding(character) || is_bar(character) || matches!(character, ',' | ';')
}

/// `text` without what editors, keyboards and terminals add to it.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\t' | ' '..='~' => plain.push(character),
            '\x1b' => match characters.clone().next() {
                // A terminal's colour code runs to its first letter.
                Some('[' | '(') => _ = characters.find(char::is_ascii_alphabetic),
                _ => plain.push(' '),
            },
            // Beside a word it ends a sentence. Among cells it is an input method's dot.
            '。' if plain.ends_with(is_unspaced)
                || characters.as_str().starts_with(is_unspaced) =>
            {
                plain.push(' ');
            }
            '…' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            other => plain.extend(look_alike(other)),
        }
    }
    plain
}

fn look_alike(character: char) -> Option<char> {
    Some(match character {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '․' | '×' | '○' | '◦' | '〇' => '.',
        '□' | '▢' | '▫' | '◻' | '◽' | '☐' | '⬜' => '.',
        '‐' | '‑' | '‒' | '−' => '-',
        '–' | '―' => LONG_DASH,
        '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        '«' | '»' | '‘' | '’' | '“' | '”' | '„' => '"',
        other if other.is_whitespace() || other.is_control() => ' ',
        other => other,
    })
}
