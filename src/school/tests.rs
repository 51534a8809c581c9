use super::*;
use crate::{
    explain::Scene,
    generate::practice::Exercise,
    grid::{Candidate, Cell, CellSet, Digit, DigitSet},
    i18n::{Language, lessons},
    logic::{ColouringRule, Pattern},
};

fn is_in(language: Language, text: &str) -> bool {
    text.contains(|letter| ('а'..='я').contains(&letter)) == (language == Language::Russian)
}

fn has_notes(board: &Board) -> bool {
    Cell::all().any(|cell| !board[cell].notes.is_empty())
}

fn candidates(exercise: &Exercise) -> Vec<Candidate> {
    exercise.position().list(DigitSet::ALL, CellSet::ALL)
}

#[test]
fn every_lesson_is_whole_in_each_language() {
    for (technique, language) in
        Technique::ALL.into_iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let Lesson { idea, spotting, stages } = Lesson::new(technique, language);
        let expected = match technique {
            Technique::HiddenSingle | Technique::NakedSingle => 4,
            Technique::SimpleColouring => 10,
            _ => 5,
        };
        assert_eq!(stages.len(), expected, "{technique}");
        let summary = lessons::text(technique).summary.get(language).to_owned();
        let staged = stages.iter().flat_map(|stage| [&stage.title, &stage.scene.spoken]);
        for text in [&summary, &idea].into_iter().chain(&spotting).chain(staged) {
            assert!(is_in(language, text) && !text.contains("  "), "{text}");
        }
        assert_eq!(has_notes(&stages[0].board), !technique.is_single());
    }
}

#[test]
fn an_example_ends_on_a_true_digit_with_the_removed_notes_gone() {
    for technique in Technique::ALL {
        let example = examples::of(technique).last().unwrap();
        let last = Lesson::new(technique, Language::English).stages.pop().unwrap();
        let Candidate { cell, digit } = last.scene.drawing.placed.unwrap();
        assert_eq!(example.puzzle().solution()[cell], Some(digit));
        for removed in example.instances()[0].removals() {
            assert!(!last.board[removed.cell].notes.contains(removed.digit));
        }
    }
}

#[test]
fn an_example_uses_the_digits_that_its_idea_names() {
    for technique in Technique::ALL.into_iter().filter(|it| !it.is_single()) {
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
fn the_answer_that_help_shows_is_accepted() {
    for technique in Technique::ALL {
        let Task { exercise, help, .. } = Task::new(technique, 3, Language::Russian);
        let [.., Scene { drawing, .. }] = help.as_slice() else { panic!("{technique}") };
        let marks: Vec<_> = drawing.removed.iter().copied().chain(drawing.placed).collect();
        let feedback = Feedback::new(&exercise, &marks, Language::Russian);
        assert!(feedback.is_correct, "{technique}");
        assert_eq!(feedback.title, "Верно");
    }
}

#[test]
fn a_wrong_mark_is_lettered_and_explained_in_each_language() {
    for technique in [Technique::HiddenSingle, Technique::NakedSingle, Technique::Pointing] {
        let exercise = Exercise::generate(technique, 1);
        for (mark, language) in
            candidates(&exercise).into_iter().zip(Language::ALL.into_iter().cycle())
        {
            let Feedback { is_correct, title, scene } = Feedback::new(&exercise, &[mark], language);
            assert!(is_in(language, &title) && is_in(language, &scene.spoken), "{scene:?}");
            if !is_correct && !["Nearly there", "Почти"].contains(&title.as_str()) {
                assert_eq!(scene.drawing.spots[0].cell, mark.cell);
                assert!(scene.spoken.contains(mark.digit.to_char()));
            }
        }
    }
}
