// printing-is-println: Rust has no `cout`, and this function should return its text, built with `format!`, rather than print it.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if (n == 1) {
        cout << fr << " --> " << to << endl;
        return;
    }
    hanoi(n - 1, fr, h, to);
    cout << fr << " --> " << to << endl;
    hanoi(n - 1, h, to, fr);
}
