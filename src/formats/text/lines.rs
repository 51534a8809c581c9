//! Bytes as numbered lines of text, whatever their encoding and line ends.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Chain, Cursor, Read},
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::LONGEST_LINE;
use crate::formats::Cause;

/// How many bytes are looked at first: enough for a byte order mark and a `<`.
const HEAD_LENGTH: u64 = 4;

/// A line's number, from 1, and its text or why it has none.
pub type Line<'a> = (usize, Result<Cow<'a, str>, Cause>);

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
        })
    }

    /// The next line. One past the limit is refused as soon as it gets there.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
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

    /// Fills the buffer to the line's end, which it returns, or to the limit.
    fn fill(&mut self) -> io::Result<Option<u8>> {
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
        Ok(decode(bytes))
    }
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
