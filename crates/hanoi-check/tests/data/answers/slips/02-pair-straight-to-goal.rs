// expect: fail at 13: the two smaller disks go to the goal first
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    format!("{}{}{}", one_disk(fr, h), one_disk(fr, to), one_disk(h, to))
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    format!(
        "{}{}{}",
        two_disks(fr, to, h),
        one_disk(fr, to),
        two_disks(h, to, fr)
    )
}
