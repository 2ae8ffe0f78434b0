// expect: fail at 3, 6: no base case for no disks
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 1 {
        vec![(fr, 2), (2, to)]
    } else {
        let mut steps = end_to_end(n - 1, fr, to);
        steps.push((fr, 2));
        steps.extend(end_to_end(n - 1, to, fr));
        steps.push((2, to));
        steps.extend(end_to_end(n - 1, fr, to));
        steps
    }
}
