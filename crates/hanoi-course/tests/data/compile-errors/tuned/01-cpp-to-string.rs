// a-number-has-to-be-made-into-text: There is no `std::to_string` function; write `fr.to_string()`, or build the whole text with `format!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    return std::to_string(fr) + " --> " + std::to_string(to) + "\n";
}
