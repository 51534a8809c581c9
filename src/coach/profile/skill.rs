//! Each technique over many games.

use super::{Encounter, GameReport, Passage, encounter::median};
use crate::{coach::lessons::SYLLABUS, engine::Technique, game::Time};

/// How many of the latest games the profile is made from. Older ones show another player.
pub const PROFILE_GAMES: usize = 50;

/// A trend compares the earlier half of at least so many games with the later half.
pub const TREND_GAMES: usize = 6;

/// Ease and weakness are judged by so many of the latest games that needed a technique.
const RECENT: usize = 5;

/// A smaller change of time is chance, whatever its proportion.
const LEAST_CHANGE: Time = Time::from_millis(3000);

/// The techniques that the player's latest games needed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// How many games it is made from.
    pub games: usize,
    /// In the order of the syllabus.
    pub skills: Vec<Skill>,
}

/// The player's history with one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The technique.
    pub technique: Technique,
    /// One for each game that needed it, the oldest first.
    pub encounters: Vec<Encounter>,
}

/// How the later games compare with the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// More of them are unaided.
    LessHelp,
    /// Fewer are.
    MoreHelp,
    /// They take less time.
    Faster,
    /// They take more.
    Slower,
    /// There is no clear change.
    Steady,
}

impl Profile {
    /// The profile of these games, the oldest first.
    pub fn new(reports: &[GameReport]) -> Self {
        let all = || reports.iter().flat_map(|report| &report.encounters).copied();
        let skill = |technique| {
            let encounters: Vec<_> = all().filter(|it| it.technique == technique).collect();
            (!encounters.is_empty()).then_some(Skill { technique, encounters })
        };
        Self { games: reports.len(), skills: SYLLABUS.into_iter().filter_map(skill).collect() }
    }

    /// The history with `technique`, if any game needed it.
    pub fn skill(&self, technique: Technique) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.technique == technique)
    }
}

impl Skill {
    /// In how many games the player got past it unaided.
    pub fn unaided(&self) -> usize {
        count(&self.encounters, Passage::Unaided)
    }

    /// Whether that is most of the latest games that needed it.
    pub fn is_at_ease(&self) -> bool {
        let recent = latest(&self.encounters);
        2 * count(recent, Passage::Unaided) > recent.len()
    }

    /// How long that typically took.
    pub fn time(&self) -> Option<Time> {
        typical_time(&self.encounters)
    }

    /// The trend, unless the games are too few for one.
    pub fn trend(&self) -> Option<Trend> {
        let (all, half) = (&self.encounters, self.encounters.len() / 2);
        if all.len() < TREND_GAMES {
            return None;
        }
        let halves = [&all[..half], &all[all.len() - half..]];
        let [before, after] = halves.map(|it| count(it, Passage::Unaided));
        // One game is never a trend.
        if before.abs_diff(after) >= half.div_ceil(4).max(2) {
            return Some(if after > before { Trend::LessHelp } else { Trend::MoreHelp });
        }
        let is_well_over = |long: Time, short: Time| {
            long.since(short) >= LEAST_CHANGE.max(Time::from_millis(short.millis() / 2))
        };
        Some(match halves.map(typical_time) {
            [Some(before), Some(after)] if is_well_over(before, after) => Trend::Faster,
            [Some(before), Some(after)] if is_well_over(after, before) => Trend::Slower,
            _ => Trend::Steady,
        })
    }
}

/// Those that show the player as they are now.
pub(super) fn latest(encounters: &[Encounter]) -> &[Encounter] {
    &encounters[encounters.len().saturating_sub(RECENT)..]
}

pub(super) fn count(encounters: &[Encounter], passage: Passage) -> usize {
    encounters.iter().filter(|it| it.passage == passage).count()
}

fn typical_time(encounters: &[Encounter]) -> Option<Time> {
    median(encounters.iter().filter_map(|it| it.time))
}
