// joining-starts-with-a-string: `""` is a fixed `&str` that cannot grow, so start with `String::new()`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    let mut out = "";
    out += &one_disk(fr, h);
    out += &one_disk(fr, to);
    out += &one_disk(h, to);
    return out.to_string();
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    todo!("move three disks from peg {fr} to peg {to} with the help of peg {h}, using two_disks")
}
