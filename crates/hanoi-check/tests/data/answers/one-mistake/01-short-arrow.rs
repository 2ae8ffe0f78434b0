// expect: fail at 3: the arrow has one dash
pub fn one_disk(fr: u8, to: u8) -> String {
    let text = format!("{} -> {}\n", fr, to);
    return text;
}
