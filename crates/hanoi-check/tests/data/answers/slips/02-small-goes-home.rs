// expect: fail at 9: the small disk goes back to fr, not on to the goal
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let mut s = one_disk(fr, h);
    s += &one_disk(fr, to);
    s += &one_disk(h, fr);
    return s;
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let mut s = two_disks(fr, h, to);
    s += &one_disk(fr, to);
    s += &two_disks(h, to, fr);
    return s;
}
