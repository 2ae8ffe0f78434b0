// a-variable-needs-a-first-value: Declaring a `Vec` doesn't create an empty one, so give it `= Vec::new()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let prev = gray(n - 1);
    let mut out: Vec<String>;
    for w in &prev {
        out.push(format!("0{w}"));
    }
    for w in prev.iter().rev() {
        out.push(format!("1{w}"));
    }
    out
}
