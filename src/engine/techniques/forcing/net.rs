//! Forcing nets: a candidate is supposed, and singles are placed until there is a contradiction.
//!
//! Where the singles run out, a further supposition within the first can rule out a candidate and
//! set them going again. Nested deeply enough, that refutes any false candidate.

use super::{trial::Trial, trim::trimmed};
use crate::engine::{Candidate, CandidateSet, Candidates, Inference, Pattern, Step, Technique};

/// Nested nets are slow to find, so the shortest is chosen from only so many. Of those that are
/// nested twice or more, the first serves.
const NESTED_NETS_COMPARED: usize = 32;

/// The shortest net found among those that are nested least.
pub fn net(position: &Candidates) -> impl Iterator<Item = Step> {
    let trial = Trial::new(position);
    let suspects = suspects(&trial);
    let best = (0..position.open().len()).find_map(|depth| {
        let proofs = suspects.iter().filter_map(|&suspect| {
            let mut record = Vec::new();
            refute(trial, suspect, depth, &mut record).then(|| trimmed(position, &record))
        });
        let compared = match depth {
            0 => suspects.len(),
            1 => NESTED_NETS_COMPARED,
            _ => 1,
        };
        proofs.take(compared).min_by_key(|proof| proof.inferences.len())
    });
    best.into_iter().filter_map(|proof| {
        let removals = proof.start().into_iter().collect();
        Step::ruling_out(Technique::ForcingNet, position, removals, Pattern::Forcing(proof))
    })
}

/// The candidates, with those first that leave the fewest others: they are the quickest to refute.
fn suspects(trial: &Trial) -> Vec<Candidate> {
    let mut suspects: Vec<_> = trial.candidates().iter().collect();
    suspects.sort_by_cached_key(|&suspect| {
        let mut trial = *trial;
        trial.place(suspect);
        candidates_left(trial)
    });
    suspects
}

/// How many candidates the singles leave: none after a contradiction.
fn candidates_left(mut trial: Trial) -> usize {
    trial.follow(&mut Vec::new()).map_or(0, |()| trial.candidates().len())
}

/// Supposes `suspect`, with suppositions up to `depth` deep within that. If that comes to a
/// contradiction, it adds the proof to `record` and returns true.
fn refute(mut trial: Trial, suspect: Candidate, depth: usize, record: &mut Vec<Inference>) -> bool {
    let start = record.len();
    record.push(Inference::Suppose(suspect));
    trial.place(suspect);
    loop {
        if let Err(constraint) = trial.follow(record) {
            record.push(Inference::Contradict(constraint));
            return true;
        }
        if !(0..depth).any(|inner| narrow(&mut trial, inner, record)) {
            record.truncate(start);
            return false;
        }
    }
}

/// Rules out some candidate by a supposition with `depth` more inside it, if there is one.
fn narrow(trial: &mut Trial, depth: usize, record: &mut Vec<Inference>) -> bool {
    let refuted = match depth {
        0 => most_useful(trial),
        _ => suspects(trial),
    };
    let mut has_narrowed = false;
    for suspect in refuted {
        if refute(*trial, suspect, depth, record) {
            trial.remove(suspect);
            has_narrowed = true;
            if depth > 0 {
                break;
            }
        }
    }
    has_narrowed
}

/// Of the candidates that singles refute, the one whose removal sets off the most. If none sets off
/// anything alone, it gives them all, and trimming drops those that the proof does not come to use.
fn most_useful(trial: &Trial) -> Vec<Candidate> {
    let (mut refuted, mut record) = (Vec::new(), Vec::new());
    // What a harmless supposition forces is harmless too.
    let mut harmless = CandidateSet::EMPTY;
    for suspect in trial.candidates().iter() {
        if harmless.contains(suspect) {
            continue;
        }
        let (mut with, mut without) = (*trial, *trial);
        with.place(suspect);
        record.clear();
        if with.follow(&mut record).is_err() {
            without.remove(suspect);
            refuted.push((candidates_left(without), record.len(), suspect));
        } else if !record.is_empty() {
            harmless = harmless | record.iter().filter_map(|it| it.truth()).collect();
        }
    }
    refuted.sort_unstable();
    if refuted.first().is_some_and(|&(left, ..)| left + 1 < trial.candidates().len()) {
        refuted.truncate(1);
    }
    refuted.into_iter().map(|(.., suspect)| suspect).collect()
}
