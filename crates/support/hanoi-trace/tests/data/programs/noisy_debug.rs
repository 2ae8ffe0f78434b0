use std::fmt::{self, Debug, Formatter};
struct Chatty(u32);
impl Debug for Chatty {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        print!("shown ");
        write!(f, "Chatty({})", self.0)
    }
}
struct Endless;
impl Debug for Endless {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        loop {
            write!(f, "on and ")?;
        }
    }
}
struct Fragile;
impl Debug for Fragile {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        panic!("looked at")
    }
}
fn count(chatty: Chatty, endless: &Endless, fragile: &Fragile) {
    if chatty.0 > 0 {
        count(Chatty(chatty.0 - 1), endless, fragile)
    } else {
        println!("{chatty:?}")
    }
}
fn main() {
    count(Chatty(2), &Endless, &Fragile);
}
