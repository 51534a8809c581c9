//! Thinning out steps that say the same.

use crate::engine::Step;

/// The first step with each effect.
pub fn distinct(steps: impl IntoIterator<Item = Step>) -> impl Iterator<Item = Step> {
    let mut seen = Vec::new();
    steps.into_iter().filter(move |step| {
        let effect = [step.placements(), step.removals()].concat();
        let is_new = !seen.contains(&effect);
        seen.extend(is_new.then_some(effect));
        is_new
    })
}
