// a-variable-is-declared-with-let: Declare the variable with `let prev = ...`; a type goes after the name, not in front.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    Vec<String> prev = gray(n - 1);
    Vec<String> out;
    for w in prev.iter() {
        out.push(format!("0{w}"));
    }
    return out;
}
