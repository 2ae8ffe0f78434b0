//! Solution 02: each size is solved by the size below it.

/// Returns the text of the move from peg `fr` to peg `to`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

/// Returns the moves that take two disks from peg `fr` to peg `to`, with the help of peg `h`.
pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let clear_the_way = one_disk(fr, h);
    let largest = one_disk(fr, to);
    let pile_on_top = one_disk(h, to);

    clear_the_way + &largest + &pile_on_top
}

/// Returns the moves that take three disks from peg `fr` to peg `to`, with the help of peg `h`.
pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    // The same three steps. How two disks get there is not this function's concern.
    let clear_the_way = two_disks(fr, h, to);
    let largest = one_disk(fr, to);
    let pile_on_top = two_disks(h, to, fr);

    clear_the_way + &largest + &pile_on_top
}
