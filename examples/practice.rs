//! Remakes the exercises that are shipped for the rare techniques.

use std::{fs, io};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/practice/rare.tsv");

fn main() -> io::Result<()> {
    let lines = nonet::coach::practice::rare_table().inspect(|line| eprint!("{line}"));
    fs::write(TABLE, lines.collect::<String>())
}
