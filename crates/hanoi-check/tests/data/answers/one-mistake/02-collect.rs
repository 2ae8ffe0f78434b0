// expect: pass
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    [(fr, h), (fr, to), (h, to)].iter().map(|&(a, b)| one_disk(a, b)).collect()
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    vec![two_disks(fr, h, to), one_disk(fr, to), two_disks(h, to, fr)].concat()
}
