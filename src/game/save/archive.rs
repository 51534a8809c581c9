//! Every finished game: the texts that the database keeps, and which of them go when it is full.

use serde::{Deserialize, Serialize};

use super::{
    history,
    record::{self, Unreadable},
    stored,
};
pub use crate::game::heading::Heading;
use crate::game::{Ending, Game, GameId, Moment, Outcome};

/// The most games that are kept.
pub const MAX_GAMES: usize = 5000;

/// The most bytes that they take, so that a backup stays within its limit.
const MAX_BYTES: usize = 50 * 1024 * 1024;

/// A finished game as the archive holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchivedGame {
    /// What a list shows.
    pub heading: Heading,
    /// The game's record.
    pub text: String,
}

impl ArchivedGame {
    /// `game`, if it is finished. Nothing in it can be undone, so only its timeline is kept.
    pub fn new(game: &Game) -> Option<Self> {
        let is_won = game.outcome()? == Outcome::Won;
        let text = record::encode(&stored::Game::new(game, &[], &[], game.timeline()));
        let heading = Heading {
            id: game.start().id,
            ended_at: game.played_at(),
            level: game.start().level,
            origin: game.start().origin,
            is_won,
            time: game.time(),
            mistakes: game.mistakes(),
            hints: game.hints(),
            bytes: text.len(),
        };
        Some(Self { heading, text })
    }
}

impl Heading {
    /// The heading in a stored `text`, unless that cannot be read.
    pub fn read(text: &str) -> Option<Self> {
        record::decode::<stored::Heading>(text).ok()?.load()
    }

    /// The text to store.
    pub fn write(&self) -> String {
        record::encode(&stored::Heading::new(self))
    }

    /// Its game's [`key`].
    pub fn key(&self) -> String {
        key_of(self.ended_at, self.id)
    }

    /// How it ended, records aside.
    pub const fn ending(&self) -> Ending {
        if self.is_won { Ending::Won } else { Ending::Lost }
    }
}

/// What a finished game is stored under, and found by in its review's address. The keys sort by
/// the games' ends.
pub fn key(game: &Game) -> String {
    key_of(game.played_at(), game.start().id)
}

fn key_of(ended_at: Moment, GameId(id): GameId) -> String {
    format!("{:013}-{id:08x}", ended_at.millis)
}

/// The finished game in a record's `text`.
///
/// # Errors
///
/// When it has none, or one that only a later release can read.
pub fn read_game(text: &str) -> Result<Game, Unreadable> {
    let game = history::join(text, &[])?;
    game.outcome().map(|_| game).ok_or(Unreadable::Damaged)
}

/// The keys of the oldest games, which must go for the rest to be within the limits.
pub fn over_the_limit(mut headings: Vec<Heading>) -> Vec<String> {
    headings.sort_by_key(|heading| heading.ended_at.millis);
    let mut bytes = 0_usize;
    let fits = |heading: &&Heading| {
        bytes = bytes.saturating_add(heading.bytes);
        bytes <= MAX_BYTES
    };
    let kept = headings.iter().rev().take(MAX_GAMES).take_while(fits).count();
    headings[..headings.len() - kept].iter().map(Heading::key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Origin, testing::*};

    #[test]
    fn a_finished_game_and_its_heading_are_read_as_they_were_written() {
        assert_eq!(ArchivedGame::new(&game(1, Origin::Generated)), None);
        let mut game = annotated();
        game.mark_daily(NEW_YEAR.date());
        solve(&mut game);
        let ArchivedGame { heading, text } = ArchivedGame::new(&game).unwrap();
        assert_eq!(Heading::read(&heading.write()), Some(heading));
        assert_eq!([heading.key(), key(&game)], ["1767225600000-00000001"; 2]);
        assert_eq!(read_game(&text), Ok(Game { undo: Vec::new(), ..game }));
    }

    #[test]
    fn the_oldest_games_go_first_at_either_limit() {
        let heading = ArchivedGame::new(&won(1, 0)).unwrap().heading;
        let day = |day, bytes| Heading { ended_at: NEW_YEAR.plus(day), bytes, ..heading };
        let days = |count: usize, bytes| (0..count as i64).rev().map(|it| day(it, bytes)).collect();
        assert!(over_the_limit(days(MAX_GAMES, 10_000)).is_empty());
        let oldest = [day(0, 0).key(), day(1, 0).key()];
        assert_eq!(over_the_limit(days(MAX_GAMES + 2, 10_000)), oldest);
        assert_eq!(over_the_limit(days(12, MAX_BYTES / 10)), oldest);
    }
}
