// expect: fail at 15: the last call takes the disks back to the start
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    format!("{}{}{}", one_disk(fr, h), one_disk(fr, to), one_disk(h, to))
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    format!(
        "{}{}{}",
        two_disks(fr, h, to),
        one_disk(fr, to),
        two_disks(h, fr, to)
    )
}
