/// Prints each way to add `more` letters to `word`, with no `b` after a `b`.
/// It leaves `word` as it was.
fn words(more: u32, word: &mut Vec<char>) {
    if more == 0 {
        println!("{}", String::from_iter(word.iter()));
        return;
    }
    for letter in ['a', 'b'] {
        if letter == 'a' || word.last() != Some(&'b') {
            word.push(letter);
            words(more - 1, word);
            word.pop();
        }
    }
}

fn main() {
    let mut word = Vec::new();
    words(3, &mut word);
}
