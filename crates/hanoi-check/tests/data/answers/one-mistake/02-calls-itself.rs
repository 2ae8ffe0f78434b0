// expect: fail at 13: three_disks calls itself instead of two_disks
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h) + &one_disk(fr, to) + &one_disk(h, to)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let first = two_disks(fr, h, to);
    let second = one_disk(fr, to);
    let third = three_disks(h, to, fr);
    first + &second + &third
}
