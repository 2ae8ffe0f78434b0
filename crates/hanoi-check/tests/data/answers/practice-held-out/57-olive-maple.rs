// expect: fail at 8, 10, 11: goes into the wrong half
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    if sorted.len() == 0 {
        return false;
    }
    let centre = sorted.len() / 2;
    let (lower, upper) = (&sorted[..centre], &sorted[centre + 1..]);
    match sorted[centre].cmp(&wanted) {
        std::cmp::Ordering::Equal => true,
        std::cmp::Ordering::Less => is_among(lower, wanted),
        std::cmp::Ordering::Greater => is_among(upper, wanted),
    }
}
