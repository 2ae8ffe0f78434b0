// text-stands-in-double-quotes: `' '` is a single `char`, and `repeat` needs text in double quotes.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let pad = ' '.repeat(2 * depth);
    let mut out = format!("{pad}call hanoi({n}, {fr}, {to}, {h})\n");
    out += &format!("{pad}  {fr} --> {to}\n");
    out + &pad + "return\n"
}
