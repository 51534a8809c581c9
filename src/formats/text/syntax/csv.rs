//! One line as the fields of a CSV record.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The fields of `line`, by the separator that it has most often outside quotes.
pub fn fields(line: &str) -> Option<Vec<Cow<'_, str>>> {
    // A spreadsheet quotes a whole line that was pasted into its first column.
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = inside.filter(|it| !it.contains('"')).unwrap_or(line);
    let unquoted = line.split('"').step_by(2).flat_map(str::bytes);
    let count = |separator: &u8| unquoted.clone().filter(|byte| byte == separator).count();
    let separator = [b',', b';', b'\t'].into_iter().filter(|it| count(it) > 0).max_by_key(count)?;
    Some(split(line, separator))
}

fn split(line: &str, separator: u8) -> Vec<Cow<'_, str>> {
    // Building a reader takes longer than solving a puzzle, and only quotes need one.
    if !line.contains('"') {
        return line.split(char::from(separator)).map(Cow::from).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut field, mut length) = (line.as_bytes(), vec![0; line.len() + 1], 0);
    let mut fields = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(rest, &mut field[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(String::from_utf8_lossy(&field[..length]).into_owned().into());
                length = 0;
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return fields,
        }
    }
}
