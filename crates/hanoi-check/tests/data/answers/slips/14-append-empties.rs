// expect: fail at 9, 13: append empties the list that is used a second time
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut forward = end_to_end(n - 1, fr, to);
    let mut backward = end_to_end(n - 1, to, fr);
    let mut answer = Vec::new();
    answer.append(&mut forward);
    answer.push((fr, 2));
    answer.append(&mut backward);
    answer.push((2, to));
    answer.append(&mut forward);
    answer
}
