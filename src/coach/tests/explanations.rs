//! The words and the drawings of every technique.

use std::collections::HashSet;

use crate::{
    coach::{
        drawing::*,
        hint::{REPERTOIRE, hinted_path, simplest_step},
        lessons::examples,
        testing::assert_translated,
    },
    engine::{
        Candidate, Candidates, CellSet, GRADER, Kind, LADDER, Level, Pattern, Step, Technique,
        generate, generate_kind,
    },
    game::Symbols,
    i18n::{Language, common, scenes},
};

/// The first step of each technique in each position on the way through some Insane puzzles,
/// and for the techniques beyond the ladder a few steps in each lesson's example.
fn samples() -> Vec<(Candidates, Step)> {
    let mut samples = Vec::new();
    for seed in 0..12 {
        let mut position = Candidates::classic(generate(Level::Insane, seed).givens());
        while let Some(next) = GRADER.next_step(&position) {
            let steps = LADDER.into_iter().filter_map(|it| it.steps(&position).next());
            samples.extend(steps.map(|step| (position.clone(), step)));
            position.apply(&next);
        }
    }
    let further = || REPERTOIRE.into_iter().filter(|it| !LADDER.contains(it));
    for position in further().flat_map(examples::of).map(|example| example.position()) {
        let steps = further().flat_map(|technique| technique.steps(&position).take(6));
        samples.extend(steps.map(|step| (position.clone(), step)));
    }
    // The classic techniques have other houses to name there, and nets have cages.
    for (kind, level) in [
        (Kind::Killer, Level::Hard),
        (Kind::Jigsaw, Level::Insane),
        (Kind::Diagonal, Level::Insane),
        (Kind::Mini6, Level::Hard),
    ] {
        for (position, next) in hinted_path(&generate_kind(kind, level, 1).unwrap()) {
            let others = REPERTOIRE.into_iter().filter(|_| next.technique().level() >= Level::Hard);
            let steps = others.flat_map(|it| it.steps(&position).take(2)).chain([next.clone()]);
            samples.extend(steps.map(|step| (position.clone(), step)));
        }
    }
    for technique in REPERTOIRE {
        assert!(samples.iter().any(|(_, step)| step.technique() == technique), "no {technique}");
    }
    samples
}

fn spots(scene: &Scene) -> impl Iterator<Item = Spot> {
    scene.paragraphs.iter().flatten().filter_map(|span| match span {
        Span::Spot(spot) => Some(*spot),
        Span::Words(_) => None,
    })
}

#[test]
fn the_words_name_what_is_drawn_in_every_language() {
    for (position, step) in samples() {
        for language in Language::ALL {
            let Explanation { scenes: [look, pattern, proof], links, .. } =
                explain(&position, &step, language);
            assert!(look.drawing != Drawing::default() && look.drawing.spots.is_empty());
            assert!(is_capitalised(&look), "{}", look.spoken);
            let named: CellSet =
                links.iter().chain([&pattern]).flat_map(spots).map(|spot| spot.cell).collect();
            let is_fish =
                matches!(step.pattern(), Pattern::Fish { .. } | Pattern::FinnedFish { .. });
            assert!(is_fish || step.pattern().trimmed().cells().is_subset(named | single(&step)));
            let concluded: CellSet = spots(&proof).map(|spot| spot.cell).collect();
            assert!((step.losers() | single(&step)).is_subset(concluded), "{}", proof.spoken);
            for scene in [&pattern, &proof].into_iter().chain(&links) {
                assert!(spots(scene).all(|spot| scene.drawing.spots.contains(&spot)));
                assert!(scene.drawing.spots.iter().all(|it| spots(scene).any(|spot| spot == *it)));
                assert_distinct_capitals(scene);
                assert!(is_capitalised(scene), "{}", scene.spoken);
                let first = spots(scene).next().map(|it| common::place(it.cell).get(language));
                assert!(first.is_none_or(|it| scene.spoken.contains(&it)), "{}", scene.spoken);
            }
            let clashes =
                |one: &Spot, other: &Spot| (one.cell == other.cell) != (one.letter == other.letter);
            for spot in links.iter().chain([&proof]).flat_map(|it| &it.drawing.spots) {
                assert!(!pattern.drawing.spots.iter().any(|it| clashes(it, spot)), "letters stay");
            }
        }
    }
}

fn assert_distinct_capitals(scene: &Scene) {
    let letters = HashSet::<char>::from_iter(scene.drawing.spots.iter().map(|spot| spot.letter));
    assert_eq!(letters.len(), scene.drawing.spots.len(), "{}", scene.spoken);
    assert!(letters.iter().all(char::is_ascii_uppercase), "{}", scene.spoken);
}

#[test]
fn a_net_with_more_cells_than_letters_uses_them_again() {
    let hardest =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let position = Candidates::classic(&hardest.parse().unwrap());
    let frames =
        explain(&position, &simplest_step(&position).unwrap(), Language::default()).frames();
    assert!(frames.iter().flat_map(spots).map(|it| it.cell).collect::<CellSet>().len() > 24);
    frames.iter().for_each(assert_distinct_capitals);
}

