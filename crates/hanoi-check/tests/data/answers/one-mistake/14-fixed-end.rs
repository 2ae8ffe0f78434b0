// expect: fail at 10: the largest disk always ends on peg 3
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut list = Vec::new();
    list.append(&mut end_to_end(n - 1, fr, to));
    list.push((fr, 2));
    list.append(&mut end_to_end(n - 1, to, fr));
    list.push((2, 3));
    list.append(&mut end_to_end(n - 1, fr, to));
    return list;
}
