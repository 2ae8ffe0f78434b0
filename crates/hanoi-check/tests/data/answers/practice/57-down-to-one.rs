// expect: pass
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.len() <= 1 {
        return sorted.first() == Some(&wanted);
    }
    let (low, high) = sorted.split_at(sorted.len() / 2);
    if wanted < high[0] {
        return is_among(low, wanted);
    }
    is_among(high, wanted)
}
