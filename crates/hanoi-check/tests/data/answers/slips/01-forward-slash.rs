// expect: fail at 5: /n in place of the line end
pub fn one_disk(fr: u8, to: u8) -> String {
    let start = fr.to_string();
    let end = to.to_string();
    start + " --> " + &end + "/n"
}
