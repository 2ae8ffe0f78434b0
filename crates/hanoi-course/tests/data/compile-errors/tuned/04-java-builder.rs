// there-is-no-keyword-new: Rust has no `new` keyword and no `StringBuilder`; start with `let mut sb = String::new();`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let sb = new StringBuilder();
    if n == 1 {
        sb.append(fr + " --> " + to + "\n");
    } else {
        sb.append(hanoi(n - 1, fr, h, to));
        sb.append(hanoi(1, fr, to, h));
        sb.append(hanoi(n - 1, h, to, fr));
    }
    return sb.toString();
}
