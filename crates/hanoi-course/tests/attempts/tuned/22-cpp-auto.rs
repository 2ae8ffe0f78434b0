// a-variable-is-declared-with-let: Variables are declared with `let`, not `auto`.
pub fn gray(n: u32) -> Vec<String> {
    if (n == 1) {
        return vec![String::from("0"), String::from("1")];
    }
    auto prev = gray(n - 1);
    let mut out = Vec::new();
    for i in 0..prev.len() {
        out.push(format!("0{}", prev[i]));
    }
    return out;
}
