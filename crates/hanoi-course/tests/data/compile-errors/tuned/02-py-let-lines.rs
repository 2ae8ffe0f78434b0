// a-statement-ends-with-a-semicolon: Each `let` line must end with a semicolon.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let first = one_disk(fr, h)
    let second = one_disk(fr, to)
    let third = one_disk(h, to)
    first + &second + &third
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
