//! Grids in the markup of documents: an [`html`] table among [`tags`], and [`latex`].

mod html;
mod latex;
mod tags;

pub use html::HtmlTable;
pub use latex::Latex;
pub use tags::{Tag, Tags};
