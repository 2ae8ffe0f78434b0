fn is_palindrome(text: &str) -> bool {
    let mut letters = text.chars();
    match (letters.next(), letters.next_back()) {
        (Some(first), Some(last)) => first == last && is_palindrome(letters.as_str()),
        _ => true,
    }
}
fn main() {
    let phrase = String::from("été  été");
    println!("{}", is_palindrome(&phrase));
}
