// expect: fail at 9, 10: the last journey of the smaller tower is missing
fn go(n: u32, a: u8, b: u8, out: &mut Vec<(u8, u8)>) {
    if n == 0 {
        return;
    }
    go(n - 1, a, b, out);
    out.push((a, 2));
    go(n - 1, b, a, out);
    out.push((2, b));
}

pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut out = vec![];
    go(n, fr, to, &mut out);
    out
}
