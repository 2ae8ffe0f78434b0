// a-number-has-to-be-made-into-text: C++'s `std::to_string(fr)` does not exist here: write `fr.to_string()`, or build the whole text with `format!`.
pub fn one_disk(fr: u8, to: u8) -> String {
    return std::to_string(fr) + " --> " + std::to_string(to) + "\n";
}
