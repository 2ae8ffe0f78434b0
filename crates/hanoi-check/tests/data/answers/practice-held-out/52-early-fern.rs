// expect: pass
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut words = countdown(n - 1);
    words.insert(0, ' ');
    words.insert_str(0, &n.to_string());
    words
}
