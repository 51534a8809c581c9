use crate::game::save::Unreadable;

/// Something wrong that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage is blocked or full.
    NotSaving,
    /// The saves could not be read from it.
    NotRead,
    /// The code that reads the save of an earlier release could not be run.
    NotMigrated,
    /// A record cannot be used.
    Unreadable(Unreadable),
    /// Another tab has abandoned or deleted the game that was being played here.
    GameGone,
    /// Their language could not be downloaded, and another stands in for it.
    NoLanguage,
}
