//! What the replay says of each move.

use crate::{
    game::{Move, MoveKind},
    i18n::{Message, common::place, findings as text},
};

/// What a move was. `is_wrong` says that it wrote a digit other than the solution's.
pub fn caption(made: &Move, is_wrong: bool) -> Message {
    let what = match made.kind {
        MoveKind::Entry | MoveKind::Mistake if is_wrong => text::MOVE_WRONG,
        MoveKind::Entry => text::MOVE_ENTRY,
        MoveKind::Mistake => text::MOVE_MISTAKE,
        MoveKind::Note => text::MOVE_NOTE,
        MoveKind::Erase => text::MOVE_ERASE,
        MoveKind::Paint => text::MOVE_PAINT,
        MoveKind::Fill => text::MOVE_FILL,
        MoveKind::Restart => text::MOVE_RESTART,
        MoveKind::Advice => text::MOVE_ADVICE,
        MoveKind::Undo => text::MOVE_UNDO,
        MoveKind::Redo => text::MOVE_REDO,
        MoveKind::Link => text::MOVE_LINK,
        MoveKind::Bookmark => text::MOVE_BOOKMARK,
        MoveKind::Return => text::MOVE_RETURN,
        MoveKind::Position => text::MOVE_POSITION,
        MoveKind::Hint => text::MOVE_HINT,
    };
    let Some(cell) = made.cell else { return what.into() };
    let is_entry = matches!(made.kind, MoveKind::Entry | MoveKind::Mistake);
    let change = made.changes.iter().find(|change| is_entry && change.cell == cell);
    match change.and_then(|it| it.after.digit) {
        Some(digit) => text::caption_with_digit(what, digit, place(cell)),
        None => text::caption_in_cell(what, place(cell)),
    }
}
