// expect: error[no-recursion]
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    // the binary solution
    let pegs = if n % 2 == 1 { [fr, h, to] } else { [fr, to, h] };
    let mut text = String::new();
    for m in 1..2_usize.pow(n) {
        let a = pegs[(m & (m - 1)) % 3];
        let b = pegs[((m | (m - 1)) + 1) % 3];
        text += &format!("{a} --> {b}\n");
    }
    text
}
