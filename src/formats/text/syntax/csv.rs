//! One line as the fields of a CSV record.

use std::borrow::Cow;

use csv::ReaderBuilder;

/// The fields of `line`, by the separator that it has most often outside quotes.
pub fn fields(line: &str) -> Option<Vec<Cow<'_, str>>> {
    // A spreadsheet quotes a whole line that was pasted into its first column.
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = inside.filter(|it| !it.contains('"')).unwrap_or(line);
    let unquoted = line.split('"').step_by(2).flat_map(str::bytes);
    let count = |separator: &u8| unquoted.clone().filter(|byte| byte == separator).count();
    let separator = [b',', b';', b'\t'].into_iter().filter(|it| count(it) > 0).max_by_key(count)?;
    // Building a reader takes longer than solving a puzzle, and only quotes need one.
    if !line.contains('"') {
        return Some(line.split(char::from(separator)).map(Cow::from).collect());
    }
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(line.as_bytes());
    Some(reader.records().next()?.ok()?.iter().map(|field| field.to_owned().into()).collect())
}
