// joining-starts-with-a-string: The first piece of a `+` must be an owned `String`, so only `b` and `c` get a `&`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let a = one_disk(fr, h);
    let b = one_disk(fr, to);
    let c = one_disk(h, to);
    &a + &b + &c
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    let first = two_disks(fr, h);
    let middle = one_disk(fr, to);
    let last = two_disks(h, to, fr);
    println!("{first}{middle}{last}")
}
