// a-variable-is-declared-with-let: C++'s `auto` is written `let` in Rust.
pub fn gray(n: u32) -> Vec<String> {
    if (n == 1) {
        return vec!["0".to_string(), "1".to_string()];
    }
    auto prev = gray(n - 1);
    let mut res: Vec<String>;
    for i in 0..prev.size() {
        res.push("0" + prev[i]);
    }
    for i in (0..prev.size()).rev() {
        res.push("1" + prev[i]);
    }
    return res;
}
