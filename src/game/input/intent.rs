//! What goes into the input's state machine, and what comes out.

use crate::{
    engine::{Candidate, Cell, Digit},
    game::{Action, Colour, LinkKind},
};

/// What the player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A finger or the mouse goes down on it.
    Press(Cell),
    /// The same, with Ctrl or Cmd.
    Toggle(Cell),
    /// A press is dragged onto it.
    Drag(Cell),
    /// A press is released where it began.
    Tap,
    /// The same, straight after another tap on that cell.
    DoubleTap,
    /// Tab or a screen reader puts the focus on it.
    Focus(Cell),
}

/// What the player does, by whichever means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Touches the board.
    Board(Gesture),
    /// Moves the selection so many rows down and columns right.
    Move(i8, i8),
    /// Moves likewise, and adds that cell to the selection.
    Extend(i8, i8),
    /// Selects the next empty cell.
    NextEmpty,
    /// Selects the previous one.
    PreviousEmpty,
    /// Presses a digit, on the pad or the keyboard.
    Digit(Digit),
    /// Holds a digit on the pad. Unless that asks for a note, it was only a slow press.
    Hold(Digit),
    /// Asks for a note, whatever the mode.
    Note(Digit),
    /// Presses Erase on the pad.
    EraseButton,
    /// Presses a key that erases.
    EraseKey,
    /// Uses the chosen tool at the cursor: the keyboard's tap.
    UseTool,
    /// Presses a digit as if in another mode.
    Borrow(PadMode, Digit),
    /// Makes the next link weak and not strong, or the reverse.
    OtherLinkKind,
    /// Switches the pad to this mode, or back to digits if it is in that mode.
    Switch(PadMode),
    /// Presses Esc.
    Cancel,
    /// Taps outside the board and its controls, or makes a tap on the pad that does not count.
    Deselect,
    /// Asks for a move that needs no selection, such as Undo.
    Act(Action),
    /// Presses the same button of the pad a second time, in a double tap.
    Again(Box<Intent>),
}

/// What the pad's keys write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadMode {
    /// Digits.
    #[default]
    Digits,
    /// Corner marks.
    Corner,
    /// Notes, which are the centre marks.
    Notes,
    /// Colours.
    Colours,
    /// The ends of links.
    Links,
}

impl PadMode {
    /// The expert's row of modes.
    pub const ALL: [Self; 5] =
        [Self::Digits, Self::Corner, Self::Notes, Self::Colours, Self::Links];

    /// The next mode of the row or the previous one, round its ends.
    pub const fn neighbour(self, backwards: bool) -> Self {
        let count = Self::ALL.len();
        Self::ALL[(self as usize + if backwards { count - 1 } else { 1 }) % count]
    }
}

/// What a colour goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Painted {
    /// The selected cells.
    #[default]
    Cell,
    /// The note that the next digit chooses.
    Choosing,
    /// This note in them.
    Note(Digit),
}

/// The chain that the player is drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    /// Where the next link begins.
    pub anchor: Option<Candidate>,
    /// Its kind.
    pub kind: LinkKind,
}

/// The key of the pad that is pressed in. With Digit first, a tap on a cell uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A digit, which is also highlighted on the board.
    Digit(Digit),
    /// A colour.
    Colour(Colour),
    /// Erase.
    Eraser,
}

/// What an [`Intent`] leads to, besides a change of the selection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// A move in the game.
    Act(Action),
    /// Something for a screen reader to say.
    Say(Remark),
}

/// What a player who cannot see the screen would otherwise miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The pad is in this mode of the expert's row.
    Mode(PadMode),
    /// Without that row, this mode is now on, or off.
    Switched(PadMode, bool),
    /// This tool is now chosen, or no longer.
    Tool(Tool, bool),
    /// So many cells are selected.
    Selected(usize),
    /// None is any longer.
    SelectionCleared,
    /// There is no empty cell to go to.
    NoEmptyCell,
    /// The move needs a selected cell.
    NoSelection,
    /// The move would change a given.
    GivenStays,
    /// There is no move to take back.
    NothingToUndo,
    /// There is no move to make again.
    NothingToRedo,
    /// No empty cell lacks notes.
    NothingToFill,
    /// Colours now go on this.
    Painted(Painted),
    /// A chain begins here, or has ended.
    Anchor(Option<Candidate>),
    /// The next link is of this kind.
    LinkKind(LinkKind),
    /// The digit is no candidate of this cell, so no link can end there.
    NoCandidate,
    /// The board has all the links that it can hold.
    TooManyLinks,
    /// There is no bookmark, or the board is as it was there.
    NothingToReturnTo,
}

pub(super) const fn act(action: Action) -> Option<Response> {
    Some(Response::Act(action))
}

pub(super) const fn say(remark: Remark) -> Option<Response> {
    Some(Response::Say(remark))
}
