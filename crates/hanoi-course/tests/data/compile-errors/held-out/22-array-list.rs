// there-is-no-keyword-new: Rust has no `new` keyword or ArrayList, and an empty list is `Vec::new()`.
pub fn gray(n: u32) -> Vec<String> {
    let result = new ArrayList<String>();
    if (n == 1) {
        result.add("0");
        result.add("1");
        return result;
    }
    let smaller = gray(n - 1);
    for word in smaller {
        result.add("0" + word);
    }
    for word in smaller.reversed() {
        result.add("1" + word);
    }
    return result;
}
