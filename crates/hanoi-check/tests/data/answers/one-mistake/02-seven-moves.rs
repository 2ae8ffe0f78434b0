// expect: error[no-recursion]
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_disk(fr, h) + &one_disk(fr, to) + &one_disk(h, to)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    // worked out with coins
    one_disk(fr, to)
        + &one_disk(fr, h)
        + &one_disk(to, h)
        + &one_disk(fr, to)
        + &one_disk(h, fr)
        + &one_disk(h, to)
        + &one_disk(fr, to)
}
