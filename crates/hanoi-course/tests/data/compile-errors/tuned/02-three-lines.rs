// two-values-stand-in-a-row: Calls on separate lines are not collected into a result, so join their texts with `+` and `&` (semicolons alone would throw them away).
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h)
    one_disk(fr, to)
    one_disk(h, to)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
