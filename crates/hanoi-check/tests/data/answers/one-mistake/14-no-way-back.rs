// expect: fail at 7: the middle call goes the wrong way
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut v = Vec::new();
    if n > 0 {
        v.extend(end_to_end(n - 1, fr, to));
        v.push((fr, 2));
        v.extend(end_to_end(n - 1, fr, to));
        v.push((2, to));
        v.extend(end_to_end(n - 1, fr, to));
    }
    v
}
