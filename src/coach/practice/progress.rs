//! How much of each technique the player has practised, and which they say that they know.

use crate::{
    engine::Technique,
    game::{
        Moment,
        save::{FromStore, Store},
    },
};

/// How many exercises make a day's practice.
pub const DAILY_EXERCISES: u32 = 5;

/// The exercises solved and the claims made, for each technique that has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeProgress {
    solved: Vec<(Technique, u32)>,
    claimed: Vec<(Technique, Moment)>,
}

impl FromStore for PracticeProgress {
    fn read(store: &mut Store) -> Self {
        let mut progress = Self::default();
        for (name, solved) in store.exercises() {
            Technique::from_name(&name).into_iter().for_each(|it| progress.count(it, solved));
        }
        for (name, claim) in store.claims().into_iter().filter(|(_, claim)| claim.is_known) {
            Technique::from_name(&name).into_iter().for_each(|it| progress.claim(it, claim.at));
        }
        progress
    }
}

impl PracticeProgress {
    /// After so many exercises, a technique shows as learnt.
    pub const GOAL: u32 = 5;

    /// How many exercises in `technique` were solved.
    pub fn solved(&self, technique: Technique) -> u32 {
        self.solved.iter().find(|(it, _)| *it == technique).map_or(0, |&(_, solved)| solved)
    }

    /// When the player said that they know `technique`, if they did.
    pub fn claimed_at(&self, technique: Technique) -> Option<Moment> {
        self.claimed.iter().find(|(it, _)| *it == technique).map(|&(_, at)| at)
    }

    /// Counts so many more exercises.
    pub fn count(&mut self, technique: Technique, more: u32) {
        match self.solved.iter_mut().find(|(it, _)| *it == technique) {
            Some((_, solved)) => *solved = solved.saturating_add(more),
            None => self.solved.push((technique, more)),
        }
    }

    /// Notes that the player knows `technique`.
    pub fn claim(&mut self, technique: Technique, at: Moment) {
        self.claimed.push((technique, at));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Id, save::Claim, testing::NEW_YEAR};

    #[test]
    fn exercises_add_up_and_a_claim_can_be_taken_back() {
        let mut store = Store::default();
        (0..4).for_each(|id| store.count_exercise("x-wing", Id(id)));
        store.count_exercise("pointing", Id(4));
        for (name, is_known) in [("bug", true), ("aic", true), ("bug", false)] {
            store.put_claim(name, Claim { is_known, is_placed: false, at: NEW_YEAR });
        }
        let progress = store.get::<PracticeProgress>();
        assert_eq!(progress.solved(Technique::XWing), 4);
        let claims = [Technique::Bug, Technique::Aic].map(|it| progress.claimed_at(it));
        assert_eq!(claims, [None, Some(NEW_YEAR)]);
    }
}
