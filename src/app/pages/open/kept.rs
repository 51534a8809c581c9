//! The last collection, kept for later visits: its bytes as they came, its name and the place in it.

use crate::platform::inbox;

const BYTES: &str = "collection";

/// The number of the chosen entry, counted from 0, then a space and the name.
const PLACE: &str = "collection-place";

pub(super) fn write(bytes: &[u8]) {
    inbox::keep(BYTES, Some(bytes));
}

pub(super) fn write_place(chosen: usize, name: Option<&str>) {
    inbox::keep(PLACE, Some(format!("{chosen} {}", name.unwrap_or_default()).as_bytes()));
}

pub(super) async fn read() -> Option<(Vec<u8>, Option<String>, usize)> {
    let place = String::from_utf8(inbox::kept(PLACE).await?).ok()?;
    let (chosen, name) = place.split_once(' ')?;
    let name = (!name.is_empty()).then(|| name.to_owned());
    Some((inbox::kept(BYTES).await?, name, chosen.parse().ok()?))
}

pub(super) fn forget() {
    inbox::keep(PLACE, None);
    inbox::keep(BYTES, None);
}
