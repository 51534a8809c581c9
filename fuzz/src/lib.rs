//! What the targets share.

pub mod saves;
pub mod text;
