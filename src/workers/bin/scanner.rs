//! The worker that reads pictures.

use nonet::workers::{Scan, handler, serve};

fn main() {
    serve(vec![handler::<Scan>()]);
}
