/// Starts every key, since sites on one origin share their storage.
pub const PREFIX: &str = "nonet:";

/// Texts by key, such as the browser's `localStorage`. Blocked storage is empty and takes nothing.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Whether `text` is what `key` holds. A storage that can tell without a copy should.
    fn holds(&self, key: &str, text: Option<&str>) -> bool {
        self.get(key).as_deref() == text
    }

    /// Stores or, with `None`, removes a text, and returns whether that worked.
    fn set(&mut self, key: &str, text: Option<&str>) -> bool;

    /// Every key.
    fn keys(&self) -> Vec<String>;
}
