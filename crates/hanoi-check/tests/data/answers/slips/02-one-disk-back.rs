// expect: fail at 16: only one disk is brought back from the helper
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let move1 = one_disk(fr, h);
    let move2 = one_disk(fr, to);
    let move3 = one_disk(h, to);
    move1 + &move2 + &move3
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let move1 = two_disks(fr, h, to);
    let move2 = one_disk(fr, to);
    let move3 = one_disk(h, to);
    move1 + &move2 + &move3
}
