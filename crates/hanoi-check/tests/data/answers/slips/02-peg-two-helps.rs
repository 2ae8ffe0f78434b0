// expect: fail at 7, 9: two_disks always uses peg 2 as the helper
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let small_away = one_disk(fr, 2);
    let big = one_disk(fr, to);
    let small_back = one_disk(2, to);
    small_away + &big + &small_back
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let top_away = two_disks(fr, h, to);
    let big = one_disk(fr, to);
    let top_back = two_disks(h, to, fr);
    top_away + &big + &top_back
}
