// expect: fail at 4: no format!, so the braces are not filled in
pub fn one_disk(fr: u8, to: u8) -> String {
    // the compiler told me to add to_string
    "{fr} --> {to}\n".to_string()
}
