// a-call-gives-every-argument: `two_disks` takes three pegs, and these calls leave out the helper.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let a = one_disk(fr, h);
    let b = one_disk(fr, to);
    let c = one_disk(h, to);
    a + &b + &c
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let a = two_disks(fr, h);
    let b = one_disk(fr, to);
    let c = two_disks(h, to);
    a + &b + &c
}
