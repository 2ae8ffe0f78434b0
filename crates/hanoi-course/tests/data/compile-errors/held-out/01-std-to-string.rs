// a-number-has-to-be-made-into-text: `std::to_string` is C++, and in Rust `format!` or `fr.to_string()` makes text of a number.
pub fn one_disk(fr: u8, to: u8) -> String {
    return std::to_string(fr) + " --> " + std::to_string(to) + "\n";
}
