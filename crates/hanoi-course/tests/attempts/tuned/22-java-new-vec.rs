// there-is-no-keyword-new: Rust has no `new` keyword; write `Vec::new()`.
pub fn gray(n: u32) -> Vec<String> {
    let result = new Vec<String>();
    if (n == 1) {
        result.add("0");
        result.add("1");
    }
    return result;
}
