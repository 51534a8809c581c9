//! What the player has learnt: exercises, stalls, and the techniques that they say they know.

use super::{Claim, Stall, Store, key, record};
use crate::game::{Date, Id};

impl Store {
    /// The name of the technique in each record of solved exercises, and their number.
    pub fn exercises(&mut self) -> Vec<(String, u32)> {
        self.decode_all(key::PRACTICE).into_iter().map(|(_, tally)| tally).collect()
    }

    /// Counts an exercise. Its `random` id lets a merge add up those of two devices.
    pub fn count_exercise(&mut self, technique: &str, random: Id) {
        self.table.put_text(format!("{}{random}", key::PRACTICE), record::encode(&(technique, 1)));
    }

    /// The stalls.
    pub fn stalls(&mut self) -> Vec<Stall> {
        self.decode_all(key::STALL).into_iter().map(|(_, stall)| stall).collect()
    }

    /// Stores a stall, in place of any with the same digits.
    pub fn put_stall(&mut self, stall: &Stall) {
        self.table.put_text(format!("{}{}", key::STALL, stall.digits), record::encode(stall));
    }

    /// The name of each technique of which something is claimed, and the claim.
    pub fn claims(&mut self) -> Vec<(String, Claim)> {
        let named = |(key, claim): (String, _)| (key[key::TECHNIQUE.len()..].to_owned(), claim);
        self.decode_all(key::TECHNIQUE).into_iter().map(named).collect()
    }

    /// Stores a claim, in place of any earlier one.
    pub fn put_claim(&mut self, technique: &str, claim: Claim) {
        self.table.put_text([key::TECHNIQUE, technique].concat(), record::encode(&claim));
    }

    /// How many exercises of the daily practice were done on `day`.
    pub fn practised_on(&mut self, day: Date) -> u32 {
        self.decode_all(&format!("{}{day}", key::PRACTICE_DAY)).pop().map_or(0, |(_, done)| done)
    }

    /// Counts one more.
    pub fn count_practice(&mut self, day: Date) {
        let done = self.practised_on(day).saturating_add(1);
        self.table.put_text(format!("{}{day}", key::PRACTICE_DAY), record::encode(&done));
    }
}
