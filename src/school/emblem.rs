use crate::logic::Technique;

/// A technique's shape at a glance, as SVG paths in a square of 40 units.
pub struct Emblem {
    /// Its outlines and links.
    pub lines: &'static str,
    /// Its cells, each a line of no length.
    pub dots: &'static str,
    /// The dots that are hollow, as those of a hidden pattern are.
    pub hollow: &'static str,
}

impl Emblem {
    /// The emblem of `technique`.
    pub const fn of(technique: Technique) -> Self {
        use Technique::*;

        const BOX: &str = "M6 6h28v28H6z";
        const LINE: &str = "M2 14h36v12H2z";
        const ONE: &str = "M20 20h0";
        const TWO: &str = "M13 20h0m14 0h0";
        const THREE: &str = "M10 20h0m10 0h0m10 0h0";
        const FOUR: &str = "M14 14h0m12 0h0m0 12h0m-12 0h0";
        const WINGS: &str = "M9 9h0m22 0h0M9 31h0";
        let (lines, dots, hollow) = match technique {
            HiddenSingle => (BOX, ONE, ONE),
            NakedSingle => (BOX, ONE, ""),
            Pointing => ("M2 9h22v22H2zM8 20h30m-4-4 4 4-4 4", "M8 20h0m10 0h0", ""),
            Claiming => ("M9 6h22v28H9zM1 20h38", "M15 20h0m10 0h0", ""),
            NakedPair => (LINE, TWO, ""),
            HiddenPair => (LINE, TWO, TWO),
            NakedTriple => (LINE, THREE, ""),
            HiddenTriple => (LINE, THREE, THREE),
            XWing => ("M9 9l22 22m0-22L9 31", "M9 9h0m22 0h0m0 22h0M9 31h0", ""),
            XyWing => ("M31 9H9v22m19-3 6 6m0-6-6 6", WINGS, ""),
            XyzWing => ("M34 9H6l12 22M17 14l6 6m0-6-6 6", "M6 9h0m28 0h0M18 31h0", ""),
            Swordfish => {
                ("M2 9h36M2 20h36M2 31h36", "M9 9h0m11 0h0m0 11h0m11 0h0m0 11h0M9 31h0", "")
            }
            NakedQuad => (BOX, FOUR, ""),
            HiddenQuad => (BOX, FOUR, FOUR),
            SimpleColouring => ("M8 31V9h23v22", "M8 31h0M8 9h0m23 0h0m0 22h0", "M8 9h0m23 22h0"),
            XyChain => ("M6 30l9-20 10 20 9-20", "M6 30h0m9-20h0m10 20h0m9-20h0", ""),
        };
        Self { lines, dots, hollow }
    }
}
