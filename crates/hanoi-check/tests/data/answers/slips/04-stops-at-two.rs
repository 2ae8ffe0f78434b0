// expect: fail at 7: the base case is two disks, so one disk misses it
fn one_disk(fr: u8, to: u8) -> String {
    format!("{fr} --> {to}\n")
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 2 {
        one_disk(fr, h) + &one_disk(fr, to) + &one_disk(h, to)
    } else {
        let part1 = hanoi(n - 1, fr, h, to);
        let part2 = one_disk(fr, to);
        let part3 = hanoi(n - 1, h, to, fr);
        part1 + &part2 + &part3
    }
}
