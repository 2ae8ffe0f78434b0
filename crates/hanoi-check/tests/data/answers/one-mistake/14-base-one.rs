// expect: fail at 3, 6: the base case does not cover 0
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 1 {
        return vec![(fr, 2), (2, to)];
    }
    let mut all = end_to_end(n - 1, fr, to);
    all.push((fr, 2));
    all.extend(end_to_end(n - 1, to, fr));
    all.push((2, to));
    all.extend(end_to_end(n - 1, fr, to));
    all
}
