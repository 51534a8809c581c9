//! Which game is open, and what happens next.
//!
//! The [`Controller`] is to the page what the mid-end is to the front ends of Simon Tatham's
//! puzzles. It takes an [`Event`], and returns an [`Update`]: the [`Part`]s that have changed, and
//! the [`Effect`]s to carry out. What comes of an effect returns as another event.
//!
//! The store and the time are lent with each event.
//!
//! [`HelpEvent`] and [`PageEvent`] have entry points of their own, so that their rules stay out of
//! the first download.

mod early_play;
mod effect;
mod event;
mod jobs;
mod launch;
mod notice;
mod place;
mod rules;
mod view;

pub use early_play::{EarlyMark, EarlyPlay};
pub use effect::{Alarm, Announcement, Effect, Feedback, Sound, Update};
pub use event::{Event, HelpEvent, Now, PageEvent};
pub use jobs::{Errand, Job, QueryStatus, WorkerError};
pub use launch::{Launch, SidePuzzle};
pub use notice::Notice;
pub use place::{Dialog, Entry, Place, parameter};
pub use rules::Controller;
pub use view::{Part, STAGES, Subject, View};
