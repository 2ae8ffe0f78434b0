// expect: fail at 11, 12, 13: the largest of three never moves
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h) + &one_disk(fr, to) + &one_disk(h, to)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let away = two_disks(fr, h, to);
    let back = two_disks(h, to, fr);
    away + &back
}
