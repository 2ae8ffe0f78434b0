// expect: fail at 3, 4: a number cast to char is not its digit
pub fn one_disk(fr: u8, to: u8) -> String {
    let a = fr as char;
    let b = to as char;
    format!("{a} --> {b}\n")
}
