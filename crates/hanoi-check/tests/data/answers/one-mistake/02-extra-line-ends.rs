// expect: fail at 10: extra line ends between the moves
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let m1 = one_disk(fr, h);
    let m2 = one_disk(fr, to);
    let m3 = one_disk(h, to);
    format!("{m1}\n{m2}\n{m3}")
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    two_disks(fr, h, to) + &one_disk(fr, to) + &two_disks(h, to, fr)
}
