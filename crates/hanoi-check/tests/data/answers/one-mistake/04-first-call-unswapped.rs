// expect: fail at 6: the first call sends the smaller disks to the goal
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    match n {
        1 => format!("{fr} --> {to}\n"),
        _ => {
            let before = hanoi(n - 1, fr, to, h);
            let after = hanoi(n - 1, h, to, fr);
            format!("{before}{fr} --> {to}\n{after}")
        }
    }
}
