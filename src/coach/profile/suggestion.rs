//! The one thing to learn next.

use std::cmp::Reverse;

use super::{Passage, Profile, Skill, encounter::ample_time, skill::count};
use crate::{
    coach::{
        hint::difficulty,
        lessons::SYLLABUS,
        practice::{PRACTISED, PracticeProgress},
    },
    engine::Technique,
    game::Time,
    i18n::{Language, common::duration, profile as text},
};

/// A weakness is looked for in so many of the latest games that needed a technique.
const RECENT: usize = 5;

/// A player who takes longer than this over a single is given longer for everything.
const BRISK_SINGLE: Time = Time::from_millis(8000);

/// A technique to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Which.
    pub technique: Technique,
    /// Why.
    pub reason: Reason,
    /// How.
    pub activity: Activity,
}

/// What the games show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A hint showed it in most of the last games that needed it.
    Hints {
        /// In how many.
        times: usize,
        /// Of how many.
        games: usize,
    },
    /// Getting past it took long in most of them.
    Slow {
        /// In how many.
        times: usize,
        /// Of how many.
        games: usize,
        /// The shortest of those long times.
        at_least: Time,
    },
    /// There is no weakness, and it is the next that the player has neither met nor learnt.
    Next,
}

/// How to work on a technique, in the order that a learner takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Reading about it.
    Lesson,
    /// Finding it where it is known to be.
    Exercises,
    /// Finding it in a whole game.
    Puzzle,
}

impl Suggestion {
    /// The suggestion for this player, unless they have no weakness and nothing left to learn.
    pub fn new(profile: &Profile, practice: &PracticeProgress) -> Option<Self> {
        let weaknesses = profile.skills.iter().filter_map(|skill| {
            let reason = hinted(skill).or_else(|| slow(skill, profile))?;
            Some((skill.technique, reason))
        });
        // Of two that are as frequent, the simpler is the one that the other builds on.
        let worst = weaknesses.min_by_key(|&(it, why)| (Reverse(why.times()), difficulty(it)));
        let (technique, reason) =
            worst.or_else(|| Some((next(profile, practice)?, Reason::Next)))?;
        let activity = match practice.solved(technique) {
            0 => Activity::Lesson,
            1..PracticeProgress::GOAL => Activity::Exercises,
            _ => Activity::Puzzle,
        };
        Some(Self { technique, reason, activity })
    }
}

impl Reason {
    /// The reason as a sentence, to stand under the technique's name.
    pub fn in_words(self, language: Language) -> String {
        let reason = match self {
            Self::Hints { times, games } => text::needed_hints(times, games),
            Self::Slow { times, games, at_least } => {
                text::was_slow(duration(at_least), times, games)
            }
            Self::Next => text::NEXT_IN_LINE.into(),
        };
        reason.get(language)
    }

    const fn times(self) -> usize {
        match self {
            Self::Hints { times, .. } | Self::Slow { times, .. } => times,
            Self::Next => 0,
        }
    }
}

impl Skill {
    fn recent(&self) -> &[super::Encounter] {
        &self.encounters[self.encounters.len().saturating_sub(RECENT)..]
    }
}

fn hinted(skill: &Skill) -> Option<Reason> {
    let (times, games) = (count(skill.recent(), Passage::Hinted), skill.recent().len());
    (2 * times > games).then_some(Reason::Hints { times, games })
}

fn slow(skill: &Skill, profile: &Profile) -> Option<Reason> {
    let pace = profile.skill(Technique::HiddenSingle).and_then(Skill::time).unwrap_or_default();
    let is_long = |time: &Time| {
        let [time, ample, pace, brisk] = [*time, ample_time(skill.technique), pace, BRISK_SINGLE]
            .map(|it| u64::from(it.millis()));
        time * brisk > ample * pace.max(brisk)
    };
    let long = skill.recent().iter().filter_map(|it| it.time).filter(is_long);
    let (times, games) = (long.clone().count(), skill.recent().len());
    // One long pause may have been the doorbell.
    (times >= 2 && 2 * times > games).then_some(Reason::Slow {
        times,
        games,
        at_least: long.min()?,
    })
}

/// The first technique that the player has neither learnt nor needed, after the last that they
/// mostly get past or, at the end of the syllabus, before it.
fn next(profile: &Profile, practice: &PracticeProgress) -> Option<Technique> {
    let is_at_ease =
        |it| profile.skill(it).is_some_and(|it| 2 * it.unaided() > it.encounters.len());
    let start = SYLLABUS.into_iter().rposition(is_at_ease).unwrap_or(0);
    let (before, after) = SYLLABUS.split_at(start);
    after.iter().chain(before).copied().find(|&it| {
        PRACTISED.contains(&it)
            && practice.solved(it) < PracticeProgress::GOAL
            && profile.skill(it).is_none()
    })
}
