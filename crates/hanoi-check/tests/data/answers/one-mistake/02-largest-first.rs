// expect: fail at 14, 15: the largest moves before the others are out of the way
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let mut out = one_disk(fr, h);
    out.push_str(&one_disk(fr, to));
    out.push_str(&one_disk(h, to));
    out
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let mut out = one_disk(fr, to);
    out.push_str(&two_disks(fr, h, to));
    out.push_str(&two_disks(h, to, fr));
    out
}
