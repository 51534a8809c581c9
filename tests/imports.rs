//! Puzzles as people save, type and paste them. `expected.tsv` says what each file must give.

use std::{fs, path::Path};

use nonet::formats::{Cause, Reader};

fn read(bytes: &[u8]) -> Result<String, Cause> {
    let puzzles = Reader::new(bytes).map(|found| Ok(found.unwrap()?.check()?.to_string()));
    let puzzles: Result<Vec<_>, nonet::formats::Refusal> = puzzles.collect();
    puzzles.map(|puzzles| puzzles.join(" ")).map_err(|refusal| refusal.cause)
}

#[test]
fn every_sample_is_read_or_refused_by_name() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/imports");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 42);
    for line in table.lines() {
        let [file, verdict, value] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        match (verdict, read(&fs::read(folder.join(file)).unwrap())) {
            ("read" | "either", Ok(puzzles)) => assert_eq!(puzzles, value, "{file}"),
            ("refuse", Err(cause)) => {
                assert!(cause.to_string().contains(&value.replace('-', " ")), "{file}: {cause}");
            }
            ("either", Err(_)) => {}
            (_, result) => panic!("{file}: {result:?}"),
        }
    }
}
