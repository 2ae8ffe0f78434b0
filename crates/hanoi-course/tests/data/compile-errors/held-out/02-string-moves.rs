// a-variable-is-declared-with-let: A variable is declared with `let mut moves = ...`, not with its type first.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    String moves = "";
    moves += one_disk(fr, h);
    moves += one_disk(fr, to);
    moves += one_disk(h, to);
    return moves;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
