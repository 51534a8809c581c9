//! Checking that a record is what its name says, and adding up what a set of them holds.

use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Serializer};

use crate::{
    engine::Level,
    game::{
        DailyProgress, Settings, Statistics,
        save::{
            history,
            record::{self, Content, Piece, Record, Unread, Unreadable},
            store::{FINISHED, GENERATED, SIDE, name_of},
            stored::{Practice, Stalls},
        },
    },
};

/// What a preview shows of a backup, or of the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Unfinished games, generated or not.
    pub unfinished: usize,
    /// Wins at every level.
    pub wins: usize,
    /// Losses at every level.
    pub losses: usize,
    /// The longest streak of daily puzzles.
    pub daily_streak: usize,
    /// Exercises solved in every technique.
    pub exercises: usize,
}

impl Summary {
    /// Reads the whole of a record and counts it in, unless it is not what `name` should hold.
    pub(super) fn add(
        &mut self,
        name: &str,
        text: &str,
        pieces: &[Piece],
    ) -> Result<(), Unreadable> {
        let require = |holds: bool| if holds { Ok(()) } else { Err(Unreadable::Damaged) };
        match name {
            Settings::NAME => _ = record::load::<Settings>(text)?,
            Statistics::NAME => {
                let statistics = record::load::<Statistics>(text)?;
                self.wins = total(Level::ALL.map(|level| statistics.level(level).wins));
                self.losses = total(Level::ALL.map(|level| statistics.level(level).losses));
            }
            DailyProgress::NAME => {
                self.daily_streak = record::load::<DailyProgress>(text)?.best_streak();
            }
            Practice::NAME => {
                let Practice(tallies) = record::decode(text)?;
                self.exercises = total(tallies.iter().map(|tally| tally.solved));
            }
            Stalls::NAME => _ = record::decode::<Stalls>(text)?,
            FINISHED => require(history::join(text, pieces)?.outcome().is_some())?,
            _ if name == GENERATED || name.starts_with(SIDE) => {
                let game = history::join(text, pieces)?;
                require(game.outcome().is_none() && name_of(&game) == name)?;
                self.unfinished += 1;
            }
            _ => return Err(Unreadable::Damaged),
        }
        Ok(())
    }
}

/// A stored record as a backup has it: checked, in one piece, and without its `saved_at`.
pub(super) fn portable(name: &str, content: &Content) -> Result<String, Unreadable> {
    Summary::default().add(name, &content.text, &content.pieces)?;
    if content.pieces.is_empty() {
        let record = Unread::parse(&content.text).ok_or(Unreadable::Damaged)?;
        compact(&record::to_json(&Unread { saved_at: None, ..record })).ok_or(Unreadable::Damaged)
    } else {
        Ok(record::encode(&history::whole(&history::read(content)?)))
    }
}

/// A record without the spaces that an editor may have added. There is none if it lists pieces,
/// which a backup never has, or nests deeper than the JSON reader allows.
pub(super) fn compact(text: &str) -> Option<String> {
    Unread::parse(text).filter(|record| record.pieces.is_empty())?;
    let (mut reader, mut bytes) = (Deserializer::from_str(text), Vec::with_capacity(text.len()));
    serde_transcode::transcode(&mut reader, &mut Serializer::new(&mut bytes)).ok()?;
    String::from_utf8(bytes).ok()
}

fn total(counts: impl IntoIterator<Item = u32>) -> usize {
    counts.into_iter().fold(0, |sum, count| (count as usize).saturating_add(sum))
}
