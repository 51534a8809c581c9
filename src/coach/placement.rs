//! The placement: four quick questions, each of which halves what is left to find out.

use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        board::board_for,
        drawing::{Drawing, Span, Spot, Tone, explain},
        lessons::SYLLABUS,
        practice::Exercise,
    },
    engine::{Candidate, CellSet, DigitSet, Technique},
    game::{
        Board, Moment,
        save::{Claim, Store},
    },
    i18n::{Language, common},
};

/// The techniques that may be asked about, in the order of the syllabus.
const MILESTONES: [Technique; 15] = [
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::XWing,
    Technique::XyWing,
    Technique::Skyscraper,
    Technique::WWing,
    Technique::Swordfish,
    Technique::SimpleColouring,
    Technique::XyChain,
    Technique::Aic,
];

/// How far a placement has come: so many milestones are passed, and none from `missed` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    passed: usize,
    missed: usize,
}

impl Placement {
    /// Before the first question.
    pub const START: Self = Self { passed: 0, missed: MILESTONES.len() };

    /// How many questions there are.
    pub const LENGTH: u32 = (MILESTONES.len() + 1).ilog2();

    /// How many are answered.
    pub const fn answered(self) -> u32 {
        Self::LENGTH - (self.missed - self.passed + 1).ilog2()
    }

    /// The technique to ask about, unless the placement is over.
    pub fn next(self) -> Option<Technique> {
        (self.passed < self.missed).then(|| MILESTONES[self.middle()])
    }

    /// The placement after the answer to that.
    pub const fn after(self, is_right: bool) -> Self {
        match is_right {
            true => Self { passed: self.middle() + 1, ..self },
            false => Self { missed: self.middle(), ..self },
        }
    }

    /// The syllabus as far as the last milestone that was passed.
    pub fn known(self) -> &'static [Technique] {
        let last = MILESTONES[..self.passed].last();
        &SYLLABUS[..SYLLABUS.iter().position(|it| Some(it) == last).map_or(0, |place| place + 1)]
    }

    /// Claims what is known, in place of any earlier placement. The player's own claims stay.
    pub fn record(self, store: &mut Store, at: Moment) {
        let claims = store.claims();
        for technique in SYLLABUS {
            let is_known = self.known().contains(&technique);
            let held = claims.iter().find(|(name, it)| it.is_known && name == technique.name());
            if held.map_or(is_known, |(_, claim)| claim.is_placed) {
                store.put_claim(technique.name(), Claim { is_known, is_placed: true, at });
            }
        }
    }

    const fn middle(self) -> usize {
        self.passed.midpoint(self.missed)
    }
}

/// A pattern that is drawn for the player, who has only to say what follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The digits and the notes.
    pub board: Board,
    /// The pattern, with a letter in the cell of each option.
    pub drawing: Drawing,
    /// The pattern in words, for someone who cannot see it.
    pub spoken: String,
    /// Whether the options are digits to place, rather than candidates to remove.
    pub asks_for_digit: bool,
    /// Four of them, in reading order.
    pub options: Vec<Candidate>,
    /// The one that follows. Each of the others would spoil the puzzle.
    pub answer: Candidate,
}

impl Question {
    /// A question about `technique`.
    pub fn new(technique: Technique, seed: u64, language: Language) -> Self {
        let exercise = Exercise::generate(technique, seed);
        let (position, asks_for_digit) = (exercise.position(), exercise.asks_for_digit());
        let step = exercise.instances().swap_remove(0);
        let answer = [step.placements(), step.removals()].concat()[0];

        let is_true = |it: &Candidate| exercise.puzzle().solution()[it.cell] == Some(it.digit);
        // An answer inside the pattern must not be the only option there.
        let cells = step.pattern().cells();
        let is_inside = !asks_for_digit && cells.contains(answer.cell);
        let open = if is_inside { position.open() } else { position.open() - cells };
        let mut decoys = position.list(DigitSet::ALL, open);
        decoys.retain(|it| is_true(it) != asks_for_digit);
        decoys.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        // The digit alone must not give the answer away.
        decoys.sort_by_key(|it| (!cells.contains(it.cell), it.digit != answer.digit));
        let mut options = vec![answer];
        for decoy in decoys {
            if options.len() < 4 && options.iter().all(|it| it.cell != decoy.cell) {
                options.push(decoy);
            }
        }
        options.sort();

        let [look, pattern, _] = explain(&position, &step, language).scenes;
        // A single's pattern is its answer.
        let scene = if asks_for_digit { look } else { pattern };
        // The letters on the board are those of the options.
        let say = |span: &Span| match span {
            Span::Words(words) => words.to_string(),
            Span::Spot(spot) => common::place(spot.cell).get(language),
        };
        let paragraphs = scene.paragraphs.iter().map(|it| String::from_iter(it.iter().map(say)));
        let spoken = common::sentences(paragraphs).get(language);
        let mut drawing = if asks_for_digit { Drawing::default() } else { scene.drawing };
        let spot =
            |(it, letter): (&Candidate, _)| Spot { cell: it.cell, letter, tone: Tone::Second };
        drawing.spots = options.iter().zip('A'..).map(spot).collect();
        if !asks_for_digit {
            drawing.show(&position, options.iter().map(|it| it.cell).collect::<CellSet>());
        }
        let board = board_for(technique, &position);
        Self { board, drawing, spoken, asks_for_digit, options, answer }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::NEW_YEAR;

    #[test]
    fn four_answers_find_the_last_milestone_that_a_player_knows() {
        for count in 0..=SYLLABUS.len() {
            let (mut placement, knows) = (Placement::START, &SYLLABUS[..count]);
            for answered in 0..Placement::LENGTH {
                assert_eq!(placement.answered(), answered);
                placement = placement.after(knows.contains(&placement.next().unwrap()));
            }
            let last = knows.iter().rfind(|it| MILESTONES.contains(it));
            assert_eq!((placement.next(), placement.known().last()), (None, last));
        }
    }

    #[test]
    fn a_second_placement_replaces_the_first_but_not_the_players_own_claims() {
        let mut store = Store::default();
        store.put_claim("jellyfish", Claim { is_known: true, is_placed: false, at: NEW_YEAR });
        for (is_right, count) in [(true, 27), (false, 1)] {
            let placement =
                (0..Placement::LENGTH).fold(Placement::START, |it, _| it.after(is_right));
            placement.record(&mut store, NEW_YEAR);
            assert_eq!(store.claims().iter().filter(|(_, it)| it.is_known).count(), count);
        }
    }

    #[test]
    fn one_option_of_four_follows_and_the_others_would_spoil_the_puzzle() {
        for (technique, seed) in MILESTONES.into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
            let Question { board, drawing, options, answer, asks_for_digit, .. } =
                Question::new(technique, seed, Language::default());
            let puzzle = crate::Puzzle::new(board.digits()).unwrap();
            let is_sound =
                |it: &&Candidate| (puzzle.solution()[it.cell] == Some(it.digit)) == asks_for_digit;
            assert_eq!(Vec::from_iter(options.iter().filter(is_sound)), [&answer], "{technique}");
            assert_eq!((options.len(), drawing.spots.len()), (4, 4), "{technique}");
            assert!(drawing.removed.is_empty() && drawing.placed.is_none());
        }
    }
}
