//! Prints 1,000 requests to the generator worker for each level, as JSON, for `cargo xtask bench`.

use nonet::{
    Level,
    workers::{Generate, request},
};

fn main() {
    let requests = Level::ALL
        .map(|level| (1..=1000).map(|seed| request(&Generate { level, seed })).collect::<Vec<_>>());
    println!("{}", serde_json::json!(requests));
}
