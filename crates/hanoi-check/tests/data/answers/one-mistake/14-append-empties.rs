// expect: fail at 7, 11: append has emptied the list that is used again
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut result = vec![];
    if n != 0 {
        let mut forward = end_to_end(n - 1, fr, to);
        let mut backward = end_to_end(n - 1, to, fr);
        result.append(&mut forward);
        result.push((fr, 2));
        result.append(&mut backward);
        result.push((2, to));
        result.append(&mut forward);
    }
    result
}
