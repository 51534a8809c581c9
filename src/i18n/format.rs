//! The form that the build compiles Fluent into, and that the lookup reads with no parser.
//!
//! It is text, so that any host compresses it, with control characters for its structure. A file is
//! its language's tag, its CLDR locale, its name and then its messages, which are known by their
//! places. A message is text with instructions in it: [`OPEN`], a letter, its fields, and [`CLOSE`].
//! A variable is known by its place among the message's parameters.

/// Ends a file.
pub const FILE_END: char = '\u{1c}';
/// Stands between the parts of a file.
pub const BETWEEN_MESSAGES: char = '\u{1e}';
/// Begins an instruction.
pub const OPEN: char = '\u{2}';
/// Stands before each field of an instruction.
pub const FIELD: char = '\u{1f}';
/// Ends an instruction.
pub const CLOSE: char = '\u{3}';

/// Says a variable. Fields: the variable, and the form to say it in.
pub const SAY: &str = "v";
/// Says a list as CLDR joins it. Fields: the variable, the form of its items, and the list's type.
pub const LIST: &str = "l";
/// Says a list with the given separators. Fields: the variable, the form, the separator, the last.
pub const JOIN: &str = "j";
/// Says the length of a list. Field: the variable.
pub const COUNT: &str = "n";
/// Says a date. Fields: the variable, then the names and values of `Intl`'s options in turn.
pub const DATE: &str = "d";
/// Capitalises. Field: a pattern.
pub const CAPITAL: &str = "c";
/// Chooses a variant. Fields: the variable, or nothing for `$form`; then keys and patterns in turn.
/// The default variant comes last, with an empty key.
pub const SELECT: &str = "s";
