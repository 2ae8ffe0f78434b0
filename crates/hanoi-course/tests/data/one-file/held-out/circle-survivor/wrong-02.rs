// expect: fail at 11: treats the smaller circle as numbered from place 0 with a gap, not from the next child
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children == 1 {
        return 0;
    }
    let out = (beats - 1) % children;
    let rest = survivor(children - 1, beats);
    if rest < out { rest } else { rest + 1 }
}
