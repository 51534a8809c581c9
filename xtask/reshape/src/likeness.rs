//! An order of functions that compresses well.
//!
//! Generic code is full of near copies, but gzip finds a repeat only within the last 32 KB.

use std::collections::{HashMap, VecDeque};

/// Functions are alike if they share phrases of this many bytes.
const PHRASE: usize = 6;
/// How many of the latest bytes a function is compared with.
const WINDOW: usize = 24_000;

/// The indices of `bodies`, each next one having the most in common with those just before it.
pub fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let mut recent = VecDeque::new();
    let mut recent_bytes = 0;
    let mut left: Vec<_> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(place) = (0..left.len()).max_by_key(|&place| window.likeness(left[place])) {
        let body = left.swap_remove(place);
        order.push(body);
        while let Some(oldest) = recent.pop_front_if(|_| recent_bytes > WINDOW) {
            window.count(oldest, -1);
            recent_bytes -= bodies[oldest].len();
        }
        window.count(body, 1);
        recent.push_back(body);
        recent_bytes += bodies[body].len();
    }
    order
}

/// Which phrases the latest functions have, and so how much each function shares with them.
struct Window {
    /// By body: its distinct phrases, as numbers.
    phrases: Vec<Vec<usize>>,
    /// By phrase: the bodies that have it.
    holders: Vec<Vec<usize>>,
    /// By phrase: how many bodies in the window have it.
    uses: Vec<i32>,
    /// By body: how many of its phrases are in the window.
    shared: Vec<i32>,
}

impl Window {
    fn new(bodies: &[&[u8]]) -> Self {
        let mut numbers = HashMap::new();
        let mut holders: Vec<Vec<usize>> = Vec::new();
        let mut phrases = vec![Vec::new(); bodies.len()];
        for (body, bytes) in bodies.iter().enumerate() {
            for phrase in bytes.windows(PHRASE) {
                let number = *numbers.entry(phrase).or_insert_with(|| {
                    holders.push(Vec::new());
                    holders.len() - 1
                });
                if holders[number].last() != Some(&body) {
                    holders[number].push(body);
                    phrases[body].push(number);
                }
            }
        }
        Self { uses: vec![0; holders.len()], shared: vec![0; bodies.len()], phrases, holders }
    }

    /// The share of a body's phrases that are in the window. Tiny bodies count for less.
    fn likeness(&self, body: usize) -> usize {
        self.shared[body] as usize * 1000 / (self.phrases[body].len() + PHRASE)
    }

    /// Adds a body to the window with a `change` of 1, or takes it out with -1.
    fn count(&mut self, body: usize, change: i32) {
        for &phrase in &self.phrases[body] {
            let before = self.uses[phrase];
            self.uses[phrase] += change;
            if before == 0 || self.uses[phrase] == 0 {
                self.holders[phrase].iter().for_each(|&holder| self.shared[holder] += change);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_copies_end_up_side_by_side() {
        let bodies = ["a naked pair in a row", "x", "swordfish on 5", "a naked pair in a box"];
        let mut order = order(&bodies.map(str::as_bytes));
        let place = |body| order.iter().position(|&it| it == body).unwrap();
        assert_eq!(place(0).abs_diff(place(3)), 1);
        order.sort();
        assert_eq!(order, [0, 1, 2, 3]);
    }
}
