//! Encoding the game in play, which is saved at every move and may have thousands.

use serde::Serialize;

use super::{json, record};
use crate::game::{Event, Game, Move};

/// How the record of a game with no history ends.
const NO_HISTORY: &str = r#"],"redo":[],"timeline":[]}}"#;

/// Gives the same text as [`record::encode`], but encodes only the moves that are new to it.
#[derive(Default)]
pub(super) struct GameWriter {
    undo: List<Move>,
    redo: List<Move>,
    timeline: List<Event>,
}

impl GameWriter {
    pub(super) fn encode(&mut self, game: &Game) -> String {
        let head = record::encode(&game.without_history());
        let (undo, redo) = game.stacks();
        [
            head.strip_suffix(NO_HISTORY).expect("the history comes last"),
            self.undo.encode(undo),
            r#"],"redo":["#,
            self.redo.encode(redo),
            r#"],"timeline":["#,
            self.timeline.encode(game.timeline()),
            "]}}",
        ]
        .concat()
    }
}

/// The JSON between a list's brackets, as it last was.
struct List<T> {
    text: String,
    /// Each item, and where it starts in the text.
    items: Vec<(T, usize)>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { text: String::new(), items: Vec::new() }
    }
}

impl<T: Serialize + Clone + PartialEq> List<T> {
    fn encode(&mut self, items: &[T]) -> &str {
        let kept = self.items.iter().zip(items).take_while(|((old, _), new)| old == *new).count();
        if let Some(&(_, start)) = self.items.get(kept) {
            self.text.truncate(start);
            self.items.truncate(kept);
        }
        for item in &items[kept..] {
            self.items.push((item.clone(), self.text.len()));
            if !self.text.is_empty() {
                self.text += ",";
            }
            self.text += &json::write(item);
        }
        &self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        Action::{FillNotes, Redo, Restart, TakeHint, Undo},
        Origin,
        testing::{enter, game},
    };

    #[test]
    fn the_text_is_the_plain_one_whatever_was_written_before() {
        let actions =
            [enter(2, 4), FillNotes, enter(3, 1), Undo, Undo, Redo, TakeHint, Restart, Undo, Undo];
        let mut games = vec![game(1, Origin::Generated)];
        for action in actions.iter().chain(&[Undo, enter(5, 8), enter(3, 6)]) {
            let mut next = games.last().unwrap().clone();
            assert!(next.apply(action).is_some(), "{action:?}");
            games.push(next);
        }
        let mut writer = GameWriter::default();
        for before in &games {
            for after in &games {
                for game in [before, after] {
                    assert_eq!(writer.encode(game), record::encode(game));
                }
            }
        }
    }
}
