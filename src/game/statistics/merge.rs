//! Joining the statistics of two devices, which may have some of their games in common.

use std::collections::BTreeSet;

use super::{Ending, LevelStatistics, REMEMBERED_IDS, Statistics};
use crate::{
    engine::Level,
    game::{GameId, Origin, heading::Heading},
};

impl Statistics {
    /// Adds the games that `other` has counted and this has not. `archive` is the other device's.
    /// Merging the same again changes nothing.
    ///
    /// A game that is neither recent nor archived is only a number in the totals. Two devices with
    /// no game in common add those up. Otherwise they may be the same games, and the larger stays.
    pub fn merge(&mut self, other: &Self, archive: &[Heading]) {
        let all_ours: BTreeSet<u32> = self.ids().map(|GameId(id)| id).collect();
        let is_related = other.ids().any(|GameId(id)| all_ours.contains(&id));
        let other = &other.without_games_finished_by(self);
        *self = self.without_games_finished_by(other);
        let mut known: BTreeSet<u32> = self.ids().map(|GameId(id)| id).collect();
        for level in Level::ALL {
            let (ours, theirs) = (self.level(level), other.level(level));
            let total = |is_win, ours: u32, theirs: u32| {
                let listed = other.listed(archive, level, is_win).take(theirs as usize);
                let new = listed.filter(|GameId(id)| !known.contains(id)).count() as u32;
                ours.saturating_add(if is_related { new } else { theirs }).max(theirs)
            };
            let last_day =
                |it: &Self| it.recent.iter().rfind(|it| it.level == level).map(|it| it.date);
            let has_news =
                other.recent.iter().any(|it| it.level == level && !known.contains(&it.id.0));
            let is_later = has_news && last_day(other) >= last_day(self);
            self.levels[level as usize] = LevelStatistics {
                wins: total(true, ours.wins, theirs.wins),
                losses: total(false, ours.losses, theirs.losses),
                streak: if is_later { theirs.streak } else { ours.streak },
                best_streak: ours.best_streak.max(theirs.best_streak),
                best_time: ours.best_time.into_iter().chain(theirs.best_time).min(),
            };
        }

        let shown: BTreeSet<u32> = self.recent.iter().map(|past| past.id.0).collect();
        // One that is known but not shown has been reset or pushed out, and would sort after its day's.
        let is_missing = |id| !shown.contains(&id) && (shown.is_empty() || !known.contains(&id));
        self.recent.extend(other.recent.iter().filter(|past| is_missing(past.id.0)));
        self.recent.sort_by_key(|past| past.date);
        self.counted.extend(other.ids().filter(|&GameId(id)| known.insert(id)));
        Level::ALL.into_iter().for_each(|level| self.trim(level));
        self.counted.truncate(REMEMBERED_IDS);
    }

    /// These statistics without the games that were abandoned here, but played out on `other`.
    fn without_games_finished_by(&self, other: &Self) -> Self {
        let is_finished =
            |id| other.recent.iter().any(|it| it.id == id && it.ending != Ending::Abandoned);
        let mut rest = self.clone();
        for past in
            rest.recent.extract_if(.., |it| it.ending == Ending::Abandoned && is_finished(it.id))
        {
            let figures = &mut rest.levels[past.level as usize];
            figures.losses = figures.losses.saturating_sub(1);
            rest.counted.retain(|&id| id != past.id);
        }
        rest
    }

    fn ids(&self) -> impl Iterator<Item = GameId> {
        self.counted.iter().copied().chain(self.recent.iter().map(|past| past.id))
    }

    /// The wins or the losses at `level` that are known one by one, the latest first.
    fn listed(
        &self,
        archive: &[Heading],
        level: Level,
        is_win: bool,
    ) -> impl Iterator<Item = GameId> {
        let recent =
            self.recent.iter().filter(move |it| (it.level, it.ending.is_win()) == (level, is_win));
        let kind = (Origin::Generated, Some(level), is_win);
        let archived = archive.iter().filter(move |it| (it.origin, it.level, it.is_won) == kind);
        let mut seen = BTreeSet::new();
        let ids = recent.rev().map(|past| past.id).chain(archived.rev().map(|heading| heading.id));
        ids.filter(move |&GameId(id)| seen.insert(id))
    }
}
