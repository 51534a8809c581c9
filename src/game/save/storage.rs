//! What the saves need from the device.

/// Starts every key, since sites on one origin share their storage.
pub const PREFIX: &str = "nonet:";

/// Texts by key, such as the browser's `localStorage`. Blocked storage is empty and takes nothing.
///
/// It answers at once, but may reach the disk minutes later. So it can have a *mirror*: a second
/// set of texts that is slow to read, but is on the disk within a second.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores or, with `None`, removes a text, and returns whether that worked.
    fn set(&mut self, key: &str, text: Option<&str>) -> bool;

    /// Every key.
    fn keys(&self) -> Vec<String>;

    /// Milliseconds since 1970, on a clock that all tabs share.
    fn now(&self) -> i64;

    /// Hands over the keys and texts that the mirror held when the page opened.
    fn take_mirror(&mut self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Stores or removes a text in the mirror. The changes of one task land together or not at all.
    fn set_mirror(&mut self, _key: &str, _text: Option<&str>) {}
}
