//! Bytes as numbered lines of text, whatever their encoding and line ends.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Chain, Cursor, Read},
    mem,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::LONGEST_LINE;

/// How many bytes are looked at first: enough for a byte order mark and a `<`.
const HEAD_LENGTH: u64 = 4;

pub enum Line<'a> {
    Whole(Cow<'a, str>),
    /// A line past the limit comes in parts, the first as soon as it gets there.
    Part {
        text: Cow<'a, str>,
        is_last: bool,
    },
    /// Bytes that are not text.
    Binary,
}

/// The input with UTF-16 turned into UTF-8, and any other bytes as they are.
type Transcoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub struct Lines<R> {
    input: Transcoded<R>,
    /// XML may hold a whole collection in one line, so its tags end lines too.
    is_markup: bool,
    buffer: Vec<u8>,
    number: usize,
    after_return: bool,
    in_long_line: bool,
    /// Whether the rest of a long line is passed over, as it is not text.
    in_binary_line: bool,
}

impl<R: Read> Lines<R> {
    /// Waits for the first few bytes.
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD_LENGTH).read_to_end(&mut head)?;
        let is_markup = head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<');
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).encoding(unmarked_utf_16(&head));
        let input = BufReader::new(decoder.build(Cursor::new(head).chain(input)));
        Ok(Self {
            input,
            is_markup,
            buffer: Vec::new(),
            number: 1,
            after_return: false,
            in_long_line: false,
            in_binary_line: false,
        })
    }

    /// The next line and its number, from 1.
    pub fn next(&mut self) -> io::Result<Option<(usize, Line<'_>)>> {
        loop {
            self.buffer.clear();
            let number = self.number;
            let end = self.fill()?;
            let is_end_of_crlf = self.after_return && end == Some(b'\n') && self.buffer.is_empty();
            self.after_return = end == Some(b'\r');
            if is_end_of_crlf {
                continue;
            }
            self.number += usize::from(matches!(end, Some(b'\n' | b'\r')));
            if end.is_none() && self.buffer.is_empty() && !self.in_long_line {
                return Ok(None);
            }
            let is_cut = self.buffer.len() > LONGEST_LINE && end.is_none();
            let is_rest = mem::replace(&mut self.in_long_line, is_cut);
            if is_rest && self.in_binary_line {
                continue;
            }
            self.in_binary_line = !is_rest && is_binary(&self.buffer, is_cut);
            let line = if self.in_binary_line {
                Line::Binary
            } else if is_cut || is_rest {
                // A part may end inside a character, which says nothing of the encoding.
                Line::Part { text: String::from_utf8_lossy(&self.buffer), is_last: !is_cut }
            } else {
                Line::Whole(decode(&self.buffer))
            };
            return Ok(Some((number, line)));
        }
    }

    /// Fills the buffer to the line's end, which it returns, or to the limit.
    fn fill(&mut self) -> io::Result<Option<u8>> {
        while self.buffer.len() <= LONGEST_LINE {
            let room = LONGEST_LINE + 1 - self.buffer.len();
            let available = match self.input.fill_buf() {
                Ok([]) => break,
                Ok(available) => &available[..available.len().min(room)],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let length = available.iter().position(|&byte| ends_line(byte, self.is_markup));
            let end = length.map(|length| available[length]);
            let length = length.unwrap_or(available.len());
            self.buffer.extend_from_slice(&available[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                self.buffer.extend(end.filter(|&byte| byte == b'>'));
                return Ok(end);
            }
        }
        Ok(None)
    }
}

fn is_binary(bytes: &[u8], is_long: bool) -> bool {
    // One NUL may pad a field of an export. Binary files have more.
    let has_controls = || is_long || bytes.iter().filter(|&&byte| byte < b'\t').count() > 1;
    bytes.contains(&0) && has_controls() || bytes.starts_with(b"%PDF-")
}

fn ends_line(byte: u8, is_markup: bool) -> bool {
    byte == b'\n' || byte == b'\r' || is_markup && byte == b'>'
}

/// The decoder knows UTF-16 only by its byte order mark, which `iconv -t UTF-16LE` leaves
/// out. Such text shows in the high bytes of Latin and Cyrillic letters.
fn unmarked_utf_16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [1..=255, 0 | 4, 1..=255, 0 | 4] => Some(UTF_16LE),
        [0 | 4, 1..=255, 0 | 4, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-8, or else Windows-1251. A statistical detector would not do: a row of digits and dashes is
/// in no language, so its blanks get taken for the letters of some other encoding.
fn decode(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1251.decode_without_bom_handling(line).0, Cow::from)
}
