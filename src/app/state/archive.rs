//! Keeping every finished game. It is no part of [`State`], so that it downloads with the pages.

use std::{cell::RefCell, collections::BTreeSet};

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Grid,
    coach::practice::OwnStalls,
    game::{
        Game, Origin,
        save::{
            Backup, BackupError, Store,
            archive::{ArchivedGame, Heading, key, over_the_limit, read_game},
        },
    },
};

use super::{State, effect, state};
use crate::platform::archive::{self as database, Unavailable};

/// What this page knows beside the database.
#[derive(Default)]
struct Outbox {
    /// The finished games that were at hand at the last look, so that none is archived again
    /// after it was deleted.
    seen: Vec<Heading>,
    /// Those that the database has yet to take.
    waiting: Vec<ArchivedGame>,
    /// Applying the limits reads every heading, so it is done once in a visit.
    has_trimmed: bool,
}

thread_local! {
    static OUTBOX: RefCell<Outbox> = RefCell::default();
}

/// The finished games.
#[derive(Clone, Copy)]
pub struct Archive(&'static State);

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
    Merge,
    Replace,
}

impl Archive {
    /// The archive, from a component's body.
    pub fn new() -> Self {
        Self(state())
    }

    /// Archives the last finished game, which a closed page may have missed, and each that ends.
    pub fn follow_games(self) {
        effect(move || {
            _ = (self.0.play.started(), self.0.play.outcome());
            spawn_local(async move { _ = self.catch_up().await });
        });
    }

    /// The game on the board if it is finished, and then the last that any tab finished.
    pub fn at_hand(self) -> Vec<Game> {
        let State { records, play, .. } = self.0;
        let on_board = untrack(|| play.with(|game| game.outcome().map(|_| game.clone())));
        on_board.flatten().into_iter().chain(records.untracked(Store::last_finished)).collect()
    }

    pub async fn list(self) -> Listing {
        let waiting = self.catch_up().await;
        let stored = database::headings(None).await;
        let is_kept = stored.is_ok() && waiting.is_empty();
        let mut headings = stored.unwrap_or_default();
        headings.retain(|stored| waiting.iter().all(|game| game.heading.id != stored.id));
        headings.extend(waiting.iter().map(|game| game.heading));
        Listing { headings, is_kept }
    }

    /// The keys of so many of the latest games, the oldest first.
    pub async fn last_keys(self, count: usize) -> Result<Vec<String>, Unavailable> {
        let waiting = self.catch_up().await;
        let mut keys = match database::last_keys(count).await {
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
            |outbox: &Outbox| outbox.waiting.iter().find(|it| it.heading.key() == key).cloned();
        match OUTBOX.with_borrow(find) {
            Some(game) => Ok(Some(game.text)),
            None => Ok(database::games(Some(key)).await?.pop()),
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
        let stored = database::games(None).await;
        let is_whole = stored.is_ok();
        let texts = stored.into_iter().flatten().chain(waiting.into_iter().map(|game| game.text));
        (texts.collect(), is_whole)
    }

    /// Deletes every game, and the stalls that came of them.
    pub async fn clear(self) -> Result<(), Unavailable> {
        self.catch_up().await;
        let headings = database::headings(None).await?;
        database::remove(headings.iter().map(Heading::key).collect()).await?;
        OUTBOX.with_borrow_mut(|outbox| outbox.waiting.clear());
        self.0.records.write(Store::forget_finished);
        self.0.records.update(|stalls: &mut OwnStalls| *stalls = OwnStalls::default());
        Ok(())
    }

    /// Restores the games and the records of `backup`, or changes nothing.
    ///
    /// The two are stored apart. So the new games go in first and come out again if the records
    /// fail, and no game is removed until all else is done.
    pub async fn restore(self, backup: &Backup, how: Restoring) -> Result<(), BackupError> {
        let records = |archive: &[Heading]| {
            self.0.records.write(|store| match how {
                Restoring::Merge => store.merge(backup, archive),
                Restoring::Replace => store.restore(backup),
            })
        };
        // The records hold the last game too, so a backup with no other needs no database.
        let without_database =
            || if backup.archive.len() > 1 { Err(BackupError::NoRoom) } else { records(&[]) };
        self.catch_up().await;
        let Ok(before) = database::headings(None).await else { return without_database() };
        let theirs: Vec<_> = backup.archive.iter().map(|game| game.heading).collect();
        let [our_keys, their_keys] =
            [&before, &theirs].map(|it| it.iter().map(Heading::key).collect::<BTreeSet<_>>());
        let new = backup.archive.iter().filter(|game| !our_keys.contains(&game.heading.key()));
        if database::add(new.clone()).await.is_err() {
            return without_database();
        }
        let restored = records(&before);
        let unwanted = match (restored, how) {
            (Err(_), _) => their_keys.difference(&our_keys).cloned().collect(),
            (Ok(()), Restoring::Merge) => {
                over_the_limit(new.map(|game| game.heading).chain(before).collect())
            }
            (Ok(()), Restoring::Replace) => {
                OUTBOX.with_borrow_mut(|outbox| outbox.waiting.clear());
                our_keys.difference(&their_keys).cloned().chain(over_the_limit(theirs)).collect()
            }
        };
        // If this fails, the player has more games than they asked for, and has lost none.
        _ = database::remove(unwanted).await;
        restored
    }

    /// Stores the games that have ended since the last look, and returns those that must wait.
    async fn catch_up(self) -> Vec<ArchivedGame> {
        let at_hand: Vec<_> = self.at_hand().iter().filter_map(ArchivedGame::new).collect();
        let waiting = OUTBOX.with_borrow_mut(|Outbox { seen, waiting, .. }| {
            for game in at_hand.iter().filter(|game| !seen.contains(&game.heading)) {
                // A game comes again when it turns out to be a daily puzzle.
                waiting.retain(|other| other.heading.key() != game.heading.key());
                waiting.push(game.clone());
            }
            *seen = at_hand.iter().map(|game| game.heading).collect();
            waiting.clone()
        });
        for game in &waiting {
            if store(game).await.is_ok() {
                OUTBOX.with_borrow_mut(|outbox| outbox.waiting.retain(|other| other != game));
            }
        }
        OUTBOX.with_borrow(|outbox| outbox.waiting.clone())
    }
}

async fn store(game: &ArchivedGame) -> Result<(), Unavailable> {
    if database::headings(Some(&game.heading.key())).await? == [game.heading] {
        return Ok(());
    }
    database::add([game].into_iter()).await?;
    if !OUTBOX.with_borrow_mut(|outbox| std::mem::replace(&mut outbox.has_trimmed, true)) {
        database::remove(over_the_limit(database::headings(None).await?)).await?;
    }
    Ok(())
}
