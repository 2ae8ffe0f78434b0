// the-result-is-missing: The calls return text that is thrown away, so keep the three pieces, join them and return the result.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h);
    one_disk(fr, to);
    one_disk(h, to);
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    two_disks(fr, h, to);
    one_disk(fr, to);
    two_disks(h, to, fr);
}
