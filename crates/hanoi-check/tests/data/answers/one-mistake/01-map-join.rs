// expect: pass
const ARROW: &str = " --> ";

pub fn one_disk(fr: u8, to: u8) -> String {
    [fr, to].map(|peg| peg.to_string()).join(ARROW) + "\n"
}
