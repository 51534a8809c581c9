//! The work that the page hands to its Web Workers, and the messages that carry it.

mod backup;
mod coach;
mod daily;
mod import;
mod print;
mod protocol;
mod puzzles;
mod qr;
mod scan;
mod serve;
mod study;

pub use backup::CheckBackup;
pub use coach::{
    Analyse, Assess, FindHint, Judge, SetPuzzle, SetTask, Summarise, Teach, TranslateTask,
};
pub use daily::{Daily, RecogniseDailies};
pub use import::{Collection, Import, ListPage, Listed};
pub use print::GenerateForPrint;
pub use protocol::{BUILD, Handler, Job, Reply, Worker, answer, handler, request};
pub use puzzles::{Check, Generate, TryTurn};
pub use qr::{DrawQr, QrDrawing};
pub use scan::Scan;
pub use serve::serve;
pub use study::{FindHardest, ListSteps, ShowStep, WalkOn};
