use std::collections::VecDeque;
fn apply(sign: &str, left: i32, right: i32) -> i32 {
    if sign == "+" { left + right } else { left * right }
}
fn value(word: &str, rest: &mut VecDeque<&str>) -> i32 {
    if let Ok(number) = word.parse() {
        return number;
    }
    let left = value(rest.pop_front().unwrap(), rest);
    apply(word, left, value(rest.pop_front().unwrap(), rest))
}
fn main() {
    let mut words: VecDeque<&str> = "* + 1 2 + 3 4".split(' ').collect();
    let first = words.pop_front().unwrap();
    println!("{}", value(first, &mut words));
}
