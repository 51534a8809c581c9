//! The worked examples. They are positions from our generator, chosen for having few notes, a
//! pattern that is spread out and typical, and a single that follows from it. Where a lesson's
//! idea names digits, its example is relabelled to use them.

use crate::{generate::practice::Exercise, logic::Technique};

/// A lesson works through its rows in order: simple colouring has one for each rule.
#[rustfmt::skip]
const EXAMPLES: &[(Technique, &str)] = &[
    (Technique::HiddenSingle,    "139...257527..38.6.8.2.5..987.53..243.5.287.191274658............86..31.26.3..4.."),
    (Technique::NakedSingle,     "3791.48.5.458.9713.1.5..9.4..27..5815.7.18246.6...537998..5.437.23...658.5..8.192"),
    (Technique::Pointing,        "32.48.7..7..3..2...1675293...2.7.16.5.....3.26.1.2.4.79642358712..198643183647529"),
    (Technique::Claiming,        "...4891..846351729193627854..9836.1236..14987.1879.6..5..94....93..6....68.17..9."),
    (Technique::NakedPair,       "713429685458..7192296..8437..2..5.616.5..1279..12.654..279.4.16.69..3724..4..295."),
    (Technique::HiddenPair,      ".823..795.37..5124.54...68356...394.7.35.12682...6.35.3.6.5.87242.7.8536875.3.419"),
    (Technique::NakedTriple,     "98534.67.2316..4..746.9..3.493786.2.578214...612539748367.2...41594.....8249...1."),
    (Technique::HiddenTriple,    ".8.3.9....731.2..825.8.63..8..567..95..48167.7469238153257.4.86.672.8...4.86.572."),
    (Technique::XWing,           "2.3618....865492.3...37286.6.48.7...927156438.589.46.74..785..6861293745...461.8."),
    (Technique::XyWing,          ".65.8437...1.3...44.3.592..5928731467184...32346.1.7..834521697157..84236293478.."),
    (Technique::XyzWing,         ".3.7.2468..6..8792728964531..5...6.9...6..3.468...125715...6.73.9..7.126.671...45"),
    (Technique::Swordfish,       ".1...85....9..1..8.8.3...718..7.3....6..827..173946852.57..4.866.18....7248637195"),
    (Technique::NakedQuad,       "2.579.8.687435619296..8....5.7......34251976869...7.5......5...1.6.7..83..91..62."),
    (Technique::HiddenQuad,      "..6.3.157.73..16.2.156278.3.61.7.438...18.569.893.6721..47..985......314.58...276"),
    (Technique::SimpleColouring, ".98432..14..7.8.2..2.95.84.9348..2751752943..862375194.4.187.3228.543.1....6294.."),
    (Technique::SimpleColouring, "9645287138.2..16...519.6482.83.1...6...86.231126..987.6.51..3282186.3.......8.16."),
    (Technique::XyChain,         "5...3.1766..81.59...1.6.38.2..67.81...6.2174..1..98625.7.2594614621839571..746238"),
];

/// The examples of `technique`.
pub fn of(technique: Technique) -> impl Iterator<Item = Exercise> {
    let rows = EXAMPLES.iter().filter(move |&&(taught, _)| taught == technique);
    rows.filter_map(move |(_, givens)| Exercise::new(technique, givens.parse().ok()?))
}
