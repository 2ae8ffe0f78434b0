// expect: fail at 9: the first smaller trace is thrown away
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    if n == 0 {
        return String::new();
    }
    let ind = " ".repeat(2 * depth);
    let deeper = depth + 1;
    let mut text = format!("{ind}call hanoi({n}, {fr}, {to}, {h})\n");
    trace(n - 1, fr, h, to, deeper);
    text += &format!("{ind}  {fr} --> {to}\n");
    text += &trace(n - 1, h, to, fr, deeper);
    text += &format!("{ind}return\n");
    text
}
