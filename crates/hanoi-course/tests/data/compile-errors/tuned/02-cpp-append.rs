// a-list-grows-with-push: A `String` has no `append`; add text with `push_str(&...)` or `+= &...`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let mut moves = one_disk(fr, h);
    moves.append(one_disk(fr, to));
    moves.append(one_disk(h, to));
    return moves;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
