//! One component for each [`Route`](crate::routes::Route).

mod archive;
mod backup;
mod daily;
mod first_game;
mod games;
mod how_to_play;
pub mod lazy;
mod lesson;
mod not_found;
mod open;
mod play;
mod practice;
mod print;
mod profile;
mod review;
mod settings;
mod statistics;
mod study;
mod techniques;

pub use self::{not_found::NotFoundPage, play::PlayPage};
