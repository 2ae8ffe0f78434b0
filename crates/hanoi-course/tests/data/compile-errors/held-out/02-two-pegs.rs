// a-call-gives-every-argument: `two_disks` takes three pegs, so each call must also name the peg that helps.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let first = one_disk(fr, h);
    let second = one_disk(fr, to);
    let third = one_disk(h, to);
    first + &second + &third
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let first = two_disks(fr, h);
    let second = one_disk(fr, to);
    let third = two_disks(h, to);
    first + &second + &third
}
