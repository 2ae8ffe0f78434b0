// a-call-has-values-only: Types belong in a function's definition; a call passes only the values, as in `one_disk(fr, h)`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let first = one_disk(fr: u8, h: u8);
    let second = one_disk(fr: u8, to: u8);
    let third = one_disk(h: u8, to: u8);
    first + &second + &third
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
