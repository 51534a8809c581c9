//! New games take their level's techniques in turn.

use nonet::{Level, Technique::*, engine::try_turn, grade};

#[test]
fn hard_games_turn_on_four_techniques_in_a_fixed_order() {
    let hardest = [0, 1, 2, 3, 4].map(|turn| {
        let puzzle = (0..).find_map(|seed| try_turn(Level::Hard, turn, seed)).unwrap();
        grade(&puzzle).hardest().unwrap()
    });
    assert_eq!(hardest, [XyWing, NakedTriple, XWing, HiddenTriple, XyWing]);
}
