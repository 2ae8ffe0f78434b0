//! Exercise 02: each size is solved by the size below it. The task is in `README.md`.

/// Returns the text of the move from peg `fr` to peg `to`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

/// Returns the moves that take two disks from peg `fr` to peg `to`, with the help of peg `h`.
pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move two disks from peg {fr} to peg {to} with the help of peg {h}, using one_disk")
}

/// Returns the moves that take three disks from peg `fr` to peg `to`, with the help of peg `h`.
pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
