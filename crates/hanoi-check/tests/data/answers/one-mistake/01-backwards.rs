// expect: fail at 5: the pegs are swapped
pub fn one_disk(fr: u8, to: u8) -> String {
    let start = fr.to_string();
    let end = to.to_string();
    end + " --> " + &start + "\n"
}
