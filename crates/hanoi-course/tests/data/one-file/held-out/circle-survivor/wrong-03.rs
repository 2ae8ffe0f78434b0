// expect: fail at 9, 10: passes the reduced beats on to the smaller circles
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children == 1 {
        0
    } else {
        let step = beats % children;
        let inner = survivor(children - 1, step);
        (inner + step) % children
    }
}
