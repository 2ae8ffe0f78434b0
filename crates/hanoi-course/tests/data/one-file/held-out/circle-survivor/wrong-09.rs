// expect: fail at 10, 14, 15, 16: every rhyme starts again at the lowest place
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    let mut circle: Vec<u32> = (0..children).collect();
    count_out(&mut circle, beats)
}

fn count_out(circle: &mut Vec<u32>, beats: u32) -> u32 {
    if circle.len() == 1 {
        return circle[0];
    }
    let index = (beats as usize - 1) % circle.len();
    circle.remove(index);
    count_out(circle, beats)
}
