//! The formats that spread a puzzle over lines which are not its rows.

mod html;
mod latex;
mod sections;

pub use sections::Sections;

use self::{html::HtmlTable, latex::Latex};
use super::{
    cells::Reading,
    programs::{KSudoku, SoloSave},
    syntax::Tags,
};

#[derive(Default)]
pub struct Documents {
    solo: Option<SoloSave>,
    latex: Latex,
    /// Nothing until a line has had a tag.
    tags: Option<Tags>,
    table: HtmlTable,
    ksudoku: KSudoku,
}

impl Documents {
    /// The puzzles that end at this line, and whether it is taken. A line of tags never is, as its
    /// text may hold a puzzle of any other kind.
    pub fn read_line(&mut self, number: usize, text: &str) -> (Vec<Reading>, bool) {
        if self.solo.as_mut().is_some_and(|save| save.read_line(text)) {
            return (Vec::new(), true);
        }
        let mut readings = Vec::from_iter(self.end_save());
        self.solo = SoloSave::begin(number, text);
        if let Some(grids) = self.latex.read_line(number, text) {
            readings.extend(grids);
            return (readings, true);
        }
        if self.tags.is_some() || text.contains('<') {
            for tag in self.tags.get_or_insert_default().read_line(text) {
                readings.extend(self.table.read(number, &tag));
                readings.extend(self.ksudoku.read(number, &tag));
            }
        }
        (readings, self.solo.is_some())
    }

    /// Ends a save of Solo, which has no last line of its own.
    pub fn end_save(&mut self) -> Option<Reading> {
        self.solo.take().map(SoloSave::end)
    }

    /// The puzzles whose ends were left out.
    pub fn end(&mut self) -> Vec<Reading> {
        let saves = self.end_save().into_iter().chain(self.ksudoku.end());
        saves.chain(self.latex.end()).chain(self.table.end()).collect()
    }
}
