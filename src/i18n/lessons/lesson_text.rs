use crate::i18n::Phrase;

/// What a lesson says before its worked example.
#[derive(Clone, Copy, Debug)]
pub struct LessonText {
    /// The technique in one line, for the list.
    pub summary: Phrase,
    /// Why it holds, in a few sentences.
    pub idea: Phrase,
    /// What to do at the board, in order.
    pub spotting: [Phrase; 3],
}
