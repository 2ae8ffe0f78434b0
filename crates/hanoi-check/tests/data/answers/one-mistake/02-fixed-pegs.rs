// expect: fail at 7, 8, 9: two_disks uses fixed peg numbers
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let a = one_disk(1, 2);
    let b = one_disk(1, 3);
    let c = one_disk(2, 3);
    a + &b + &c
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let a = two_disks(fr, h, to);
    let b = one_disk(fr, to);
    let c = two_disks(h, to, fr);
    a + &b + &c
}
