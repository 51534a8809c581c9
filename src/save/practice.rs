//! How much of each technique the player has practised.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::logic::Technique;

/// The exercises solved, for each technique that has any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeProgress(Vec<Tally>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Tally {
    technique: Technique,
    solved: u32,
}

impl Record for PracticeProgress {
    const NAME: &str = "practice";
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
        Technique::ALL.into_iter().filter(|&technique| self.solved(technique) >= Self::GOAL).count()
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
    fn the_stored_form_is_fixed_and_the_fifth_exercise_learns_a_technique() {
        let mut progress: PracticeProgress =
            serde_json::from_str(r#"[{"technique":"x-wing","solved":4}]"#).unwrap();
        progress.count(Technique::Pointing);
        assert_eq!(progress.learnt(), 0);
        progress.count(Technique::XWing);
        assert_eq!(progress.learnt(), 1);
        assert_eq!(
            serde_json::to_string(&progress).unwrap(),
            r#"[{"technique":"x-wing","solved":5},{"technique":"pointing","solved":1}]"#
        );
    }
}
