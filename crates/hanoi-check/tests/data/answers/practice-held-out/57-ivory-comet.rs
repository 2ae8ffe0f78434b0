// expect: pass
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.len() <= 1 {
        return sorted.first() == Some(&wanted);
    }
    let (low, high) = sorted.split_at(sorted.len() / 2);
    let half = if wanted < high[0] { low } else { high };
    is_among(half, wanted)
}
