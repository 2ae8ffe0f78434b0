// a-string-has-to-be-lent-here: Every `String` after the first in a `+` needs a `&` before it.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    return one_disk(fr, h) + one_disk(fr, to) + one_disk(h, to);
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    return two_disks(fr, h, to) + one_disk(fr, to) + two_disks(h, to, fr);
}
