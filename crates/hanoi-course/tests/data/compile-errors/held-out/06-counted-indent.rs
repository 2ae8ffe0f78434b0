// a-for-loop-goes-through-a-range-or-a-list: Rust has no three-part `for` loop, so write `for _ in 0..depth` or use `"  ".repeat(depth)`.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let indent = "";
    for (int i = 0; i < depth; i++) {
        indent += "  ";
    }
    let text = indent + "call hanoi(" + n + ", " + fr + ", " + to + ", " + h + ")\n";
    if (n > 1) {
        text += trace(n - 1, fr, h, to, depth + 1);
    }
    text += indent + "  " + fr + " --> " + to + "\n";
    if (n > 1) {
        text += trace(n - 1, h, to, fr, depth + 1);
    }
    return text + indent + "return\n";
}
