// expect: fail at 10, 11: skips a child after the removal, which has already shifted the rest
//! Exercise 24: The last child in the circle. The task is in `README.md`.

fn round(mut kids: Vec<u32>, pos: usize, beats: usize) -> u32 {
    if let [last] = kids[..] {
        return last;
    }
    let out = (pos + beats - 1) % kids.len();
    kids.remove(out);
    let next = (out + 1) % kids.len();
    round(kids, next, beats)
}

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    let mut kids = Vec::new();
    for i in 0..children {
        kids.push(i);
    }
    round(kids, 0, beats as usize)
}
