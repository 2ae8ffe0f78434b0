// the-result-is-missing: `assert_eq!` only checks a value and returns nothing, so end the function with the joined text itself.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let first = one_disk(fr, h);
    let second = one_disk(fr, to);
    let third = one_disk(h, to);
    assert_eq!(first + &second + &third, "1 --> 2\n1 --> 3\n2 --> 3\n");
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
