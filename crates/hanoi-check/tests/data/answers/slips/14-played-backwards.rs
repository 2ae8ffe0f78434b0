// expect: pass
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    n.checked_sub(1).map_or_else(Vec::new, |fewer| {
        let over = end_to_end(fewer, fr, to);
        let back: Vec<_> = over.iter().rev().map(|&(a, b)| (b, a)).collect();
        [&over[..], &[(fr, 2)], &back[..], &[(2, to)], &over[..]].concat()
    })
}
