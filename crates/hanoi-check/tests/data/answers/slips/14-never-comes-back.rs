// expect: fail at 9: the middle call goes the same way as the others
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut v = Vec::new();
    if n == 0 {
        return v;
    }
    v.extend(end_to_end(n - 1, fr, to));
    v.push((fr, 2));
    v.extend(end_to_end(n - 1, fr, to));
    v.push((2, to));
    v.extend(end_to_end(n - 1, fr, to));
    v
}
