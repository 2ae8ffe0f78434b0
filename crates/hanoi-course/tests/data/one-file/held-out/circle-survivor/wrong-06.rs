// expect: fail at 11: wraps round the smaller circle
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children <= 1 {
        return 0;
    }
    let left = children - 1;
    let place = survivor(left, beats) + beats;
    place % left
}
