//! The totals of saves 1 and 2, which did not keep every result.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::LevelStatistics;
use crate::game::GameResult;

/// What one such save knew beyond its results. A merge brings together those of several devices.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Totals {
    /// The figures from Easy up. The wins and losses are only those that have no result.
    pub levels: [LevelStatistics; 4],
    /// The 32-bit ids of the games that have one.
    pub listed: Vec<u32>,
    /// Those of the games that have none, as far as they were remembered.
    pub unlisted: Vec<u32>,
    /// When the last game ended, in milliseconds since 1970.
    pub until: i64,
}

impl Totals {
    /// Its figures without the games whose results have since come from another device.
    fn without(&self, results: &[GameResult]) -> [LevelStatistics; 4] {
        let (mut levels, unlisted) = (self.levels, BTreeSet::from_iter(&self.unlisted));
        for game in results.iter().filter(|it| it.is_old && unlisted.contains(&(it.id.0 as u32))) {
            let Some(figures) = game.level.map(|it| &mut levels[it as usize]) else { continue };
            let count = if game.ending.is_win() { &mut figures.wins } else { &mut figures.losses };
            *count = count.saturating_sub(1);
        }
        levels
    }
}

/// The figures that come before `results`.
///
/// Saves with a game in common began as one, so their totals may be the same games, and the larger
/// stays. Those of unrelated saves are added up.
pub fn sum(totals: &[Totals], results: &[GameResult]) -> [LevelStatistics; 4] {
    let mut families: Vec<(BTreeSet<u32>, [LevelStatistics; 4])> = Vec::new();
    for save in totals {
        let own: BTreeSet<u32> = save.listed.iter().chain(&save.unlisted).copied().collect();
        let (mut ids, mut levels) = (own.clone(), save.without(results));
        for (more, theirs) in families.extract_if(.., |(theirs, _)| !theirs.is_disjoint(&own)) {
            ids.extend(more);
            levels = join(levels, theirs, u32::max);
        }
        families.push((ids, levels));
    }
    let add = |sum, (_, levels)| join(sum, levels, u32::saturating_add);
    let mut sum = families.into_iter().fold(Default::default(), add);
    if let Some(latest) = totals.iter().max_by_key(|save| save.until) {
        sum.iter_mut().zip(latest.levels).for_each(|(sum, it)| sum.streak = it.streak);
    }
    sum
}

fn join(
    ours: [LevelStatistics; 4],
    theirs: [LevelStatistics; 4],
    count: fn(u32, u32) -> u32,
) -> [LevelStatistics; 4] {
    std::array::from_fn(|level| {
        let (ours, theirs) = (ours[level], theirs[level]);
        LevelStatistics {
            wins: count(ours.wins, theirs.wins),
            losses: count(ours.losses, theirs.losses),
            streak: 0,
            best_streak: ours.best_streak.max(theirs.best_streak),
            best_time: ours.best_time.into_iter().chain(theirs.best_time).min(),
        }
    })
}
