// expect: error[no-recursion]
pub fn reverse(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let at = |place: usize| letters[letters.len() - 1 - place];
    (0..letters.len()).map(|place| at(place)).collect()
}
