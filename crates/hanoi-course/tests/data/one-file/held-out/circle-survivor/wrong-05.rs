// expect: fail at 6, 11, 13, 14: adds the shifts on the way down, so the circles come in the wrong order
//! Exercise 24: The last child in the circle. The task is in `README.md`.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    helper(children, beats, 0)
}

fn helper(children: u32, beats: u32, place: u32) -> u32 {
    if children == 1 {
        return place;
    }
    let new_place = (place + beats) % children;
    helper(children - 1, beats, new_place)
}
