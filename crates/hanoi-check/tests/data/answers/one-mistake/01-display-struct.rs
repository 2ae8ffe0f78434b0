// expect: pass
use std::fmt;

struct Step(u8, u8);

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} --> {}", self.0, self.1)
    }
}

pub fn one_disk(fr: u8, to: u8) -> String {
    Step(fr, to).to_string()
}
