//! How much of each technique the player has practised.

use crate::{
    engine::{Level, Technique},
    game::save::{FromStore, Store},
};

/// The exercises solved, for each technique that has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeProgress(Vec<Tally>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tally {
    technique: Technique,
    solved: u32,
}

impl FromStore for PracticeProgress {
    fn read(store: &mut Store) -> Self {
        let mut progress = Self::default();
        for (name, solved) in store.exercises() {
            Technique::from_name(&name).into_iter().for_each(|it| progress.count(it, solved));
        }
        progress
    }
}

impl PracticeProgress {
    /// After so many exercises, a technique shows as learnt.
    pub const GOAL: u32 = 5;

    /// How many exercises in `technique` were solved.
    pub fn solved(&self, technique: Technique) -> u32 {
        self.0.iter().find(|tally| tally.technique == technique).map_or(0, |tally| tally.solved)
    }

    /// How many techniques are learnt.
    pub fn learnt(&self) -> usize {
        super::PRACTISED
            .into_iter()
            .filter(|&technique| self.solved(technique) >= Self::GOAL)
            .count()
    }

    /// What a mixed drill draws from: Medium's techniques, and any harder that has been practised.
    pub fn mixture(&self) -> Vec<Technique> {
        let is_in = |it: &Technique| {
            it.level() == Level::Medium || it.level() > Level::Medium && self.solved(*it) > 0
        };
        super::PRACTISED.into_iter().filter(is_in).collect()
    }

    /// Counts so many more exercises.
    pub fn count(&mut self, technique: Technique, solved: u32) {
        match self.0.iter_mut().find(|tally| tally.technique == technique) {
            Some(tally) => tally.solved = tally.solved.saturating_add(solved),
            None => self.0.push(Tally { technique, solved }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    #[test]
    fn the_fifth_exercise_learns_a_technique() {
        let mut store = Store::default();
        (0..4).for_each(|id| store.count_exercise("x-wing", Id(id)));
        store.count_exercise("pointing", Id(4));
        assert_eq!(store.get::<PracticeProgress>().learnt(), 0);
        store.count_exercise("x-wing", Id(5));
        assert_eq!(store.get::<PracticeProgress>().learnt(), 1);
    }
}
