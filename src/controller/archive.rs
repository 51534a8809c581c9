//! Keeping every finished game.
//!
//! Its database answers slowly, so these rules are futures and not events. Only the lazy part of the
//! page calls them.

use std::collections::BTreeSet;

use crate::{
    coach::practice::OwnStalls,
    engine::Grid,
    game::{
        Game, Origin,
        save::{
            Backup, BackupError, Storage, Store,
            archive::{ArchivedGame, Heading, key, over_the_limit, read_game},
        },
    },
};

/// Where the finished games are stored.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Database {
    /// The heading under `key`, or all of them, the oldest first.
    async fn headings(self, key: Option<&str>) -> Result<Vec<Heading>, Unavailable>;

    /// The text of the game under `key`, or of all of them, the oldest first.
    async fn games(self, key: Option<&str>) -> Result<Vec<String>, Unavailable>;

    /// The keys of so many of the latest games, the oldest first.
    async fn last_keys(self, count: usize) -> Result<Vec<String>, Unavailable>;

    /// Stores all of `games`, or none.
    async fn add(self, games: impl Iterator<Item = &ArchivedGame>) -> Result<(), Unavailable>;

    /// Removes all the games under `keys`, or none.
    async fn remove(self, keys: Vec<String>) -> Result<(), Unavailable>;
}

/// What the archive needs of its page: the database, and the rest of the player's data.
pub trait ArchiveHost: Copy {
    /// Where the other records are.
    type Storage: Storage;

    /// Where the games are.
    fn database(self) -> impl Database;

    /// The game on the board, if it is finished.
    fn finished_game(self) -> Option<Game>;

    /// Reads the records.
    fn read<T>(self, read: impl FnOnce(&mut Store<Self::Storage>) -> T) -> T;

    /// Changes them, and tells the controller.
    fn write<T>(self, write: impl FnOnce(&mut Store<Self::Storage>) -> T) -> T;

    /// Lends the page's one outbox.
    fn outbox<T>(self, act: impl FnOnce(&mut Outbox) -> T) -> T;
}

/// The database is blocked, full or closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// What a page knows beside the database.
#[derive(Default)]
pub struct Outbox {
    /// The finished games that were at hand at the last look, so that none is archived again
    /// after it was deleted.
    seen: Vec<Heading>,
    /// Those that the database has yet to take.
    waiting: Vec<ArchivedGame>,
    /// Applying the limits reads every heading, so it is done once in a visit.
    has_trimmed: bool,
}

/// The finished games.
#[derive(Clone, Copy)]
pub struct Archive<H>(pub H);

/// Their list.
#[derive(Clone)]
pub struct Listing {
    /// The oldest first.
    pub headings: Vec<Heading>,
    /// Whether the database could be read, and has them all.
    pub is_kept: bool,
}

/// What restoring does with what the device has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restoring {
    /// Keeps it, and adds the backup.
    Merge,
    /// Puts the backup in its place.
    Replace,
}

impl<H: ArchiveHost> Archive<H> {
    /// The game on the board if it is finished, and then the last that any tab finished.
    pub fn at_hand(self) -> Vec<Game> {
        self.0.finished_game().into_iter().chain(self.0.read(Store::last_finished)).collect()
    }

    /// The headings of them all.
    pub async fn list(self) -> Listing {
        let waiting = self.catch_up().await;
        let stored = self.0.database().headings(None).await;
        let is_kept = stored.is_ok() && waiting.is_empty();
        let mut headings = stored.unwrap_or_default();
        headings.retain(|stored| waiting.iter().all(|game| game.heading.id != stored.id));
        headings.extend(waiting.iter().map(|game| game.heading));
        Listing { headings, is_kept }
    }

    /// The keys of so many of the latest games, the oldest first.
    pub async fn last_keys(self, count: usize) -> Result<Vec<String>, Unavailable> {
        let waiting = self.catch_up().await;
        let mut keys = match self.0.database().last_keys(count).await {
            Err(Unavailable) if !waiting.is_empty() => Vec::new(),
            keys => keys?,
        };
        keys.extend(waiting.iter().map(|game| game.heading.key()));
        keys.sort();
        keys.dedup();
        Ok(keys.split_off(keys.len().saturating_sub(count)))
    }

    /// The stored text of the game under `key`, if there is one.
    pub async fn text(self, key: &str) -> Result<Option<String>, Unavailable> {
        let find =
            |outbox: &mut Outbox| outbox.waiting.iter().find(|it| it.heading.key() == key).cloned();
        match self.0.outbox(find) {
            Some(game) => Ok(Some(game.text)),
            None => Ok(self.0.database().games(Some(key)).await?.pop()),
        }
    }

