// joining-starts-with-a-string: The left side of `+` must be the `String` itself, so drop the first `&` and keep the others.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let m1 = one_disk(fr, h);
    let m2 = one_disk(fr, to);
    let m3 = one_disk(h, to);
    return &m1 + &m2 + &m3;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
