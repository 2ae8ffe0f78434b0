use std::num::ParseIntError;
#[derive(Debug)]
enum Trouble {
    Number(ParseIntError),
    End,
}
impl From<ParseIntError> for Trouble {
    fn from(error: ParseIntError) -> Trouble {
        Trouble::Number(error)
    }
}
struct Parser<'a> {
    words: Vec<&'a str>,
    next: usize,
}
impl<'a> Parser<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.next += 1;
        Some(*self.words.get(self.next - 1)?)
    }
    fn value(&mut self) -> Result<i32, Trouble> {
        Ok(match self.word().ok_or(Trouble::End)? {
            "+" => self.value()? + self.value()?,
            "*" => self.value()? * self.value()?,
            number => number.parse()?,
        })
    }
}
fn main() {
    for text in ["+ 1 * 2 3", "+ 1 x", "* 2"] {
        let mut parser = Parser { words: text.split(' ').collect(), next: 0 };
        println!("{:?}", parser.value());
    }
}
