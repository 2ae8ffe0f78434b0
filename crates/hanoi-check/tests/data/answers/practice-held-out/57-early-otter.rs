// expect: fail at 7, 8, 9: searches both halves, which goes over the limit on calls
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    match sorted.len() {
        0 => false,
        1 => sorted[0] == wanted,
        len => {
            let in_left = is_among(&sorted[..len / 2], wanted);
            let in_right = is_among(&sorted[len / 2..], wanted);
            in_left || in_right
        }
    }
}
