// expect: fail at 13: the last two disks are taken from fr, not from h
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h) + &one_disk(fr, to) + &one_disk(h, to)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let a = two_disks(fr, h, to);
    let b = one_disk(fr, to);
    let c = two_disks(fr, to, h);
    a + &b + &c
}
