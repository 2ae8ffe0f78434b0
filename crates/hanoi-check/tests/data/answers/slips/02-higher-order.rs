// expect: pass
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

fn one_more<F>(smaller: F, fr: u8, to: u8, h: u8) -> String
where
    F: Fn(u8, u8, u8) -> String,
{
    [smaller(fr, h, to), one_disk(fr, to), smaller(h, to, fr)].concat()
}

pub fn two_disks(fr: u8, to: u8, h: u8) -> String {
    one_more(|a, b, _| one_disk(a, b), fr, to, h)
}

pub fn three_disks(fr: u8, to: u8, h: u8) -> String {
    one_more(two_disks, fr, to, h)
}
