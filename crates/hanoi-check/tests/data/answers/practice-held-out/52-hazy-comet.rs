// expect: fail at 8: writes n - 1 where n belongs
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let next = n - 1;
    let tail = countdown(next);
    format!("{next} {tail}")
}
