// expect: fail at 3: the line end is missing
pub fn one_disk(fr: u8, to: u8) -> String {
    let answer = format!("{} --> {}", fr, to);
    return answer;
}
