// expect: fail at 7: /n instead of a line end
pub fn one_disk(fr: u8, to: u8) -> String {
    let mut s = String::new();
    s.push_str(&fr.to_string());
    s.push_str(" --> ");
    s.push_str(&to.to_string());
    s.push_str("/n");
    s
}
