// a-variable-is-declared-with-let: A list is declared as `let mut result = Vec::new();`, not with the type first and `new` as in Java.
pub fn gray(n: u32) -> Vec<String> {
    Vec<String> result = new Vec<String>();
    if (n == 1) {
        result.add("0");
        result.add("1");
        return result;
    }
    let prev = gray(n - 1);
    for word in prev {
        result.add("0" + word);
    }
    for word in prev.reverse() {
        result.add("1" + word);
    }
    return result;
}
