// expect: fail at 11, 12: the smaller tower's last journey is missing
const MIDDLE: u8 = 2;

pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    match n {
        0 => Vec::new(),
        _ => {
            let mut all = end_to_end(n - 1, fr, to);
            all.push((fr, MIDDLE));
            all.extend(end_to_end(n - 1, to, fr));
            all.push((MIDDLE, to));
            all
        }
    }
}