    /// The game under `wanted`, if there is one that can be read.
    pub async fn game(self, wanted: &str) -> Result<Option<Game>, Unavailable> {
        match self.at_hand().into_iter().find(|game| key(game) == wanted) {
            Some(game) => Ok(Some(game)),
            None => Ok(self.text(wanted).await?.and_then(|text| read_game(&text).ok())),
        }
    }

    /// The givens of every puzzle that was won and not generated here.
    pub async fn solved_side_games(self) -> Vec<Grid> {
        let mut solved = Vec::new();
        for heading in self.list().await.headings {
            if heading.is_won
                && heading.origin != Origin::Generated
                && let Ok(Some(text)) = self.text(&heading.key()).await
            {
                solved.extend(read_game(&text).map(|game| *game.puzzle().givens()));
            }
        }
        solved
    }

    /// The texts for a backup, and whether those are all.
    pub async fn texts(self) -> (Vec<String>, bool) {
        let waiting = self.catch_up().await;
        let stored = self.0.database().games(None).await;
        let is_whole = stored.is_ok();
        let texts = stored.into_iter().flatten().chain(waiting.into_iter().map(|game| game.text));
        (texts.collect(), is_whole)
    }

    /// Deletes every game, and the stalls that came of them.
    pub async fn clear(self) -> Result<(), Unavailable> {
        self.catch_up().await;
        let headings = self.0.database().headings(None).await?;
        self.0.database().remove(headings.iter().map(Heading::key).collect()).await?;
        self.0.outbox(|outbox| outbox.waiting.clear());
        self.0.write(|store| {
            store.forget_finished();
            store.update(|stalls: &mut OwnStalls| *stalls = OwnStalls::default());
        });
        Ok(())
    }

    /// Restores the games and the records of `backup`, or changes nothing.
    ///
    /// The two are stored apart. So the new games go in first and come out again if the records
    /// fail, and no game is removed until all else is done.
    pub async fn restore(self, backup: &Backup, how: Restoring) -> Result<(), BackupError> {
        let records = |archive: &[Heading]| {
            self.0.write(|store| match how {
                Restoring::Merge => store.merge(backup, archive),
                Restoring::Replace => store.restore(backup),
            })
        };
        // The records hold the last game too, so a backup with no other needs no database.
        let without_database =
            || if backup.archive.len() > 1 { Err(BackupError::NoRoom) } else { records(&[]) };
        self.catch_up().await;
        let Ok(before) = self.0.database().headings(None).await else { return without_database() };
        let theirs: Vec<_> = backup.archive.iter().map(|game| game.heading).collect();
        let [our_keys, their_keys] =
            [&before, &theirs].map(|it| it.iter().map(Heading::key).collect::<BTreeSet<_>>());
        let new = backup.archive.iter().filter(|game| !our_keys.contains(&game.heading.key()));
        if self.0.database().add(new.clone()).await.is_err() {
            return without_database();
        }
        let restored = records(&before);
        let unwanted = match (restored, how) {
            (Err(_), _) => their_keys.difference(&our_keys).cloned().collect(),
            (Ok(()), Restoring::Merge) => {
                over_the_limit(new.map(|game| game.heading).chain(before).collect())
            }
            (Ok(()), Restoring::Replace) => {
                self.0.outbox(|outbox| outbox.waiting.clear());
                our_keys.difference(&their_keys).cloned().chain(over_the_limit(theirs)).collect()
            }
        };
        // If this fails, the player has more games than they asked for, and has lost none.
        _ = self.0.database().remove(unwanted).await;
        restored
    }

    /// Stores the games that have ended since the last look, and returns those that must wait.
    pub async fn catch_up(self) -> Vec<ArchivedGame> {
        let at_hand: Vec<_> = self.at_hand().iter().filter_map(ArchivedGame::new).collect();
        let waiting = self.0.outbox(|Outbox { seen, waiting, .. }| {
            for game in at_hand.iter().filter(|game| !seen.contains(&game.heading)) {
                // A game comes again when it turns out to be a daily puzzle.
                waiting.retain(|other| other.heading.key() != game.heading.key());
                waiting.push(game.clone());
            }
            *seen = at_hand.iter().map(|game| game.heading).collect();
            waiting.clone()
        });
        for game in &waiting {
            if self.store(game).await.is_ok() {
                self.0.outbox(|outbox| outbox.waiting.retain(|other| other != game));
            }
        }
        self.0.outbox(|outbox| outbox.waiting.clone())
    }

    async fn store(self, game: &ArchivedGame) -> Result<(), Unavailable> {
        if self.0.database().headings(Some(&game.heading.key())).await? == [game.heading] {
            return Ok(());
        }
        self.0.database().add([game].into_iter()).await?;
        if !self.0.outbox(|outbox| std::mem::replace(&mut outbox.has_trimmed, true)) {
            self.0
                .database()
                .remove(over_the_limit(self.0.database().headings(None).await?))
                .await?;
        }
        Ok(())
    }
}
