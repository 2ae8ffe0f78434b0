// a-variable-is-declared-with-let: Variables are declared with `let`, not `var`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    var first = oneDisk(fr, h);
    var second = oneDisk(fr, to);
    var third = oneDisk(h, to);
    return first + second + third;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
