//! Bytes as numbered lines of text, whatever their encoding and line ends.

use std::{
    borrow::Cow,
    io::{self, BufRead, Chain, Cursor, Read},
};

use crate::formats::Cause;

/// The most bytes in a line, and so in a puzzle.
pub const LONGEST_LINE: usize = 64 * 1024;

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or Windows-1251 in the lines that are not valid UTF-8.
    Bytes,
    /// UTF-16, with the function that joins two bytes in its order.
    Wide(fn([u8; 2]) -> u16),
}

/// A line's number, from 1, and its text or why it has none.
pub type Line<'a> = (usize, Result<Cow<'a, str>, Cause>);

pub struct Lines<R> {
    /// The first bytes, put back after they have shown the encoding, and the rest.
    input: Chain<Cursor<Vec<u8>>, R>,
    encoding: Option<Encoding>,
    /// XML may hold a whole collection in one line, so its tags end lines too.
    is_markup: bool,
    buffer: Vec<u8>,
    number: usize,
    after_return: bool,
    in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Cursor::new(Vec::new()).chain(input),
            encoding: None,
            is_markup: false,
            buffer: Vec::new(),
            number: 1,
            after_return: false,
            in_long_line: false,
        }
    }

    /// The next line. One past the limit is refused as soon as it gets there.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect()?,
        };
        loop {
            self.buffer.clear();
            let number = self.number;
            let end = match encoding {
                Encoding::Bytes => self.fill_from_bytes()?,
                Encoding::Wide(join) => self.fill_from_units(join)?,
            };
            let is_second_half = self.after_return && end == Some(b'\n') && self.buffer.is_empty();
            self.after_return = end == Some(b'\r');
            if is_second_half {
                continue;
            }
            self.number += usize::from(matches!(end, Some(b'\n' | b'\r')));
            if end.is_none() && self.buffer.is_empty() {
                return Ok(None);
            }
            let is_long = self.buffer.len() > LONGEST_LINE;
            let is_rest = std::mem::replace(&mut self.in_long_line, is_long && end.is_none());
            if !is_rest {
                return Ok(Some((number, self.text())));
            }
        }
    }

    fn detect(&mut self) -> io::Result<Encoding> {
        let (head, rest) = self.input.get_mut();
        rest.take(4).read_to_end(head.get_mut())?;
        let head = head.get_ref().as_slice();
        // Without a mark, UTF-16 shows in the high bytes of Latin and Cyrillic letters.
        let encoding = match head {
            [0xFF, 0xFE, ..] | [1..=255, 0 | 4, 1..=255, 0 | 4] => {
                Encoding::Wide(u16::from_le_bytes)
            }
            [0xFE, 0xFF, ..] | [0 | 4, 1..=255, 0 | 4, 1..=255] => {
                Encoding::Wide(u16::from_be_bytes)
            }
            _ => Encoding::Bytes,
        };
        self.is_markup = head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<');
        self.encoding = Some(encoding);
        Ok(encoding)
    }

    /// Fills the buffer to the line's end, which it returns, or to the limit.
    fn fill_from_bytes(&mut self) -> io::Result<Option<u8>> {
        while self.buffer.len() <= LONGEST_LINE {
            let available = match self.input.fill_buf() {
                Ok([]) => break,
                Ok(available) => &available[..available.len().min(LONGEST_LINE)],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let length = available.iter().position(|&byte| ends_line(byte, self.is_markup));
            let end = length.map(|length| available[length]);
            let length = length.unwrap_or(available.len());
            self.buffer.extend_from_slice(&available[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(end);
            }
        }
        Ok(None)
    }

    /// The same for UTF-16, which it turns into UTF-8.
    fn fill_from_units(&mut self, join: fn([u8; 2]) -> u16) -> io::Result<Option<u8>> {
        let mut pair = [0; 2];
        while self.buffer.len() <= LONGEST_LINE {
            match self.input.read_exact(&mut pair) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
                other => other?,
            }
            let unit = join(pair);
            if let Some(end) = u8::try_from(unit).ok().filter(|&end| ends_line(end, self.is_markup))
            {
                return Ok(Some(end));
            }
            // Nothing that needs a surrogate pair can be a cell.
            let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            self.buffer.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        Ok(None)
    }

    fn text(&self) -> Result<Cow<'_, str>, Cause> {
        let bytes = self.buffer.as_slice();
        let is_long = bytes.len() > LONGEST_LINE;
        // One NUL may pad a field of an export. Binary files have more.
        let is_binary = bytes.contains(&0)
            && (is_long || bytes.iter().filter(|&&byte| byte < b'\t').count() > 1);
        if is_binary || bytes.starts_with(b"%PDF-") {
            return Err(Cause::NotText);
        }
        if is_long {
            return Err(Cause::LineTooLong);
        }
        Ok(match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(from_windows_1251).collect(),
        })
    }
}

fn ends_line(byte: u8, is_markup: bool) -> bool {
    byte == b'\n' || byte == b'\r' || is_markup && byte == b'>'
}

/// As much of Windows-1251 as matters to a grid: its letters, blanks, bars and spaces.
fn from_windows_1251(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91..=0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '—',
        0xA8 => 'Ё',
        0xB8 => 'ё',
        0xB9 => '№',
        0xC0.. => char::from_u32(0x350 + u32::from(byte)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ => byte.into(),
    }
}