#[test]
fn a_finned_swordfish_letters_only_its_fin_and_what_it_removes() {
    let example = examples::of(Technique::FinnedSwordfish).next().unwrap();
    let step = example.instances().remove(0);
    let Pattern::FinnedFish { fins, .. } = *step.pattern() else { panic!("{step:?}") };
    let whole = explain(&example.position(), &step, Language::default()).whole();
    assert_eq!(
        CellSet::from_iter(whole.drawing.spots.iter().map(|it| it.cell)),
        fins | step.losers()
    );
}

#[test]
fn every_technique_is_explained_in_every_language() {
    for (position, step) in samples() {
        assert_translated(|language| {
            let Explanation { scenes, links, .. } = explain(&position, &step, language);
            scenes.into_iter().chain(links).map(|scene| scene.spoken).collect()
        });
    }
}

#[test]
fn no_line_breaks_where_the_language_forbids_it() {
    for language in Language::ALL {
        let [after, before] = [scenes::NO_BREAK_AFTER, scenes::NO_BREAK_BEFORE]
            .map(|it| it.get(language).split_whitespace());
        let after = after.map(|word| format!("x {word}\u{a0}y z"));
        for set in after.chain(before.map(|sign| format!("x\u{a0}{sign} y"))) {
            let plain = set.replace('\u{a0}', " ");
            let scene = Scene::remark(
                language,
                Drawing::default(),
                common::sentences([&*plain]),
                Tone::First,
            );
            assert_eq!(
                (scene.paragraphs, scene.spoken),
                (vec![vec![Span::Words(Words::of_notation(&set))]], plain)
            );
        }
    }
}

/// A script without capitals passes too.
fn is_capitalised(scene: &Scene) -> bool {
    scene
        .spoken
        .trim_start_matches(['¿', '¡'])
        .starts_with(|it: char| it.is_alphanumeric() && !it.is_lowercase())
}

fn single(step: &Step) -> CellSet {
    step.placements().iter().map(|single| single.cell).collect()
}

#[test]
fn a_drawing_shows_the_candidates_that_it_uses_and_keeps_its_conclusion_for_last() {
    for (position, step) in samples() {
        let [_, pattern, proof] =
            explain(&position, &step, Language::default()).scenes.map(|it| it.drawing);
        assert!(pattern.removed.is_empty() && pattern.placed.is_none());
        assert_eq!(
            (&*proof.removed, proof.placed.as_slice()),
            (step.removals(), step.placements())
        );
        let marked = || proof.marked.iter().map(|&(candidate, _)| candidate);
        for Candidate { cell, digit } in marked().chain(proof.removed.iter().copied()) {
            assert_eq!(proof.shown_in(cell), Some(position.digits(cell)));
            assert!(position.digits(cell).contains(digit));
        }
        for Arc { from, to, .. } in &proof.links {
            assert!(
                position.layout().peers(from.cell).contains(to.cell)
                    && marked().any(|it| it == *from)
            );
        }
        assert!(proof.blockers.is_subset(position.grid().filled()));
    }
}

#[test]
fn a_single_names_the_digits_that_block_the_other_cells() {
    let givens =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let position = Candidates::classic(&givens.parse().unwrap());
    let step = GRADER.next_step(&position).unwrap();
    assert_eq!(
        in_words(&position, &step, Language::default()),
        "The top middle box still needs an 8. That 8 cannot share a row, column or box with the \
         8s in r3c3 and r5c4. The 8s in r3c3 and r5c4 block every empty cell of the top middle \
         box except r1c6. So r1c6 is 8."
    );
    let [_, pattern, _] = explain(&position, &step, Language::default()).scenes;
    assert_eq!(
        pattern.spoken,
        "The top middle box still needs an 8. That 8 cannot share a row, column or box with the \
         8s in A (row 3, column 3) and B (row 5, column 4)."
    );
}

#[test]
fn among_letters_only_a_line_or_a_case_has_a_number_and_no_cell_has_a_digits_letter() {
    let english = Language::default();
    for (position, step) in samples().iter().filter(|(it, _)| !it.rules().has_cages()) {
        let Explanation { scenes, links, .. } = explain(position, step, english);
        for scene in scenes.iter().chain(&links) {
            let spoken = scene.spoken_among(Symbols::Letters, english).to_lowercase();
            let mut is_numbering = false;
            let words = spoken.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            let mut words = words.peekable();
            while let Some(word) = words.next() {
                let is_number = word.contains(|it: char| it.is_ascii_digit());
                let is_count = words.peek() == Some(&"regions");
                assert!(is_numbering || is_count || !is_number, "{spoken}");
                is_numbering = ["row", "rows", "column", "columns", "case"].contains(&word)
                    || is_numbering && (is_number || word == "and");
            }
            let letters: HashSet<_> =
                spots(scene).map(|it| it.letter_among(Symbols::Letters)).collect();
            assert_eq!(letters.len(), scene.drawing.spots.len(), "{spoken}");
            assert!(letters.iter().all(|&it| it > 'I'), "{spoken}");
        }
    }
}
