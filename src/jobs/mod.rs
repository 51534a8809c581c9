//! The work that the page hands to its Web Workers, and the messages that carry it.

mod daily;
mod hint;
mod import;
mod protocol;
mod puzzles;
mod qr;
mod school;
#[cfg(feature = "worker")]
mod serve;
mod sheet;

pub use daily::Daily;
pub use hint::{Aside, Briefing, Consult};
pub use import::{Collection, Import, ListPage, Listed};
pub use protocol::{BUILD, Handler, Job, Reply, Request, Worker, answer, handler};
pub use puzzles::{Check, Generate};
pub use qr::{DrawQr, QrDrawing};
pub use school::{Analyse, Judge, SetTask, Summarise, Teach};
#[cfg(feature = "worker")]
pub use serve::serve;
pub use sheet::FillSheet;
