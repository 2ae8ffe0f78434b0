//! # The last child in the circle
//!
//! Some children stand in a circle, at places numbered from 0. They count out with a rhyme of
//! `beats` beats, one beat for each child, starting at place 0 and going up, round and round.
//! The child who gets the last beat leaves. The rhyme then starts again at the next child who is
//! still there. `survivor` returns the original place of the one child who is left at the end.
//! Both `children` and `beats` are at least 1.
//!
//! With 5 children and 2 beats, the children at 1, 3, 0 and 4 leave, in that order:
//!
//! ```text
//! survivor(5, 2) == 2
//! ```
//!
//! Hint: For which circle do you know the winner without counting?
//!
//! Hint: Once one child has left, the same game is played in a smaller circle. Which of the
//! original places is place 0 of that circle?
//!
//! Hint: Turn the smaller circle's answer back into an original place. `%` helps you go round.

/// Returns the place of the last child left, when every `beats`-th child leaves a circle of `children`.
pub fn survivor(children: u32, beats: u32) -> u32 {
    if children == 1 {
        return 0;
    }
    let leaves = (beats - 1) % children;
    let restart = leaves + 1;
    let among_rest = survivor(children - 1, beats);
    (restart + among_rest) % children
}

fn main() {
    for children in 1..=12 {
        for beats in 1..=7 {
            survivor(children, beats);
        }
    }
    for (children, beats) in [(3, 100), (16, 2), (17, 2), (25, 13), (41, 3)] {
        survivor(children, beats);
    }
}
