// a-variable-is-declared-with-let: A variable is declared with `let a = ...`, not with its type first as in Java.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    String a = one_disk(fr, h);
    String b = one_disk(fr, to);
    String c = one_disk(h, to);
    return a + b + c;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
