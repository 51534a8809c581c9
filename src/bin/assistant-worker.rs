//! The worker for all that the first board does not need.

use nonet::jobs::{self, handler, serve};

fn main() {
    serve(vec![
        // One row for each job.
        handler::<jobs::Check>(),
    ]);
}
