//! The bounds that several parts of the reader share.

/// The most bytes that the app reads at once.
pub const APP_LIMIT: usize = 5 * 1024 * 1024;

/// The most bytes in a line, and so in a puzzle.
pub const LONGEST_LINE: usize = 64 * 1024;

/// The most bytes of an array or an object that are kept at once.
pub const MOST_KEPT: usize = 1024 * 1024;

/// The most brackets that may be open at once.
pub const DEEPEST: usize = 32;

/// The most that a packed link may unpack to: bytes, or UTF-16 units for lz-string.
pub const MOST_UNPACKED: usize = 64 * 1024;

/// A word of so many cells was meant as a puzzle.
pub const NEARLY_A_PUZZLE: usize = 60;

/// How many rows past a grid can affect how it is read. At most twice as many are kept in memory.
pub const LOOKAHEAD: usize = 100;

/// The fewest rows with givens that a puzzle has. Two empty rows in one band could be swapped,
/// which would give a second solution, so each band has at most one.
pub const FEWEST_FILLED_ROWS: usize = 6;
