use super::*;
use crate::{
    coach::{practice::Exercise, testing::assert_translated},
    engine::{Candidate, Cell, ColouringRule, Digit, DigitSet, Pattern, Technique},
    game::Board,
    i18n::Language,
};

fn has_notes(board: &Board) -> bool {
    Cell::all().any(|cell| !board[cell].notes.is_empty())
}

#[test]
fn every_lesson_is_whole_in_each_language() {
    for technique in SYLLABUS {
        let has_example = examples::of(technique).next().is_some();
        assert!(has_example, "{technique} needs a row in examples.rs in which it is the next step");
        let Lesson { stages, .. } = Lesson::new(technique, Language::default());
        let expected = match technique {
            _ if technique.places_digit() => 4,
            Technique::SimpleColouring => 10,
            Technique::XChain
            | Technique::Aic
            | Technique::ForcingChain
            | Technique::ForcingNet => {
                let step = &examples::of(technique).next().unwrap().instances()[0];
                5 + match step.pattern() {
                    Pattern::Alternating(chain) => chain.links.len(),
                    Pattern::Forcing(proof) => proof.inferences.len(),
                    other => panic!("{other:?} has no links"),
                }
            }
            _ => 5,
        };
        assert_eq!(stages.len(), expected, "{technique}");
        assert_translated(|language| {
            let Lesson { idea, spotting, stages } = Lesson::new(technique, language);
            let staged = stages.into_iter().flat_map(|stage| [stage.title, stage.scene.spoken]);
            [idea].into_iter().chain(spotting).chain(staged).collect()
        });
        assert_eq!(
            stages[0].scene.drawing.marked, stages[2].scene.drawing.marked,
            "it opens on its picture"
        );
        assert_eq!(has_notes(&stages[0].board), !technique.places_digit());
    }
    assert_translated(summaries);
}

#[test]
fn an_example_ends_on_a_true_digit_with_the_removed_notes_gone() {
    for technique in SYLLABUS {
        let example = examples::of(technique).last().unwrap();
        let last = Lesson::new(technique, Language::default()).stages.pop().unwrap();
        let Some(Candidate { cell, digit }) = last.scene.drawing.placed else {
            panic!("no single follows the step in the example of {technique}");
        };
        assert_eq!(example.puzzle().solution()[cell], Some(digit));
        for removed in example.instances()[0].removals() {
            assert!(!last.board[removed.cell].notes.contains(removed.digit));
        }
    }
}

#[test]
fn an_example_uses_the_digits_that_its_idea_names() {
    for technique in SYLLABUS.into_iter().filter(|it| it.is_classic() && !it.is_single()) {
        for language in Language::ALL {
            let Lesson { idea, stages, .. } = Lesson::new(technique, language);
            let named: DigitSet = idea.chars().filter_map(Digit::from_char).collect();
            let marked = stages[2].scene.drawing.marked.iter().map(|(it, _)| it.digit).collect();
            assert!(named.is_subset(marked), "{technique}: {named} and {marked}");
        }
    }
}

#[test]
fn the_colouring_lesson_shows_both_rules() {
    let sees_both = |example: Exercise| {
        matches!(
            example.instances()[0].pattern(),
            Pattern::Colouring { rule: ColouringRule::SeesBoth(_), .. }
        )
    };
    let rules: Vec<_> = examples::of(Technique::SimpleColouring).map(sees_both).collect();
    assert_eq!(rules, [true, false]);
}

#[test]
fn the_next_lesson_leads_through_the_whole_syllabus() {
    let lessons = std::iter::successors(Some(SYLLABUS[0]), |&technique| next_lesson(technique));
    assert!(lessons.eq(SYLLABUS));
}
