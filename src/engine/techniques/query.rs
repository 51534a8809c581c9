use crate::engine::Technique;

/// The arguments of a search that serves several techniques, such as pairs, triples and quads.
#[derive(Clone, Copy)]
pub struct Query {
    /// The technique that its steps are credited to.
    pub technique: Technique,
    /// The size of the pattern.
    pub size: usize,
    /// Whether to skip a subset or a fish whose complement is a simpler pattern with the same
    /// removals. That is quicker, and misses nothing once the simpler patterns have been tried.
    pub skip_complements: bool,
}
