// expect: fail at 5, 7: the largest disk always moves from 1 to 3
fn go(n: u32, a: u8, b: u8, out: &mut Vec<(u8, u8)>) {
    if n > 0 {
        go(n - 1, a, b, out);
        out.push((1, 2));
        go(n - 1, b, a, out);
        out.push((2, 3));
        go(n - 1, a, b, out);
    }
}

pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut out = Vec::new();
    go(n, fr, to, &mut out);
    out
}
