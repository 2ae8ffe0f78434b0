// expect: pass
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    play((0..children).collect(), 0, beats as usize)
}

fn play(mut circle: Vec<u32>, start: usize, beats: usize) -> u32 {
    if circle.len() == 1 {
        return circle[0];
    }
    let out = (start + beats - 1) % circle.len();
    circle.remove(out);
    play(circle, out, beats)
}
