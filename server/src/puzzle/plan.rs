use weighroom_protocol::{Pans, Puzzle};

/// Weighings, fixed in advance, that give every candidate different outcomes.
pub fn fixed_plan(puzzle: Puzzle) -> Option<Vec<Pans>> {
    (puzzle == Puzzle::CLASSIC).then(|| {
        vec![
            Pans::new([1, 2, 3, 4], [5, 6, 7, 8]),
            Pans::new([4, 5, 7, 8], [6, 9, 10, 11]),
            Pans::new([2, 6, 8, 11], [3, 7, 10, 12]),
        ]
    })
}
