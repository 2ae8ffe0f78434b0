// a-list-is-built-by-a-loop: Rust has no list comprehensions; use a `for` loop that pushes each word onto a `Vec`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return ["0", "1"];
    }
    let prev = gray(n - 1);
    return ["0" + w for w in prev] + ["1" + w for w in reversed(prev)];
}
