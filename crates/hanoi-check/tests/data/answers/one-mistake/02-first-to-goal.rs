// expect: fail at 7: the small disk goes to the goal first
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let small = one_disk(fr, to);
    let big = one_disk(fr, to);
    let small_again = one_disk(h, to);
    small + &big + &small_again
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    two_disks(fr, h, to) + &one_disk(fr, to) + &two_disks(h, to, fr)
}
