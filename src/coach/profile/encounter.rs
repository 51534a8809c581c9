//! What one game shows of each technique that it needed.

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        hint::{HintKind, difficulty},
        practice::{Exercise, OwnStall, PRACTISED},
        review::Stall,
    },
    engine::{Level, Puzzle, Technique},
    game::{Event, Game, MoveKind, Time},
};

/// A note that follows the last move within this time is being written down, not searched for.
const WRITING_PACE: Time = Time::from_millis(5000);

/// A digit that comes sooner than this was not looked for. The quick ending's come so.
const QUICKEST_FIND: Time = Time::from_millis(200);

/// How many of a game's stalls come back as exercises.
const MOST_EXERCISES: usize = 2;

/// How the player fared with a technique. Of several times in a game, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Passage {
    /// They got past with no hint.
    Unaided,
    /// They lost there, or had help with something else on the way.
    Unclear,
    /// They took a hint when it was the next step. A check counts as one, as in the results.
    Hinted,
}

/// One technique in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    /// The technique.
    pub technique: Technique,
    /// How it went.
    pub passage: Passage,
    /// The median time that it took unaided, without the times that a wrong digit was in the way.
    pub time: Option<Time>,
}

/// All that the profile keeps of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameReport {
    /// One for each technique that was the hardest step of a stall.
    pub encounters: Vec<Encounter>,
    /// The stalls that are worth another try.
    pub stalls: Vec<OwnStall>,
}

impl GameReport {
    /// Reads a finished game's timeline.
    pub fn new(game: &Game) -> Self {
        let stalls = Stall::all(game);
        let mut met: Vec<_> =
            stalls.iter().filter_map(|it| Some((Encounter::at(game, it)?, it))).collect();
        // Whoever has asked for one hint often goes on asking, without looking for the singles.
        met.dedup_by(|(next, _), (last, _)| {
            next.technique.is_single() && [next.passage, last.passage] == [Passage::Hinted; 2]
        });
        met.sort_by_key(|(encounter, _)| difficulty(encounter.technique));
        let techniques = met.chunk_by(|one, next| one.0.technique == next.0.technique);
        let hardest_first = techniques.clone().rev();
        Self {
            encounters: techniques.map(Encounter::combine).collect(),
            stalls: hardest_first
                .filter_map(|it| own_stall(game, it))
                .take(MOST_EXERCISES)
                .collect(),
        }
    }
}

impl Encounter {
    fn at(game: &Game, stall: &Stall) -> Option<Self> {
        let technique = stall.obstacle.as_ref()?.technique;
        let events = &game.timeline()[stall.events.clone()];
        // Digits that came with a link are not the player's work.
        if events.last()?.what.kind == MoveKind::Position {
            return None;
        }
        let is_hint = |&frame: &usize| game.timeline()[frame].what.kind == MoveKind::Hint;
        let hints: Vec<_> = stall.events.clone().filter(is_hint).collect();
        let passage = if hints.iter().any(|&frame| hint_shows(game, frame, technique)) {
            Passage::Hinted
        } else if hints.is_empty() && stall.is_passed {
            Passage::Unaided
        } else {
            Passage::Unclear
        };
        let is_timed = passage == Passage::Unaided
            && stall.wrong_digits == 0
            && stall.length() >= QUICKEST_FIND;
        let time = is_timed.then(|| stall.length().since(writing_time(stall.from, events)));
        Some(Self { technique, passage, time })
    }

    /// All of a game's encounters with one technique, as one.
    fn combine(all: &[(Self, &Stall)]) -> Self {
        let first = all[0].0;
        Self {
            passage: all.iter().map(|(it, _)| it.passage).fold(first.passage, Ord::max),
            time: median(all.iter().filter_map(|(it, _)| it.time)),
            ..first
        }
    }
}

/// Whether the hint at `frame` was `technique`, and not an easier step or a wrong digit.
fn hint_shows(game: &Game, frame: usize, technique: Technique) -> bool {
    // Finding these again would take as long as the hints did.
    technique.is_forcing()
        || match HintKind::choose(game.puzzle(), &game.board_at(frame)) {
            Some(HintKind::Step(_, step)) => step.technique() == technique,
            _ => false,
        }
}

/// How much of the time from `start` went on writing notes.
fn writing_time(start: Time, events: &[Event]) -> Time {
    let before = [start].into_iter().chain(events.iter().map(|event| event.at));
    let notes = events.iter().zip(before).filter(|(event, _)| event.what.kind == MoveKind::Note);
    notes.map(|(event, before)| event.at.since(before)).filter(|&gap| gap <= WRITING_PACE).sum()
}

/// The first of these stalls, all at one technique, that gave trouble and makes an exercise.
fn own_stall(game: &Game, all: &[(Encounter, &Stall)]) -> Option<OwnStall> {
    all.iter().find_map(|&(Encounter { technique, passage, time }, stall)| {
        let was_trouble = passage == Passage::Hinted
            || time.is_some_and(|time| time > ample_time(technique))
            || !stall.is_passed;
        if !was_trouble || !PRACTISED.contains(&technique) {
            return None;
        }
        let puzzle = Puzzle::proved(stall.digits, *game.puzzle().solution());
        Exercise::new(technique, puzzle)?;
        Some(OwnStall::new(technique, stall.digits, game.played_at().date()))
    })
}

/// Someone who knows `technique` seldom looks for it longer than this.
pub(super) const fn ample_time(technique: Technique) -> Time {
    Time::from_millis(match technique.level() {
        Level::Easy | Level::Medium => 60_000,
        Level::Hard => 120_000,
        Level::Insane => 240_000,
    })
}

/// The middle one of `times`, or the shorter of the middle two.
pub(super) fn median(times: impl Iterator<Item = Time>) -> Option<Time> {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times.get(times.len().checked_sub(1)? / 2).copied()
}
