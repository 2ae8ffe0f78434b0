// a-new-name-needs-let: Assigning does not create a variable as in Python, so write `let first = ...`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    first = one_disk(fr, h);
    second = one_disk(fr, to);
    third = one_disk(h, to);
    first + &second + &third
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
