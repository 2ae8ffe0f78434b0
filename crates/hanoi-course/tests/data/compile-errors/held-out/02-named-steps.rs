// a-statement-ends-with-a-semicolon: Each of these lines needs a semicolon at its end, and `let` at its start to make the new variable.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    first = one_disk(fr, h)
    second = one_disk(fr, to)
    third = one_disk(h, to)
    return first + &second + &third
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
