// joining-starts-with-a-string: The first String in a `+` chain must have no `&`, and only the later ones get one.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let a = one_disk(fr, h);
    let b = one_disk(fr, to);
    let c = one_disk(h, to);
    return &a + &b + &c;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
