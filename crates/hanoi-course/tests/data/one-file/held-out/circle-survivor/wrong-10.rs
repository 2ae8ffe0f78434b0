// expect: fail at 7: the only child is at place 0, not 1
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    match children {
        1 => 1,
        n => (survivor(n - 1, beats) + beats) % n,
    }
}
