// a-string-has-to-be-lent-here: A String on the right of `+` needs a `&` before it, as in `&to.to_string()`.
pub fn one_disk(fr: u8, to: u8) -> String {
    let result = fr.to_string() + " --> " + to.to_string() + "\n";
    return result;
}
