//! How much of each technique the player has practised.

use crate::{
    engine::{Level, Technique},
    game::save::{Record, stored},
};

/// The exercises solved, for each technique that has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeProgress(Vec<Tally>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tally {
    technique: Technique,
    solved: u32,
}

impl Record for PracticeProgress {
    const NAME: &str = stored::Practice::NAME;
    type Stored = stored::Practice;

    fn load(stored: &stored::Practice) -> Option<Self> {
        let known = |tally: &stored::Tally| {
            Some(Tally { technique: Technique::from_name(&tally.technique)?, solved: tally.solved })
        };
        Some(Self(stored.0.iter().filter_map(known).collect()))
    }

    fn store(&self) -> stored::Practice {
        let store =
            |it: &Tally| stored::Tally { technique: it.technique.name().into(), solved: it.solved };
        stored::Practice(self.0.iter().map(store).collect())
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

    /// Counts one more exercise.
    pub fn count(&mut self, technique: Technique) {
        match self.0.iter_mut().find(|tally| tally.technique == technique) {
            Some(tally) => tally.solved = tally.solved.saturating_add(1),
            None => self.0.push(Tally { technique, solved: 1 }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fifth_exercise_learns_a_technique() {
        let json = r#"[{"technique":"x-wing","solved":4}]"#;
        let mut progress = PracticeProgress::load(&serde_json::from_str(json).unwrap()).unwrap();
        progress.count(Technique::Pointing);
        assert_eq!(progress.learnt(), 0);
        progress.count(Technique::XWing);
        assert_eq!(progress.learnt(), 1);
        assert_eq!(
            serde_json::to_string(&progress.store()).unwrap(),
            json.replace("4}", r#"5},{"technique":"pointing","solved":1}"#)
        );
    }
}
