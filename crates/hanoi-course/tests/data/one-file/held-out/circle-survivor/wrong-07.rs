// expect: fail at 9, 11: shifts by the leaver's place, not the next child's
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children == 1 {
        0
    } else {
        let leaves = (beats - 1) % children;
        let winner = survivor(children - 1, beats);
        (leaves + winner) % children
    }
}
