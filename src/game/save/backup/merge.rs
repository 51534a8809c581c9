//! Joining a backup's records with the device's.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;

use super::{Backup, BackupError};
use crate::game::{
    DailyProgress, Game, GameId, Origin, Statistics,
    save::{
        Format, MAX_SIDE_GAMES, Record, Storage, Store, Unreadable,
        archive::{self, Heading},
        history, record,
        store::{FINISHED, GENERATED, SIDE, name_of},
        stored::{Practice, Stalls},
    },
};

/// Texts by name.
type Records = BTreeMap<String, String>;

impl<S: Storage> Store<S> {
    /// Adds what `backup` has and the device lacks. `archive` lists the device's finished games.
    /// Of a record that cannot be joined, such as the settings, the device's stays.
    ///
    /// # Errors
    ///
    /// When not all of it can be stored, and then none is.
    pub fn merge(&mut self, backup: &Backup, archive: &[Heading]) -> Result<(), BackupError> {
        let (mut ours, _) = self.portable_records();
        let mut theirs: Records = backup.records.iter().cloned().collect();
        let their_archive: Vec<_> = backup.archive.iter().map(|game| game.heading).collect();

        let finished = |id| archive.iter().chain(&their_archive).any(|heading| heading.id == id);
        let games = unfinished_games(&mut ours, &mut theirs, &finished)?;
        for (name, text) in theirs {
            let joined = match ours.get(&name) {
                Some(own) => join(&name, own, &text, &their_archive)?,
                None => text,
            };
            ours.insert(name, joined);
        }
        ours.extend(games.iter().map(|it| (name_of(it), record::encode(&history::whole(it)))));
        self.replace_records(&Vec::from_iter(ours))
    }
}

/// The record `name`, from the text that each device has.
fn join(name: &str, ours: &str, theirs: &str, archive: &[Heading]) -> Result<String, Unreadable> {
    match name {
        Statistics::NAME => {
            join_records::<Statistics>(ours, theirs, |it, other| it.merge(other, archive))
        }
        DailyProgress::NAME => join_records(ours, theirs, DailyProgress::merge),
        Practice::NAME => join_stored(ours, theirs, Practice::merge),
        Stalls::NAME => join_stored(ours, theirs, Stalls::merge),
        FINISHED => {
            let end = |text| archive::read_game(text).map(|game| game.played_at());
            Ok(if end(theirs)? > end(ours)? { theirs } else { ours }.to_owned())
        }
        _ => Ok(ours.to_owned()),
    }
}

fn join_records<R: Record>(
    ours: &str,
    theirs: &str,
    merge: impl FnOnce(&mut R, &R),
) -> Result<String, Unreadable> {
    let mut joined = record::load::<R>(ours)?;
    merge(&mut joined, &record::load(theirs)?);
    Ok(record::encode(&joined.store()))
}

fn join_stored<F: Format + Serialize>(
    ours: &str,
    theirs: &str,
    merge: fn(&mut F, F),
) -> Result<String, Unreadable> {
    let mut joined = record::decode(ours)?;
    merge(&mut joined, record::decode(theirs)?);
    Ok(record::encode(&joined))
}

/// Takes the unfinished games out of both sets of records, and returns those that go on.
fn unfinished_games(
    ours: &mut Records,
    theirs: &mut Records,
    is_finished: &dyn Fn(GameId) -> bool,
) -> Result<Vec<Game>, BackupError> {
    let statistics = |records: &Records| {
        records.get(Statistics::NAME).map_or(Ok(Statistics::default()), |text| record::load(text))
    };
    let (our_statistics, their_statistics) = (statistics(ours)?, statistics(theirs)?);
    let mut games = Vec::new();
    for (_, text) in [ours, theirs].into_iter().flat_map(|records| {
        records.extract_if(.., |name, _| name == GENERATED || name.starts_with(SIDE))
    }) {
        games.push(history::join(&text, &[])?);
    }
    let is_given_up =
        |game: &Game| !game.is_side_game() && our_statistics.has_counted(game.start().id);
    games.retain(|game| !is_finished(game.start().id) && !is_given_up(game));

    // There is one generated game: the device's if it has one. Any other goes on as a side game.
    let mut ids = games.iter().filter(|game| !game.is_side_game()).map(|game| game.start().id);
    let generated = ids.find(|&id| !their_statistics.has_counted(id));
    for Game { start, .. } in &mut games {
        if Some(start.id) == generated {
            start.origin = Origin::Generated;
        } else if start.origin == Origin::Generated {
            start.origin = Origin::Opened;
        }
    }

    // Of two copies of a game, the one with more moves stays: the other's clock may have run later.
    games.sort_by_key(|game| (game.start().id.0, Reverse(game.timeline().len())));
    games.dedup_by_key(|game| game.start().id);
    // A puzzle has one save, so of two games at it the one that has come further stays.
    games.sort_by_cached_key(|game| (name_of(game), Reverse((game.progress(), game.played_at()))));
    games.dedup_by_key(|game| name_of(game));
    if games.iter().filter(|game| game.is_side_game()).count() > MAX_SIDE_GAMES {
        return Err(BackupError::TooManyGames);
    }
    Ok(games)
}
