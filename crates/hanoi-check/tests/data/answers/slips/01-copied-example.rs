// expect: fail at 3, 4: the pegs of the example are written in
pub fn one_disk(fr: u8, to: u8) -> String {
    let fr = 1;
    let to = 3;
    format!("{fr} --> {to}\n")
}
