// expect: fail at 5: one disk jumps straight across
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    match n {
        0 => vec![],
        1 => vec![(fr, to)],
        _ => {
            let there = end_to_end(n - 1, fr, to);
            let back = end_to_end(n - 1, to, fr);
            [there.clone(), vec![(fr, 2)], back, vec![(2, to)], there].concat()
        }
    }
}
