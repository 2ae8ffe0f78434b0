// expect: fail at 10: line ends are added to moves that have them
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let first = one_disk(fr, h);
    let second = one_disk(fr, to);
    let third = one_disk(h, to);
    format!("{first}\n{second}\n{third}\n")
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    two_disks(fr, h, to) + &one_disk(fr, to) + &two_disks(h, to, fr)
}
