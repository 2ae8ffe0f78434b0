// expect: pass
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut text = countdown(n - 1);
    text.insert(0, ' ');
    text.insert_str(0, &n.to_string());
    text
}
