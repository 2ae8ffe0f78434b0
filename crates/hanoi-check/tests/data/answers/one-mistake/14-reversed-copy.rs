// expect: pass
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let Some(m) = n.checked_sub(1) else { return vec![] };
    let there = end_to_end(m, fr, to);
    let back = there.iter().rev().map(|&(a, b)| (b, a));
    let forth = || there.iter().copied();
    forth().chain([(fr, 2)]).chain(back).chain([(2, to)]).chain(forth()).collect()
}
