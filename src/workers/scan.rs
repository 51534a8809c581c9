//! Reading a picture that the page has decoded.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::scan::{self, Corners, Picture, Reading, ScanError};

/// Reads the puzzle in a picture.
#[derive(Serialize, Deserialize)]
pub struct Scan {
    /// At its working size.
    pub picture: Picture,
    /// Where the player says that the grid is. Otherwise it is searched for.
    pub corners: Option<Corners>,
}

impl Job for Scan {
    type Output = Result<Reading, ScanError>;
    const WORKER: Worker = Worker::Scanner;

    fn run(self) -> Self::Output {
        match self.corners {
            Some(corners) => scan::read_between(&self.picture, corners),
            None => scan::read(&self.picture),
        }
    }
}
