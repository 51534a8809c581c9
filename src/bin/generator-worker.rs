//! The worker that makes and checks puzzles.

use nonet::jobs::{Check, Generate, handler, serve};

fn main() {
    serve(vec![handler::<Generate>(), handler::<Check>()]);
}
