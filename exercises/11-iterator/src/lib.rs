//! Exercise 11: the call stack, kept by hand. The task is in `README.md`.

/// The moves that are still to come.
pub struct Moves {
    // TODO: add what `next` has to remember from one call to the next.
}

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, each as `(from, to)`.
///
/// `n` is from 0 to 64, and peg `h` helps.
pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    todo!("set up the moves for n = {n}, from peg {fr} to peg {to} with the help of peg {h}")
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        todo!("return the next move, or None after the last")
    }
}
