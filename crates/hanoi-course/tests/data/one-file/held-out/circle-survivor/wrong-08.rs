// expect: fail at 10, 11: subtracting once does not wrap a long rhyme
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children == 1 {
        return 0;
    }
    let mut place = survivor(children - 1, beats) + beats;
    if place >= children {
        place -= children;
    }
    place
}
