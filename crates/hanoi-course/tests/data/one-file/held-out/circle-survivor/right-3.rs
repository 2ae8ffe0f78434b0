// expect: pass
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    grow(1, 0, children as u64, beats as u64) as u32
}

fn grow(size: u64, winner: u64, children: u64, beats: u64) -> u64 {
    if size == children {
        winner
    } else {
        grow(size + 1, (winner + beats) % (size + 1), children, beats)
    }
}
