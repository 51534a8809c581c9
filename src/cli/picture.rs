//! Input that is a photo or a screenshot.

use std::io::{self, Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use nonet::{
    Puzzle, PuzzleError,
    scan::{self, MOST_BYTES, Picture, Reading, ScanError, working_size},
};

use crate::output::Answer;

/// Whether input that starts with these bytes is a picture that the command can decode.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(
        image::guess_format(start),
        Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
    )
}

/// Reads the picture in `source`, whose `length` is known if it is a file.
pub fn read(source: impl Read, length: Option<u64>) -> io::Result<Result<Reading, ScanError>> {
    let mut bytes = Vec::new();
    if length.is_some_and(|length| length > MOST_BYTES)
        || source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES
    {
        return Ok(Err(ScanError::TooManyBytes));
    }
    Ok(decode(&bytes).and_then(|picture| scan::read(&picture)))
}

/// The reader finds which way is up, so the file's own word on that is not needed.
fn decode(bytes: &[u8]) -> Result<Picture, ScanError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
    let decoder = reader.and_then(|it| it.into_decoder().ok()).ok_or(ScanError::Undecodable)?;
    let size = decoder.dimensions();
    let (width, height) = working_size(size.0, size.1)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| ScanError::Undecodable)?;
    if (width, height) != size {
        image = image.thumbnail_exact(width, height);
    }
    Ok(Picture { width: width as usize, rgba: image.into_rgba8().into_raw() })
}

/// Answers the puzzle of a reading, and tells what a person should check.
pub fn answer(reading: &Reading, answer: impl Fn(&Puzzle) -> String) -> Result<Answer, String> {
    let doubts: Vec<_> = reading.doubts.iter().map(|cell| cell.to_string()).collect();
    let doubts = (!doubts.is_empty()).then(|| format!("doubtful cells: {}", doubts.join(" ")));
    let entries = reading
        .entries
        .filled()
        .iter()
        .next()
        .map(|_| format!("the player's digits are left out: {}", reading.entries));
    let with_notes = |first: Option<String>| {
        let notes: Vec<_> =
            [first, entries.clone(), doubts.clone()].into_iter().flatten().collect();
        notes.join("\nnonet: ")
    };
    let refusal = |error: PuzzleError| {
        with_notes(Some(format!("the picture reads as {}: {error}", reading.givens)))
    };
    let text = answer(&Puzzle::new(reading.givens).map_err(refusal)?);
    Ok(Answer { text, note: Some(with_notes(None)).filter(|note| !note.is_empty()) })
}
