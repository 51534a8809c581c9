//! The worked examples. They are positions from our generator, chosen for having few notes, a
//! pattern that is spread out and typical, and a single that follows from it.

use crate::{generate::practice::Exercise, logic::Technique};

/// A lesson works through its rows in order: simple colouring has one for each rule.
#[rustfmt::skip]
const EXAMPLES: [(Technique, &str); 17] = [
    (Technique::HiddenSingle,    "139...257527..38.6.8.2.5..987.53..243.5.287.191274658............86..31.26.3..4.."),
    (Technique::NakedSingle,     "3791.48.5.458.9713.1.5..9.4..27..5815.7.18246.6...537998..5.437.23...658.5..8.192"),
    (Technique::Pointing,        "32.48.7..7..3..2...1675293...2.7.16.5.....3.26.1.2.4.79642358712..198643183647529"),
    (Technique::Claiming,        "...4891..846351729193627854..9836.1236..14987.1879.6..5..94....93..6....68.17..9."),
    (Technique::NakedPair,       "715428693439..7182286..9457..2..3.616.3..1278..12.634..278.4.16.68..5724..4..283."),
    (Technique::HiddenPair,      ".843..795.37..5142.52...68356...392.7.35.14684...6.35.3.6.5.87424.7.8536875.3.219"),
    (Technique::NakedTriple,     "98435.67.2316..5..756.9..3.593786.2.478215...612439758367.2...51495.....8259...1."),
    (Technique::HiddenTriple,    ".8.3.9....731.2..825.8.63..8..567..95..48167.7469238153257.4.86.672.8...4.86.572."),
    (Technique::XWing,           "2.3618....865492.3...37286.6.48.7...927156438.589.46.74..785..6861293745...461.8."),
    (Technique::XyWing,          ".65.8137...9.3...11.3.542..5428739167981...32316.9.7..831529647957..81236243178.."),
    (Technique::XyzWing,         ".3.9.8462..6..2918982164537..5...6.1...6..3.462...785975...6.93.1..9.786.697...45"),
    (Technique::Swordfish,       ".1...85....9..1..8.8.3...718..7.3....6..827..173946852.57..4.866.18....7248637195"),
    (Technique::NakedQuad,       "2.579.8.687435619296..8....5.7......34251976869...7.5......5...1.6.7..83..91..62."),
    (Technique::HiddenQuad,      "..6.3.157.73..16.2.156278.3.61.7.438...18.569.893.6721..47..985......314.58...276"),
    (Technique::SimpleColouring, ".98432..14..7.8.2..2.95.84.9348..2751752943..862375194.4.187.3228.543.1....6294.."),
    (Technique::SimpleColouring, "9645287138.2..16...519.6482.83.1...6...86.231126..987.6.51..3282186.3.......8.16."),
    (Technique::XyChain,         "...45.36..6..1.28..7.86.49.526138749731946852...275136.8.62.5746.758.923.52.9.618"),
];

/// The examples of `technique`.
pub fn of(technique: Technique) -> impl Iterator<Item = Exercise> {
    let rows = EXAMPLES.into_iter().filter(move |&(taught, _)| taught == technique);
    rows.filter_map(move |(_, givens)| Exercise::new(technique, givens.parse().ok()?))
}
