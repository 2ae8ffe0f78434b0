// format-puts-values-into-text: Java's `String.format` does not exist here, so use `format!` with `{}` placeholders.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if (n == 1) {
        return String.format("%d --> %d\n", fr, to);
    }
    return hanoi(n - 1, fr, h, to) + hanoi(1, fr, to, h) + hanoi(n - 1, h, to, fr);
}
