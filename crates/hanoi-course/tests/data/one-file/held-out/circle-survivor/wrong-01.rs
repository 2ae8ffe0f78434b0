// expect: fail at 7: only beats is wrapped, not the sum
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children > 1 {
        return survivor(children - 1, beats) + beats % children;
    }
    0
}
